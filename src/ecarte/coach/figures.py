"""Figures with their errors, and the marks that a loss earns."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ecarte.engine.search import Worlds

Mark = Literal["inaccuracy", "mistake", "blunder"]

THRESHOLDS: dict[Mark, float] = {"inaccuracy": 0.01, "mistake": 0.025, "blunder": 0.06}
"""The least loss for each mark. benchmarks/marks.py shows how often each bot earns them."""

SERIOUS: tuple[Mark, ...] = ("mistake", "blunder")

NOISE = 3.0
"""Standard errors that a loss must pass before it is believed."""


class Estimate(NamedTuple):
    """A figure from 0 to 1, and the standard error of its sampling."""

    value: float
    error: float = 0.0

    @property
    def beyond_noise(self) -> bool:
        """Whether it is clearly not zero."""
        return abs(self.value) > NOISE * self.error

    def __str__(self) -> str:
        return f"{100 * self.value:.1f}% ± {100 * self.error:.1f}"


def rounded(value: float, error: float) -> Estimate:
    """Far finer than any error, and short in JSON."""
    return Estimate(round(float(value), 5) + 0.0, round(float(error), 5))


def measured(worlds: Worlds, values: NDArray[np.generic]) -> Estimate:
    """The mean over the worlds. That a few of them agree does not make it certain."""
    value, error = worlds.mean(values)
    return rounded(value, max(error, worlds.least_error))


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


def mark_for(loss: Estimate) -> Mark | None:
    earned = [mark for mark, least in THRESHOLDS.items() if loss.value >= least]
    return earned[-1] if earned and loss.beyond_noise else None
