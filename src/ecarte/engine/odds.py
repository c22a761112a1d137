"""Exact counts over every hand that the dealer can hold."""

from collections.abc import Sequence

import numpy as np

from ecarte.core.cards import Card
from ecarte.core.rules import Rules
from ecarte.engine import kernel as k
from ecarte.engine.bridge import mask_of
from ecarte.engine.compiler import compiled
from ecarte.engine.portable import Row, first
from ecarte.engine.solver import solve


def count_tricks(hand: Sequence[Card], turn_up: Card, rules: Rules) -> list[int]:
    """Against how many hands this one, leading with all cards face up, takes 0, 1 … 5 tricks."""
    for place, card in enumerate(hand):
        if card in hand[:place]:
            raise ValueError(f"{card} is in the hand twice")
    if len(hand) != 5:
        raise ValueError(f"A hand has five cards, not {len(hand)}")
    if turn_up in hand:
        raise ValueError(f"{turn_up} cannot be both in the hand and turned up")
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
