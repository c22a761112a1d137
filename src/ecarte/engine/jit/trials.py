"""A move tried in imagined deals: the network plays on for the seat, and he in his style."""

from ecarte.engine import kernel as k
from ecarte.engine import worlds as w
from ecarte.engine.jit.compiler import compiled
from ecarte.engine.jit.dice import make_move
from ecarte.engine.jit.opponent import weigh_his_moves
from ecarte.engine.jit.playout import decision_noise, sample, skip_to_choice, weigh_moves
from ecarte.engine.model import Model
from ecarte.engine.network import Scratch
from ecarte.engine.portable import Row, first, portable
from ecarte.engine.stakes import chance_after


@portable
def _tally(s: Row, seat: int, table: Row, share: float, outcome: Row) -> None:
    outcome[w.CHANCE] += share * chance_after(s, table, seat, 0, 0)
    outcome[w.GAME_WON] += share * (s[k.SCORE + seat] >= s[k.TARGET])
    outcome[w.GAME_LOST] += share * (s[k.SCORE + 1 - seat] >= s[k.TARGET])
    if s[k.WON] + s[k.WON + 1] == 5:
        outcome[w.PLAYED_OUT] = 1
        outcome[w.POINT] += share * (s[k.WON + seat] >= 3)
        outcome[w.VOLE] += share * (s[k.WON + seat] == 5)
        outcome[w.VOLE_AGAINST] += share * (s[k.WON + seat] == 0)


@portable
def _play_on(s: Row, spare: Row, seat: int, model: Model, scratch: Scratch, outcome: Row) -> None:
    while skip_to_choice(s):
        if s[k.TURN] == seat:
            n = weigh_moves(s, model.network, scratch)
        else:
            n = weigh_his_moves(s, model, scratch)
        if s[k.LEAD] != k.NONE and s[k.WON] + s[k.WON + 1] == 3:
            for i in range(n):  # The last choice of the deal is counted, not drawn.
                k.copy(s, spare)
                k.play(spare, scratch.moves[i])
                while spare[k.PHASE] == k.PLAYING:
                    k.play(spare, first(spare[k.HAND + spare[k.TURN]]))
                _tally(spare, seat, model.network.table, scratch.weights[i], outcome)
            return
        make_move(s, scratch.moves[sample(scratch.weights, n, decision_noise(s))])
    _tally(s, seat, model.network.table, 1.0, outcome)


@compiled
def play_all(
    move: int, worlds: Row, seat: int, model: Model, scratch: Scratch, spare: Row, outcomes: Row
) -> None:
    """Add how the deal ends in each world to its row of `outcomes`."""
    s = spare[0]
    for world in range(len(worlds)):
        k.copy(worlds[world], s)
        if move != k.NONE:
            make_move(s, move)
        _play_on(s, spare[1], seat, model, scratch, outcomes[world])
