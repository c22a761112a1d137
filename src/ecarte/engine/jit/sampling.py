"""The usual baseline's judgement: guess the hidden cards, solve with them open, count points."""

from ecarte.engine import kernel as k
from ecarte.engine.habits import rubbish
from ecarte.engine.jit.compiler import compiled
from ecarte.engine.jit.dice import make_move, mix, pick
from ecarte.engine.jit.inference import fitting_hand
from ecarte.engine.open_cards import solve
from ecarte.engine.portable import Row, first, portable

_NEVER_REACHED = 99


@portable
def _tricks(s: Row, seat: int) -> int:
    """How many of the five the seat takes. Nobody is to reply."""
    leader = s[k.TURN]
    mine, his = s[k.HAND + leader], s[k.HAND + 1 - leader]
    taken = s[k.WON + leader] + solve(mine, his, k.suit_of(s[k.TURN_UP]), s[k.MUST_TRUMP])
    return int(taken if seat == leader else 5 - taken)


@portable
def _points(s: Row, seat: int, spare: Row) -> int:
    """The seat's points for tricks less the other's. If a card is led, the other is to reply."""
    if s[k.LEAD] == k.NONE:
        tricks = _tricks(s, seat)
    else:
        tricks, replies = 5, k.legal_cards(s)
        while replies:
            k.copy(s, spare)
            k.play(spare, first(replies))
            tricks = min(tricks, _tricks(spare, seat))
            replies &= replies - 1
    return k.points_for(s, seat, tricks) - k.points_for(s, 1 - seat, 5 - tricks)


@compiled
def total_points(now: Row, move: int, worlds: int, seed: int, s: Row, spare: Row) -> int:
    """Net points after a move, summed over worlds. Proposing or accepting means one exchange."""
    seat, total = now[k.TURN], 0
    for world in range(worlds):
        k.copy(now, s)
        s[k.TARGET], s[k.SEED] = _NEVER_REACHED, mix(seed, 2 * world)
        s[k.HAND + 1 - seat] = fitting_hand(now, 1 - seat, mix(seed, 2 * world + 1))
        s[k.STOCK] = pick(s[k.STOCK] & ~s[k.HAND + 1 - seat], s[k.STOCK_SIZE], s[k.SEED])
        k.apply(s, move)
        if move == k.PROPOSE:
            k.apply(s, k.ACCEPT)
        while s[k.PHASE] == k.DISCARDING:
            make_move(s, rubbish(s))
        if s[k.PHASE] == k.PROPOSING:
            k.apply(s, k.STAND)
        if move > k.ANNOUNCE:
            total += int(k.may_announce(s, seat)) - int(k.may_announce(s, 1 - seat))
        total += _points(s, seat, spare)
    return total
