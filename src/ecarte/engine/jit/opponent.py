"""The other seat's choices, by his style."""

from ecarte.engine import kernel as k
from ecarte.engine.habits import weigh_habits
from ecarte.engine.jit.playout import softmax, weigh_moves
from ecarte.engine.model import Model
from ecarte.engine.network import Scratch
from ecarte.engine.portable import Row, portable
from ecarte.engine.styles import DOUBT, GREED, HABITS, HIDING, NETWORK, ROUNDS

# A slip of the network's still prefers good moves to bad ones, but any move at all is possible.
_LOOSE_TEMPERATURE = 1.0
_ANYTHING = 0.05


@portable
def weigh_his_moves(s: Row, model: Model, scratch: Scratch) -> int:
    """List the legal moves in `scratch`, with how often he makes each."""
    style, weights = model.styles[s[k.STYLE]], scratch.weights
    if style[HABITS] == NETWORK:
        n = weigh_moves(s, model.network, scratch)
    else:
        n = weigh_habits(
            s, int(style[HABITS]), style[HIDING], model.rule_hands, scratch.moves, weights
        )
    if s[k.PHASE] < k.DISCARDING and s[k.EXCHANGES] < style[ROUNDS]:
        weights[1] *= 1 - style[GREED]
        weights[0] = 1 - weights[1]
    return n


@portable
def likelihoods(s: Row, model: Model, scratch: Scratch) -> int:
    """The same, with his slips."""
    style, n = model.styles[s[k.STYLE]], weigh_his_moves(s, model, scratch)
    if style[HABITS] == NETWORK:
        softmax(scratch.scores, n, _LOOSE_TEMPERATURE, scratch.scores)
    for i in range(n):
        slip = 1 / n
        if style[HABITS] == NETWORK:
            slip += (1 - _ANYTHING) * (scratch.scores[i] - slip)
        scratch.weights[i] += style[DOUBT] * (slip - scratch.weights[i])
    return n
