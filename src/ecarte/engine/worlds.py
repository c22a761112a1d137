"""Imagined deals, how a move fared in them, and the figures that follow."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ecarte.engine import kernel as k
from ecarte.engine.estimate import Estimate, rounded

if TYPE_CHECKING:
    from numpy.typing import NDArray

CHANCE, PLAYED_OUT, POINT, VOLE, VOLE_AGAINST, GAME_WON, GAME_LOST, OUTCOMES = range(8)
"""What a playout tells. The king can end a game before the tricks are played out."""

_SURPRISE = 0.3
"""How far one more world might typically lie from all the others."""


@dataclass(frozen=True)
class Worlds:
    """Independent guesses at the whole deal as it stands, with weights on one common scale."""

    states: NDArray[np.int64]
    weights: NDArray[np.float64]
    complete: bool = False
    """They are no guesses, but every way in which the cards can lie."""

    def mean(self, values: NDArray[np.generic]) -> tuple[float, float]:
        """The weighted mean of one value for each world, and its standard error.

        The error is the jackknife's, which stays honest when a few worlds hold most of the weight.
        """
        figures = values.astype(float, copy=False)
        mean = float(self.shares @ figures)
        pulls = self._leverage * (figures - mean)
        return mean, float(pulls @ pulls) ** 0.5

    def estimate(self, values: NDArray[np.generic]) -> Estimate:
        """The mean, to be reported. That a few worlds agree does not make it certain."""
        value, error = self.mean(values)
        return rounded(value, max(error, self.least_error))

    def spread(self, values: NDArray[np.float64]) -> float:
        """How far the mean varies with his style: a standard deviation, less sampling's part."""
        styles = self.states[:, k.STYLE]
        shares = np.maximum(np.bincount(styles, self.shares), 1e-12)
        means = np.bincount(styles, self.shares * values) / shares
        noise = np.bincount(styles, (self.shares * (values - means[styles])) ** 2) / shares
        variance = shares @ (means - shares @ means) ** 2
        return math.sqrt(max(0, variance - noise @ (1 - shares) * (not self.complete)))

    def tamed(self) -> Worlds:
        """With no weight above √n times the mean (Ionides, 2008), so that no one world rules."""
        most = self.weights.mean() * len(self) ** 0.5
        return Worlds(self.states, np.minimum(self.weights, most))

    @cached_property
    def shares(self) -> NDArray[np.float64]:
        return self.weights / float(self.weights.sum())

    @cached_property
    def least_error(self) -> float:
        """One world that decides the game could still turn up: no error is quite nothing."""
        return 0.0 if self.complete else _SURPRISE * float(self.shares @ self.shares)

    @cached_property
    def _leverage(self) -> NDArray[np.float64]:
        return self.shares / np.maximum(1 - self.shares, 1e-12) * (not self.complete)

    def __len__(self) -> int:
        return len(self.weights)

    def __getitem__(self, which: slice | NDArray[np.bool_]) -> Worlds:
        return Worlds(self.states[which], self.weights[which], self.complete)

    def __add__(self, more: Worlds) -> Worlds:
        states = np.concatenate([self.states, more.states])
        return Worlds(states, np.concatenate([self.weights, more.weights]))


class Trial(NamedTuple):
    """How the deal ended for the seat after one move. Trials begin with the same worlds."""

    worlds: Worlds
    outcomes: NDArray[np.float64]
    """By world. The tricks are exact only as far as they affect the score."""

    @property
    def chances(self) -> NDArray[np.float64]:
        return self.outcomes[:, CHANCE]

    def leads(self, other: Trial) -> tuple[Worlds, NDArray[np.float64]]:
        """The worlds where both were tried, and what this move gains in each."""
        worlds = min(self.worlds, other.worlds, key=len)
        return worlds, self.chances[: len(worlds)] - other.chances[: len(worlds)]

    def lead_over(self, other: Trial) -> Estimate:
        worlds, leads = self.leads(other)
        return worlds.estimate(leads) if leads.any() else Estimate(0.0)
