"""What points are worth: the chance of winning the game from each score.

A score table is indexed by the mix of rules, the points that the next dealer still needs, and
those that the other seat needs. It holds the next dealer's chance, and serves every target.
"""

from ecarte.core import MAX_TARGET
from ecarte.engine import kernel as k
from ecarte.engine.portable import Row, portable

MIXES = 8
TABLE_SHAPE = (MIXES, MAX_TARGET + 1, MAX_TARGET + 1)


@portable
def mix_of(s: Row) -> int:
    return int(s[k.ONLY_KING_SCORES] + 2 * s[k.MUST_TRUMP] + 4 * s[k.REFUSAL_DOUBLES_DEALER])


@portable
def need(s: Row, seat: int) -> int:
    return int(s[k.TARGET] - s[k.SCORE + seat])


@portable
def chance_after(s: Row, table: Row, seat: int, mine: int, his: int) -> float:
    """The seat's chance if the deal ends with these further points, or has ended with none."""
    my_need, his_need = need(s, seat) - mine, need(s, 1 - seat) - his
    if my_need <= 0 or his_need <= 0:
        return 1.0 if my_need <= 0 else 0.0
    next_dealer = s[k.DEALER] if s[k.PHASE] == k.DEAL_DUE else 1 - s[k.DEALER]
    if seat == next_dealer:
        return float(table[mix_of(s), my_need, his_need])
    return 1.0 - float(table[mix_of(s), his_need, my_need])
