"""Compiled code, and what it is written with. Importing this loads Numba.

Search needs only `draw_worlds` and `play_all`, and they allocate nothing: a build of those two for
another machine, such as WebAssembly, can stand in for this package.
"""

from ecarte.engine.jit.compiler import compiled
from ecarte.engine.jit.dice import below, deal_at_random, make_move, mix, pick, uniform
from ecarte.engine.jit.odds import count_tricks
from ecarte.engine.jit.playout import (
    decision_noise,
    play_all,
    play_out,
    sample,
    skip_to_choice,
    softmax,
    weigh_moves,
)
from ecarte.engine.jit.sampling import rubbish, total_points
from ecarte.engine.jit.worlds import draw_worlds
from ecarte.engine.portable import Row, count, first, portable

__all__ = [
    "Row",
    "below",
    "compiled",
    "count",
    "count_tricks",
    "deal_at_random",
    "decision_noise",
    "draw_worlds",
    "first",
    "make_move",
    "mix",
    "pick",
    "play_all",
    "play_out",
    "portable",
    "rubbish",
    "sample",
    "skip_to_choice",
    "softmax",
    "total_points",
    "uniform",
    "weigh_moves",
]
