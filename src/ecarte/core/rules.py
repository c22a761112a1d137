"""The four switches that tell one game of Écarté from another."""

from __future__ import annotations

import re
from dataclasses import dataclass, fields, replace
from typing import Any, Literal

from ecarte.core.cards import Card, Rank, quote

MAX_TARGET = 11


@dataclass(frozen=True, slots=True)
class Rules:
    """`Rules()` is the `house` preset. Any mix of the fields is a valid game."""

    target: int = 5
    turn_up_scores: Literal["any_but_ace", "king"] = "any_but_ace"
    must_trump: bool = False
    refusal_doubles: Literal["dealer", "non_dealer"] = "dealer"

    def __post_init__(self) -> None:
        if type(self.target) is not int or not 1 <= self.target <= MAX_TARGET:
            self._refuse("target", f"a whole number from 1 to {MAX_TARGET}")
        if self.turn_up_scores not in ("any_but_ace", "king"):
            self._refuse("turn_up_scores", "any_but_ace or king")
        if type(self.must_trump) is not bool:
            self._refuse("must_trump", "true or false")
        if self.refusal_doubles not in ("dealer", "non_dealer"):
            self._refuse("refusal_doubles", "dealer or non_dealer")

    def _refuse(self, field: str, allowed: str) -> None:
        raise ValueError(f"{field} must be {allowed}, not {quote(str(getattr(self, field)))}")

    @staticmethod
    def parse(text: str) -> Rules:
        """Read a preset, then any changes: `classic target=7 must_trump=false`."""
        if not isinstance(text, str):
            raise ValueError(f"Rules are written as text, such as 'classic', not as {text!r}")
        words = "=".join(part.strip() for part in text.lower().split("="))
        preset, *changes = words.replace(",", " ").split() or [""]
        if preset not in PRESETS:
            raise ValueError(
                f"Rules start with house or classic, as in 'classic target=7', not {quote(text)}"
            )
        values: dict[str, Any] = {}
        for change in changes:
            field, equals, value = change.replace("-", "_").partition("=")
            if field not in _FIELDS or not equals:
                raise ValueError(
                    f"{quote(change)} is not a rule: write name=value, "
                    f"where the name is one of {', '.join(_FIELDS)}"
                )
            if field in values:
                raise ValueError(f"{field} is given twice")
            is_number = re.fullmatch(r"[0-9]{1,9}", value)
            values[field] = int(value) if is_number else _TRUTH.get(value, value)
        return replace(PRESETS[preset], **values)

    def __str__(self) -> str:
        """The nearest preset, then the changes."""
        spellings = (
            [name, *(self._spell(f) for f in _FIELDS if getattr(self, f) != getattr(preset, f))]
            for name, preset in PRESETS.items()
        )
        nearest = min(spellings, key=len)
        return " ".join(nearest)

    def _spell(self, field: str) -> str:
        return f"{field}={str(getattr(self, field)).lower()}"


HOUSE = Rules()
CLASSIC = Rules(turn_up_scores="king", must_trump=True, refusal_doubles="non_dealer")
PRESETS = {"house": HOUSE, "classic": CLASSIC}

_FIELDS = tuple(field.name for field in fields(Rules))
_TRUTH = {"true": True, "false": False}


def scores_when_turned(card: Card, rules: Rules) -> bool:
    """Rule 4."""
    if rules.turn_up_scores == "king":
        return card.rank is Rank.KING
    return card.rank is not Rank.ACE
