"""Code that runs as plain Python and also compiles, so that `expert` needs no Numba."""

from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

Row = Any
"""A row of numbers: a list in plain Python, an array in compiled code."""

waiting: list[Callable[..., Any]] = []
"""Portable functions that the compiler has not been told of yet."""


def portable(function: Function) -> Function:
    """Let compiled code call this function. It must not allocate arrays."""
    waiting.append(function)
    return function


def inlined(function: Function) -> Function:
    """Portable, and copied into its callers: it runs faster, and takes longer to compile."""
    function.inlined = True  # type: ignore[attr-defined]
    return portable(function)


def count(cards: int) -> int:
    """How many cards a mask holds."""
    return int(cards).bit_count()


def first(cards: int) -> int:
    """The number of a mask's lowest bit: the best card of its first suit."""
    return int(cards & -cards).bit_length() - 1
