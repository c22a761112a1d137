"""Exact counts over every hand that the dealer can hold."""

from collections.abc import Sequence

import numpy as np

from ecarte.core import Card, Rules
from ecarte.engine import kernel as k
from ecarte.engine.bridge import mask_of
from ecarte.engine.jit.compiler import compiled
from ecarte.engine.open_cards import solve
from ecarte.engine.portable import Row, first


def count_tricks(hand: Sequence[Card], turn_up: Card, rules: Rules) -> list[int]:
    """Against how many hands this one, leading with all cards face up, takes 0, 1 … 5 tricks."""
    unseen = [1 << card for card in range(32) if not mask_of([*hand, turn_up]) >> card & 1]
    tally = np.zeros(6, np.int64)
    trumps = k.suit_of(turn_up.index)
    _tally(mask_of(hand), np.array(unseen, np.int64), trumps, int(rules.must_trump), tally)
    return [int(hands) for hands in tally]


@compiled
def _tally(mine: int, unseen: Row, trumps: int, must_trump: int, tally: Row) -> None:
    chosen = 0b11111
    while chosen < 1 << len(unseen):
        his, rest = 0, chosen
        while rest:
            his |= unseen[first(rest)]
            rest &= rest - 1
        tally[solve(mine, his, trumps, must_trump)] += 1
        # Gosper's step to the next number with as many bits set.
        ripple = chosen + (chosen & -chosen)
        chosen = ripple | (chosen ^ ripple) >> (2 + first(chosen))
