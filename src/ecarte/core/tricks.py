"""Which cards may be played to a trick, and who wins it."""

from __future__ import annotations

from typing import NamedTuple

from ecarte.core.cards import Card, Suit


class Trick(NamedTuple):
    leader: int
    lead: Card
    reply: Card
    winner: int


def beats(reply: Card, lead: Card, trumps: Suit) -> bool:
    """Rule 15."""
    if reply.suit is lead.suit:
        return reply.rank > lead.rank
    return reply.suit is trumps


def playable(
    hand: tuple[Card, ...], lead: Card | None, trumps: Suit, must_trump: bool
) -> tuple[Card, ...]:
    """Rules 13 and 14."""
    if lead is None:
        return hand
    following = [card for card in hand if card.suit is lead.suit]
    if following:
        return tuple([card for card in following if card.rank > lead.rank] or following)
    if must_trump:
        return tuple([card for card in hand if card.suit is trumps]) or hand
    return hand


def duty_broken(card: Card, lead: Card, allowed: tuple[Card, ...]) -> str:
    """The error code for replying with `card`, which is not among those `allowed`."""
    if allowed[0].suit is not lead.suit:
        return "must_trump"
    return "must_win" if card.suit is lead.suit else "must_follow"
