"""From a message's id and values to a sentence. pages/lib/i18n.js does the same in the browser."""

from __future__ import annotations

import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from threading import RLock
from typing import Any, TypeAlias

Value: TypeAlias = "str | int | float | Text"

_FOLDER = Path(__file__).parent
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?:[ }].*|$))*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(-?[a-zA-Z][\w-]*)")
_SUITS = str.maketrans("SHDC", "♠♥♦♣")


@dataclass(frozen=True, slots=True)
class Text:
    """A message not yet worded. In JSON it is `{"id", "values"}`."""

    id: str
    values: Mapping[str, Value] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        values = {k: v.to_dict() if isinstance(v, Text) else v for k, v in self.values.items()}
        return {"id": self.id, "values": values}


class Catalogue:
    """One language. A message is parsed when first used: all of them would delay the start."""

    def __init__(self, language: str) -> None:
        from fluent.runtime import FluentBundle, resolver

        resolver.MAX_PART_LENGTH = sys.maxsize  # A value may be as long as a whole record.
        self.language = language
        self._unparsed = {entry[1]: entry[0] for entry in _ENTRY.finditer(source(language))}
        self._parsing = RLock()
        functions: dict[str, Any] = {"CARDS": self.cards, "PERCENT": self.percent}
        self._bundle = FluentBundle([language], functions, use_isolating=False)

    def __contains__(self, message: str) -> bool:
        self._parse(message)
        return self._bundle.has_message(message)

    def __call__(self, message: str | Text, /, **values: Value) -> str:
        text = message if isinstance(message, Text) else Text(message, values)
        self._parse(text.id)
        pattern = self._bundle.get_message(text.id).value
        assert pattern is not None
        given = {k: self(v) if isinstance(v, Text) else v for k, v in text.values.items()}
        sentence, errors = self._bundle.format_pattern(pattern, given)
        if errors:
            raise LookupError(f"{self.language}.ftl, {text.id}: {errors[0]}")
        return str(sentence)

    def cards(self, names: str, join: str | None = None) -> str:
        """`KH TD` as this language prints it, and with `join` as a list: `and` or `or`."""
        labels = [self(f"rank-{name[0]}") + name[1].translate(_SUITS) for name in names.split()]
        if join is None or len(labels) < 2:
            return " ".join(labels)
        return self(f"list-{join}", first=", ".join(labels[:-1]), last=labels[-1])

    def percent(self, share: float, digits: int = 0) -> str:
        from babel.numbers import format_decimal

        pattern = f"0.{'0' * digits}" if digits else "0"
        return self("percent", number=format_decimal(100 * share, pattern, self.language))

    def _parse(self, name: str) -> None:
        from fluent.runtime import FluentResource

        with self._parsing:
            if entry := self._unparsed.pop(name, None):
                self._bundle.add_resource(FluentResource(entry))
                for reference in _REFERENCE.findall(entry):
                    self._parse(reference)


@cache
def catalogue(language: str) -> Catalogue:
    return Catalogue(language)


def languages() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.ftl"))


def source(language: str) -> str:
    return (_FOLDER / f"{language}.ftl").read_text("utf-8")


def source_for_pages(language: str) -> str:
    """Without the comments and the terminal's sections, since the first screen waits for it."""
    sections = re.split(r"(?m)^(?=## )", source(language))
    wanted = (each for each in sections if "terminal" not in each.partition("\n")[0])
    return re.sub(r"(?m)^#.*\n", "", "".join(wanted))


_language = "en"


def use_language(language: str) -> None:
    """Choose the language of `say`, for the whole process."""
    global _language
    _language = language


def current_language() -> str:
    return _language


def say(message: str | Text, /, **values: Value) -> str:
    return catalogue(_language)(message, **values)
