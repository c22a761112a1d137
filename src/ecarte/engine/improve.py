"""Find a better move than the network's, if search can show that there is one."""

from collections.abc import Sequence

import numpy as np

from ecarte.engine.search import Search

_FIRST_ROUND = 200
_ROUND = 400
_OUT_OF_THE_RACE = 3.0
"""Standard errors behind the leader."""
_ENOUGH_TO_CALL_A_TIE = 1000


def best_move(search: Search, moves: Sequence[int], work: int, margin: float) -> int:
    """Race the moves. The first is kept unless another leads it by `margin` standard errors."""
    racing = list(moves)
    worlds = search.draw(_FIRST_ROUND)
    chances = search.play(racing, worlds).chances
    while True:
        leader = int(np.argmax(chances @ worlds.weights))
        gaps = [worlds.mean(chances[leader] - row) for row in chances]
        least_error = worlds.least_error
        close = [
            i for i, (gap, e) in enumerate(gaps) if gap <= _OUT_OF_THE_RACE * (e + least_error)
        ]
        tied = len(worlds.weights) >= _ENOUGH_TO_CALL_A_TIE and not any(gaps[i][1] for i in close)
        if len(close) == 1 or tied or search.work >= work:
            gap, error = gaps[0]
            keep = racing[0] == moves[0] and gap <= margin * (error + least_error) + 1e-12
            return racing[0 if keep else leader]
        racing, more = [racing[i] for i in close], search.draw(_ROUND)
        chances = np.hstack([chances[close], search.play(racing, more).chances])
        worlds += more


def shortlist(moves: Sequence[int], scores: Sequence[float], own: int, size: int) -> list[int]:
    """The network's own move, then the others that it likes best."""
    others = sorted((i for i, move in enumerate(moves) if move != own), key=lambda i: -scores[i])
    return [own, *(moves[i] for i in others[: size - 1])]
