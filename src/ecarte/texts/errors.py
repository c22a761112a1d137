"""Errors that can be put to a person, in any language."""

from typing import Any, ClassVar

from ecarte.texts.wording import Text, Value, catalogue


class NamedError(Exception):
    """Something foreseen, with a stable `code`. Any other exception is a bug."""

    prefix: ClassVar[str] = "error"
    """With the code, it makes the message's id."""

    def __init__(self, code: str, /, **values: Value) -> None:
        super().__init__(code)
        self.code = code
        self.text = Text(f"{self.prefix}-{code}", values)

    def __str__(self) -> str:
        return catalogue("en")(self.text)

    def __reduce__(self) -> tuple[Any, ...]:
        # Not through the constructor, which each subclass has its own way of calling.
        return _blank, (type(self), self.args), vars(self)


class InputError(NamedError, ValueError):
    """What a person typed, sent or saved cannot be used."""


def _blank(kind: type[NamedError], args: tuple[object, ...]) -> NamedError:
    return kind.__new__(kind, *args)
