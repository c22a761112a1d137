"""Search: each move is played out on the same inferred worlds, with the network in both seats."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ecarte.core import View
from ecarte.dealing import derive_seed
from ecarte.engine import kernel as k
from ecarte.engine import wasm
from ecarte.engine.bridge import evidence_of
from ecarte.engine.estimate import Estimate, rounded
from ecarte.engine.network import Network, new_scratch
from ecarte.extras import IN_BROWSER

if TYPE_CHECKING:
    from numpy.typing import NDArray

_PILOT_TRIES = 400
_TRIES_PER_WORLD = 25
_ATTEMPTS = 50
_SURPRISE = 0.3
"""How far one more world might typically lie from all the others."""


@dataclass(frozen=True)
class Worlds:
    """Independent guesses at the whole deal as it stands, with weights on one common scale."""

    states: NDArray[np.int64]
    weights: NDArray[np.float64]

    def mean(self, values: NDArray[np.generic]) -> tuple[float, float]:
        """The weighted mean of one value for each world, and its standard error.

        The error is the jackknife's, which stays honest when a few worlds hold most of the weight.
        """
        shares = self.weights / self.weights.sum()
        mean = float(shares @ values)
        pulls = shares / np.maximum(1 - shares, 1e-12) * (values.astype(float) - mean)
        return mean, float(np.linalg.norm(pulls))

    def estimate(self, values: NDArray[np.generic]) -> Estimate:
        """The mean, to be reported. That a few worlds agree does not make it certain."""
        value, error = self.mean(values)
        return rounded(value, max(error, self.least_error))

    @property
    def least_error(self) -> float:
        """One world that decides the game could still turn up: no error is quite nothing."""
        as_many_equal_worlds = float(self.weights.sum() ** 2 / (self.weights @ self.weights))
        return _SURPRISE / as_many_equal_worlds

    def __len__(self) -> int:
        return len(self.weights)

    def __add__(self, more: Worlds) -> Worlds:
        return Worlds(np.vstack([self.states, more.states]), np.r_[self.weights, more.weights])


class Trial(NamedTuple):
    """How the deal ended for the seat after one move, world by world."""

    worlds: Worlds
    chances: NDArray[np.float64]
    tricks: NDArray[np.int8]
    """Exact only as far as it affects the score. NONE if the game ended before the play did."""

    def lead_over(self, other: Trial) -> Estimate:
        """In the worlds where both were tried."""
        worlds = min(self.worlds, other.worlds, key=len)
        leads = self.chances[: len(worlds)] - other.chances[: len(worlds)]
        return worlds.estimate(leads) if leads.any() else Estimate(0.0)


Trials = dict[int, Trial]
"""By move. Each move was tried in the first so many of one run of worlds."""


class Search:
    """Worlds and playouts for one view. They depend on the view and the seed alone.

    `doubt` is how often the other seat is taken to depart from the network's play.
    """

    def __init__(self, view: View, network: Network, seed: int, doubt: float) -> None:
        if IN_BROWSER:
            self._draw_worlds, self._play_all = wasm.load("draw_worlds"), wasm.load("play_all")
        else:
            from ecarte.engine.jit import draw_worlds, play_all  # Numba is slow to load.

            self._draw_worlds, self._play_all = draw_worlds, play_all
        self._seen = evidence_of(view)
        self._network, self._seed, self._doubt = network, seed, float(doubt)
        self._scratch = new_scratch()
        self.work = 0
        """About how often the network has run: a budget that, unlike time, repeats."""
        self._draws = 0
        self._weight_floor = 0.0
        pilot = self._draw(_PILOT_TRIES, _PILOT_TRIES).weights
        # Half the weight of a typical world that counts.
        self._weight_floor = float(pilot @ pilot / pilot.sum() / 2) if len(pilot) else 0.0

    def draw(self, wanted: int) -> Worlds:
        """Fresh worlds: as many as wanted, or fewer, but never none, if his play was very odd."""
        tries = wanted * _TRIES_PER_WORLD
        for _ in range(_ATTEMPTS):
            if worlds := self._draw(wanted, tries):
                return worlds
            self._weight_floor /= 4
            tries = max(tries, _PILOT_TRIES * _TRIES_PER_WORLD)
        raise ValueError("No hidden cards were found that fit the play so far")

    def _draw(self, wanted: int, tries: int) -> Worlds:
        states, weights = np.empty((wanted, k.FIELDS), np.int64), np.empty(wanted)
        self._draws += 1
        model = self._seen, self._network, self._doubt, self._scratch
        seed = derive_seed(self._seed, self._draws)
        n, tried = self._draw_worlds(*model, seed, self._weight_floor, tries, states, weights)
        self.work += tried * (1 + len(self._seen.steps) // 3)
        return Worlds(states[:n], weights[:n])

    def play(self, moves: Sequence[int], worlds: Worlds) -> Trials:
        """Make each move in each world and play the deal out. NONE leaves it to the network."""
        shape = len(moves), len(worlds)
        chances, tricks = np.empty(shape), np.empty(shape, np.int8)
        player = self._seen.seat, self._network, self._scratch, np.empty(k.FIELDS, np.int64)
        self._play_all(np.array(moves, np.int64), worlds.states, *player, chances, tricks)
        self.work += chances.size * (5 if self._seen.now[k.PHASE] == k.PLAYING else 10)
        return {move: Trial(worlds, chances[i], tricks[i]) for i, move in enumerate(moves)}

    def extend(self, trials: Trials, moves: Sequence[int], wanted: int) -> None:
        """Try these moves, which have kept pace so far, in more worlds."""
        more = self.draw(wanted)
        worlds = trials[moves[0]].worlds + more
        for move, new in self.play(moves, more).items():
            _, chances, tricks = trials[move]
            trials[move] = Trial(worlds, np.r_[chances, new.chances], np.r_[tricks, new.tricks])
