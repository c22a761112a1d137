"""Compiled code, and what it is written with. Importing this loads Numba.

Search needs only `draw_worlds` and `play_all`, and they allocate nothing: in a browser, those two
as WebAssembly (`engine.wasm`) stand in for this package.
"""

from ecarte.engine.habits import rubbish as rubbish
from ecarte.engine.jit import simd as simd
from ecarte.engine.jit.compiler import compiled as compiled
from ecarte.engine.jit.dice import below as below
from ecarte.engine.jit.dice import deal_at_random as deal_at_random
from ecarte.engine.jit.dice import make_move as make_move
from ecarte.engine.jit.dice import mix as mix
from ecarte.engine.jit.dice import pick as pick
from ecarte.engine.jit.dice import uniform as uniform
from ecarte.engine.jit.inference import draw_worlds as draw_worlds
from ecarte.engine.jit.odds import count_tricks as count_tricks
from ecarte.engine.jit.playout import decision_noise as decision_noise
from ecarte.engine.jit.playout import play_out as play_out
from ecarte.engine.jit.playout import sample as sample
from ecarte.engine.jit.playout import skip_to_choice as skip_to_choice
from ecarte.engine.jit.playout import softmax as softmax
from ecarte.engine.jit.playout import weigh_moves as weigh_moves
from ecarte.engine.jit.sampling import total_points as total_points
from ecarte.engine.jit.trials import play_all as play_all
from ecarte.engine.portable import Row as Row
from ecarte.engine.portable import count as count
from ecarte.engine.portable import first as first
from ecarte.engine.portable import inlined as inlined
from ecarte.engine.portable import portable as portable
