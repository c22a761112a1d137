from typing import Any


class RecordError(ValueError):
    """A record cannot be read. `line` counts from 1; it is None only for a file that is too big."""

    def __init__(self, line: int | None, cause: str) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.line = line
        self.cause = cause

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.line, self.cause)
