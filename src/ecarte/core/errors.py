"""Why an action is not allowed."""

from ecarte.core.cards import Card, card_names
from ecarte.texts import InputError


class IllegalActionError(InputError):
    """The rules forbid this action now.

    `code` is stable. `cards` are those that may be played instead, when the fault was the card.
    """

    prefix = "illegal"

    def __init__(self, code: str, cards: tuple[Card, ...] = ()) -> None:
        super().__init__(code, cards=card_names(reversed(cards)), count=len(cards))
        self.cards = cards
