"""Picking a move: those that fall clearly behind drop out, and the rest get more worlds."""

from collections.abc import Sequence

import numpy as np

from ecarte.engine.search import Search, Trials

_FIRST_ROUND = 200
_ROUND = 400
_OUT_OF_THE_RACE = 3.0
"""Standard errors behind the leader."""
_ENOUGH_TO_CALL_A_TIE = 1000


def race(search: Search, moves: Sequence[int], work: int, margin: float) -> tuple[int, Trials]:
    """The winner is the first move, unless another leads it by `margin` standard errors."""
    racing, trials = list(moves), search.play(moves, search.draw(_FIRST_ROUND))
    while True:
        worlds = trials[racing[0]].worlds
        chances = np.array([trials[move].chances for move in racing])
        leader = int(np.argmax(chances @ worlds.weights))
        gaps = [worlds.mean(chances[leader] - row) for row in chances]
        least = worlds.least_error
        close = [i for i, (gap, e) in enumerate(gaps) if gap <= _OUT_OF_THE_RACE * (e + least)]
        tied = len(worlds) >= _ENOUGH_TO_CALL_A_TIE and not any(gaps[i][1] for i in close)
        if len(close) == 1 or tied or search.work >= work:
            gap, error = gaps[0]
            keep = racing[0] == moves[0] and gap <= margin * (error + least) + 1e-12
            return racing[0 if keep else leader], trials
        racing = [racing[i] for i in close]
        search.extend(trials, racing, _ROUND)
