"""Long work cut into steps, so that a host with one thread can do other things in between."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar, cast

T = TypeVar("T")

Steps: TypeAlias = Generator[tuple[int, int], None, T]
"""After each step it yields how many are done, and of how many: of 0 if that is not known."""


def finish(steps: Steps[T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return cast(T, end.value)
