"""Search: each move is played out on the same run of inferred worlds."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from ecarte.core import View
from ecarte.dealing import derive_seed
from ecarte.engine import kernel as k
from ecarte.engine import wasm
from ecarte.engine.bridge import evidence_of
from ecarte.engine.guessing import Found, Guesser
from ecarte.engine.habits import rule_hands_table
from ecarte.engine.model import Model
from ecarte.engine.network import Network, new_scratch
from ecarte.engine.portable import count
from ecarte.engine.styles import Opponent
from ecarte.engine.worlds import OUTCOMES, Trial, Worlds
from ecarte.extras import IN_BROWSER

_PILOT_WORLDS, _PILOT_DRAWS = 100, 6
_LEAST_WORK = 1000
"""For one draw."""
_WORK_PER_WORLD = 60
_ATTEMPTS = 200


class Search:
    """Worlds and playouts for one view. They depend on the arguments alone."""

    def __init__(self, view: View, network: Network, seed: int, opponent: Opponent) -> None:
        if IN_BROWSER:
            self._draw_worlds, self._play_all = wasm.load("draw_worlds"), wasm.load("play_all")
        else:
            from ecarte.engine.jit import draw_worlds, play_all  # Numba is slow to load.

            self._draw_worlds, self._play_all = draw_worlds, play_all
        self._seen, self._seed, self._scratch = evidence_of(view), seed, new_scratch()
        priors = np.array([*opponent.values()]) / sum(opponent.values())
        self._model = Model(network, rule_hands_table(), np.array([*opponent], float), priors)
        self.work = 0
        """About how often the network has run: a budget that, unlike time, repeats."""
        self._guesser, self._draws = Guesser(self._seen, opponent), 0
        self._trials: dict[int, Trial] = {}
        self._runs: dict[int, Worlds] = {}

        self._worlds = Worlds(np.zeros((0, k.FIELDS), np.int64), np.zeros(0))
        if hands := self._ending():
            every = self._draw(len(hands) * len(priors), 0, hands)
            self._worlds = Worlds(every.states, every.weights, complete=len(every) > 0)
        if not self._worlds:
            self._pilot()

    def worlds(self, wanted: int) -> Worlds:
        """The first so many: fewer, but never none, if his play was very odd; all in an ending."""
        if self._worlds.complete:
            return self._worlds
        if wanted not in self._runs:
            if wanted > len(self._worlds):
                self._worlds += self._more(wanted - len(self._worlds))
            self._runs[wanted] = self._worlds[:wanted].tamed()
        return self._runs[wanted]

    def trial(self, move: int, wanted: int) -> Trial:
        """Make the move in so many worlds, and play each deal out. NONE leaves it to the model."""
        worlds = self.worlds(wanted)
        if move == k.NONE and worlds.complete:  # The move itself is then drawn.
            worlds = Worlds(worlds.states, worlds.weights)
        known = self._trials[move].outcomes if move in self._trials else np.empty((0, OUTCOMES))
        if len(known) < len(worlds):
            states = worlds.states[len(known) :]
            outcomes, spare = np.zeros((len(states), OUTCOMES)), np.empty((2, k.FIELDS), np.int64)
            self._play_all(
                move, states, self._seen.seat, self._model, self._scratch, spare, outcomes
            )
            self.work += len(states) * (4 if self._seen.now[k.PHASE] == k.PLAYING else 8)
            self._trials[move] = Trial(worlds, np.concatenate([known, outcomes]))
        return Trial(worlds, self._trials[move].outcomes[: len(worlds)])

    def _ending(self) -> list[int]:
        """Every hand that he can hold, if he has drawn no cards and only this trick has choices."""
        now, him = self._seen.now, 1 - self._seen.seat
        if now[k.WON] + now[k.WON + 1] < 3 or now[k.TAKEN + him]:
            return []
        cards = [1 << n for n in range(32) if (now[k.STOCK] & ~now[k.LACKS + him]) >> n & 1]
        hands = map(sum, combinations(cards, 5 - count(now[k.PLAYED + him])))
        known = now[k.STOCK] & 1 << k.king_of_trumps(now) if now[k.ANNOUNCED] == him else 0
        return [hand for hand in hands if hand & known == known]

    def _pilot(self) -> None:
        """Draw only to learn where to look, until worlds come freely."""
        for draws in range(_PILOT_DRAWS):
            if len(self._draw(_PILOT_WORLDS, _LEAST_WORK)) == _PILOT_WORLDS and draws:
                return

    def _more(self, wanted: int) -> Worlds:
        worlds, limit = self._worlds[:0], self.work + _WORK_PER_WORLD * wanted
        for _ in range(_ATTEMPTS):
            work = max(_LEAST_WORK, min(self.work // 2, limit - self.work))
            worlds += self._draw(wanted - len(worlds), work)
            if len(worlds) == wanted or (worlds and self.work >= limit):
                return worlds
        raise ValueError("No hidden cards were found that fit the play so far")

    def _draw(self, wanted: int, work: int, hands: Sequence[int] = ()) -> Worlds:
        guesser, self._draws = self._guesser, self._draws + 1
        found, floor = guesser.room_for(wanted), guesser.weight_floor
        how = derive_seed(self._seed, self._draws), floor, work, np.array(hands, np.int64)
        model = self._seen, self._model, guesser.leanings, self._scratch
        n, spent = self._draw_worlds(*model, *how, found)
        found, self.work = Found._make([column[:n] for column in found]), self.work + spent
        if n:
            guesser.learn(found)
        else:
            guesser.weight_floor /= 4
        # In units of the floor, so that a later and better draw counts for more.
        return Worlds(found.states, found.weights / (floor or 1.0))
