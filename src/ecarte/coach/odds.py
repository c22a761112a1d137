"""Exact counts over every hand that the dealer can hold."""

from collections.abc import Sequence

from ecarte.core import Card, Rules
from ecarte.texts import InputError


def count_tricks(hand: Sequence[Card], turn_up: Card, rules: Rules) -> list[int]:
    """Against how many hands this one, leading with all cards face up, takes 0, 1 … 5 tricks."""
    for place, card in enumerate(hand):
        if card in hand[:place]:
            raise InputError("twice_in_hand", card=str(card))
    if len(hand) != 5:
        raise InputError("not_five_cards", count=len(hand))
    if turn_up in hand:
        raise InputError("turn_up_in_hand", card=str(turn_up))
    from ecarte.engine import jit

    return jit.count_tricks(hand, turn_up, rules)
