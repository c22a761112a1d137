"""Why an action is not allowed, in a player's words."""

from __future__ import annotations

from typing import Any

from ecarte.core.cards import Card

SENTENCES = {
    "game_over": "The game is over",
    "deal_due": "The cards have not been dealt yet",
    "deal_in_play": "This deal is not finished yet",
    "must_propose_or_stand": "You must first propose an exchange or stand",
    "must_accept_or_refuse": "You must first accept or refuse the proposal",
    "must_discard": "You must first say which cards you discard",
    "must_play": "The exchange is over: you must play a card",
    "not_held": "You can only play or discard cards that you hold",
    "repeated_card": "You named the same card twice",
    "empty_discard": "You proposed, so you must discard at least one card",
    "stock_too_small": "You cannot discard more cards than the stock holds",
    "stock_unknown": "The stock is not listed far enough to draw that many cards",
    "no_king": "You can only announce the king of trumps if you hold it",
    "already_announced": "You have already announced the king",
    "late_announce": "The king can only be announced before you play your first card",
    "must_follow": "You must follow suit if you can",
    "must_win": "You must win the trick if you can",
    "must_trump": "You cannot follow suit, so you must trump",
}


class IllegalActionError(ValueError):
    """The rules forbid this action now.

    `code` is stable. `cards` are those that may be played instead, when the fault was the card.
    """

    def __init__(self, code: str, cards: tuple[Card, ...] = ()) -> None:
        sentence = SENTENCES[code]
        if cards:
            *others, last = (card.label for card in reversed(cards))
            sentence += f": play {', '.join(others)} or {last}" if others else f": play {last}"
        super().__init__(sentence)
        self.code = code
        self.cards = cards

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code, self.cards)
