"""Search: each move is played out on the same inferred worlds, with the network in both seats."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ecarte.core.view import View
from ecarte.dealing import derive_seed
from ecarte.engine import kernel as k
from ecarte.engine.compiler import compiled
from ecarte.engine.dice import make_move
from ecarte.engine.network import Network
from ecarte.engine.playout import Desk, new_desk, play_out
from ecarte.engine.portable import Row
from ecarte.engine.stakes import chance_after
from ecarte.engine.worlds import draw_worlds, evidence_of

Floats = NDArray[np.float64]

_PILOT_TRIES = 400
_TRIES_PER_WORLD = 25
_ATTEMPTS = 50
_SURPRISE = 0.3
"""How far one more world might typically lie from all the others."""


@dataclass(frozen=True)
class Worlds:
    """Independent guesses at the whole deal as it stands, with weights on one common scale."""

    states: NDArray[np.int64]
    weights: Floats

    def mean(self, values: NDArray[np.generic]) -> tuple[float, float]:
        """The weighted mean of one value for each world, and its standard error.

        The error is the jackknife's, which stays honest when a few worlds hold most of the weight.
        """
        shares = self.weights / self.weights.sum()
        mean = float(shares @ values)
        pulls = shares / np.maximum(1 - shares, 1e-12) * (values.astype(float) - mean)
        return mean, float(np.linalg.norm(pulls))

    @property
    def effective(self) -> float:
        """How many equally likely worlds these are worth."""
        return float(self.weights.sum() ** 2 / (self.weights @ self.weights))

    @property
    def least_error(self) -> float:
        """One world that decides the game could still turn up: no error is quite nothing."""
        return _SURPRISE / self.effective

    def __add__(self, more: "Worlds") -> "Worlds":
        return Worlds(np.vstack([self.states, more.states]), np.r_[self.weights, more.weights])


@dataclass(frozen=True)
class Results:
    """By move and world: how the deal ended for the seat."""

    chances: Floats
    tricks: NDArray[np.int8]
    """Exact only as far as it affects the score. NONE if the game ended before the play did."""


class Search:
    """The analysis of one view. Its results depend on the view and the seed alone.

    `doubt` is how often the other seat is taken to depart from the network's play.
    """

    def __init__(self, view: View, network: Network, seed: int, doubt: float) -> None:
        self._seen = evidence_of(view)
        self._network, self._seed, self._doubt = network, seed, float(doubt)
        self._desk = new_desk()
        self.work = 0
        """About how often the network has run: a budget that, unlike time, repeats."""
        self._draws = 0
        self._bar = 0.0
        pilot = self._draw(_PILOT_TRIES, _PILOT_TRIES).weights
        # Half the weight of a typical world that counts.
        self._bar = float(pilot @ pilot / pilot.sum() / 2) if len(pilot) else 0.0

    def draw(self, wanted: int) -> Worlds:
        """Fresh worlds: as many as wanted, or fewer, but never none, if his play was very odd."""
        tries = wanted * _TRIES_PER_WORLD
        for _ in range(_ATTEMPTS):
            worlds = self._draw(wanted, tries)
            if len(worlds.weights):
                return worlds
            self._bar /= 4
            tries = max(tries, _PILOT_TRIES * _TRIES_PER_WORLD)
        raise ValueError("No hidden cards were found that fit the play so far")

    def _draw(self, wanted: int, tries: int) -> Worlds:
        states, weights = np.empty((wanted, k.FIELDS), np.int64), np.empty(wanted)
        self._draws += 1
        seed = derive_seed(self._seed, self._draws)
        model = (self._network, self._doubt, self._desk)
        n, tried = draw_worlds(self._seen, *model, seed, self._bar, tries, states, weights)
        self.work += tried * (1 + len(self._seen.steps) // 3)
        return Worlds(states[:n], weights[:n])

    def play(self, moves: Sequence[int], worlds: Worlds) -> Results:
        """Make each move in each world and play the deal out. NONE leaves it to the network."""
        shape = (len(moves), len(worlds.weights))
        results = Results(np.empty(shape), np.empty(shape, np.int8))
        _play_all(
            np.array(moves, np.int64),
            worlds.states,
            self._seen.seat,
            self._network,
            self._desk,
            np.empty(k.FIELDS, np.int64),
            results.chances,
            results.tricks,
        )
        self.work += results.chances.size * (5 if self._seen.now[k.PHASE] == k.PLAYING else 10)
        return results


@compiled
def _play_all(
    moves: Row,
    worlds: Row,
    seat: int,
    network: Network,
    desk: Desk,
    s: Row,
    chances: Row,
    tricks: Row,
) -> None:
    for world in range(len(worlds)):
        for i in range(len(moves)):
            k.copy(worlds[world], s)
            if moves[i] != k.NONE:
                make_move(s, moves[i])
            play_out(s, network, desk)
            chances[i, world] = chance_after(s, network.table, seat, 0, 0)
            tricks[i, world] = s[k.WON + seat] if s[k.WON] + s[k.WON + 1] == 5 else k.NONE
