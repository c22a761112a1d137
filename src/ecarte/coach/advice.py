"""The coach's verdict on one position: every choice, what it costs, and why."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ecarte.coach.figures import Choice, Reason
from ecarte.coach.kinds import kind_of
from ecarte.coach.positions import describe
from ecarte.coach.reasons import compare, with_cause
from ecarte.coach.sentences import prose, sentences
from ecarte.core import Action, View
from ecarte.engine import Estimate
from ecarte.texts import InputError, Text, catalogue

_WIDE = 0.03
"""A spread of which the player is told."""


@dataclass(frozen=True)
class Advice:
    view: View
    choices: tuple[Choice, ...]
    """Every legal action, the best first."""
    opponent_king: Estimate | None
    """The chance that the opponent holds the king of trumps. None once play has told."""
    spread: float = 0.0
    """How far the best choice's chance varies between the kinds of player that he may be."""

    @property
    def best(self) -> Choice:
        return self.choices[0]

    def choice(self, action: Action | str) -> Choice:
        wanted = action if isinstance(action, Action) else Action.parse(action)
        for choice in self.choices:
            if choice.action == wanted:
                return choice
        raise InputError("not_a_choice", action=str(wanted))

    def reasons(self, action: Action | str | None = None) -> tuple[Reason, ...]:
        """Why the best choice beats this one, or by default the nearest that is clearly worse."""
        return compare(self.view, self.best, rival_of(self, action), self.opponent_king)

    def texts(self, action: Action | str | None = None) -> tuple[Text, ...]:
        """The reasons and the cause, as messages to be worded in any language."""
        rival = rival_of(self, action)
        told = with_cause(self.view, self.best, rival, self.opponent_king)
        if self.spread >= _WIDE and (action is None or self.choice(action) is self.best):
            told.append(Reason("spread", True, Estimate(self.spread)))
        return sentences(told, self.view, self.best.action, rival.action)

    def explain(self, action: Action | str | None = None) -> str:
        """The same, in English."""
        return prose(self.texts(action), catalogue("en"))

    def to_dict(self) -> dict[str, Any]:
        """In JSON's types."""
        return {
            "position": describe(self.view),
            "kind": kind_of(self.view),
            "best": str(self.best.action),
            "opponent_king": self.opponent_king and list(self.opponent_king),
            "spread": self.spread,
            "choices": [self._choice_dict(choice) for choice in self.choices],
        }

    def _choice_dict(self, choice: Choice) -> dict[str, Any]:
        return {
            "action": str(choice.action),
            "chance": choice.chance.value,
            "chance_error": choice.chance.error,
            "loss": choice.loss.value,
            "loss_error": choice.loss.error,
            "spread": choice.spread,
            "mark": choice.mark,
            "facts": {name: list(fact) for name, fact in choice.facts.items()},
            "rival": str(rival_of(self, choice.action).action),
            "cause": [_reason_dict(reason) for reason in choice.cause],
            "reasons": [_reason_dict(reason) for reason in self.reasons(choice.action)],
            "texts": [text.to_dict() for text in self.texts(choice.action)],
        }


def _reason_dict(reason: Reason) -> dict[str, Any]:
    code, favours, best, rival = reason
    return {"code": code, "favours": favours, "best": best and [*best], "rival": rival and [*rival]}


def _reason_from(data: Mapping[str, Any]) -> Reason:
    best, rival = (data[name] and Estimate(*data[name]) for name in ("best", "rival"))
    return Reason(data["code"], data["favours"], best, rival)


def rival_of(advice: Advice, action: Action | str | None) -> Choice:
    if action is not None and (choice := advice.choice(action)) is not advice.best:
        return choice
    worse = (choice for choice in advice.choices if choice.is_worse)
    return next(worse, advice.choices[-1])


def advice_from(view: View, data: Mapping[str, Any]) -> Advice:
    """The inverse of `Advice.to_dict`."""
    choices = tuple(
        Choice(
            Action.parse(choice["action"]),
            Estimate(choice["chance"], choice["chance_error"]),
            Estimate(choice["loss"], choice["loss_error"]),
            {name: Estimate(*fact) for name, fact in choice["facts"].items()},
            tuple(map(_reason_from, choice["cause"])),
            choice["spread"],
        )
        for choice in data["choices"]
    )
    king = data["opponent_king"]
    return Advice(view, choices, king and Estimate(*king), data["spread"])
