"""Figures with their errors, and the marks that a loss earns."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ecarte.core import Action
from ecarte.engine import LEAST_MARKED, Estimate, rounded

Mark = Literal["inaccuracy", "mistake", "blunder"]

THRESHOLDS: dict[Mark, float] = {"inaccuracy": LEAST_MARKED, "mistake": 0.025, "blunder": 0.06}
"""The least loss for each mark. benchmarks/marks.py shows how often each bot earns them."""

SERIOUS: tuple[Mark, ...] = ("mistake", "blunder")

_LEAST_TOLD = 0.0005
"""A smaller loss is printed as nothing, however exact it is."""
_OF_THE_SPREAD = 1 / 2
"""Allowed the player. Less marks sound choices and more misses mistakes: benchmarks/grades.py."""


class Reason(NamedTuple):
    """One way in which the best choice differs from its rival."""

    code: str
    favours: bool = True
    """False for what the best choice gives up."""
    best: Estimate | None = None
    rival: Estimate | None = None


@dataclass(frozen=True)
class Choice:
    action: Action
    chance: Estimate
    """Of winning the game."""
    loss: Estimate
    """How much of that chance it gives up against the best choice."""
    facts: Mapping[str, Estimate]
    """The chances of what may follow it in this deal, such as `point` and `vole`."""
    cause: tuple[Reason, ...] = ()
    """Of its loss."""
    spread: float = 0.0
    """How far its loss varies between the kinds of player that the opponent may be."""

    @property
    def is_worse(self) -> bool:
        return self.loss.beyond_noise and self.loss.value >= _LEAST_TOLD

    @property
    def mark(self) -> Mark | None:
        return mark_for(self.loss, self.spread)


def total(terms: Iterable[Estimate]) -> Estimate:
    """The sum of independent estimates."""
    listed = list(terms)
    return rounded(sum(t.value for t in listed), math.hypot(*(t.error for t in listed)))


def mean(terms: Iterable[Estimate]) -> Estimate:
    listed = list(terms)
    value, error = total(listed)
    return rounded(value / len(listed), error / len(listed)) if listed else Estimate(0.0)


def negated(term: Estimate) -> Estimate:
    return Estimate(-term.value, term.error)


def mark_for(loss: Estimate, spread: float = 0.0) -> Mark | None:
    """The player has the benefit of the doubt: the least mark must be earned with room to spare."""
    least = loss.value - loss.error - _OF_THE_SPREAD * spread
    if not loss.beyond_noise or least < THRESHOLDS["inaccuracy"]:
        return None
    shown = round(loss.value, 3)  # So that the mark agrees with the figure beside it.
    return [mark for mark, threshold in THRESHOLDS.items() if shown >= threshold][-1]


def depends(choice: Choice) -> bool:
    """Whether it would be marked, but for the kinds of player that the opponent may be."""
    return choice.mark is None and mark_for(choice.loss) is not None
