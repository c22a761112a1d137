"""Which card the books play."""

from ecarte.core import Card, Rank, Suit, View, beats


def reply(allowed: list[Card], lead: Card, trumps: Suit) -> Card:
    """Win as cheaply as possible, else throw the lowest."""
    winners = [card for card in allowed if beats(card, lead, trumps)]
    return min(winners or allowed, key=lambda card: (card.suit is trumps, card.rank))


def lead(view: View, turn_up: Card) -> Card:
    # A hand comes sorted from the top of each suit.
    trumps = [card for card in view.hand if card.suit is turn_up.suit]
    plain = [card for card in view.hand if card.suit is not turn_up.suit]
    if not plain or len(trumps) >= 3:
        return trumps[0]
    if len(trumps) == len(plain) == 1:
        won = view.tricks_won[view.seat]
        if won in (1, 2):
            return trumps[0] if won == 1 else plain[0]
    if trumps and _heads_trumps(trumps, view, turn_up):
        return trumps[0]
    return max(plain, key=lambda card: _promise(card, view))


def _heads_trumps(trumps: list[Card], view: View, turn_up: Card) -> bool:
    if [card.rank for card in trumps] == [Rank.JACK, Rank.ACE]:
        return True
    gone = {turn_up, *(card for trick in view.tricks for card in (trick.lead, trick.reply))}
    above = [rank for rank in Rank if rank > trumps[0].rank]
    out = [rank for rank in above if Card(rank, turn_up.suit) not in gone]
    if out == [Rank.KING] and trumps[0].rank is Rank.QUEEN:
        # The other's silence says something only once he has played a card.
        return bool(view.tricks) and all(award.reason != "king" for award in view.awards)
    return not out


def _promise(card: Card, view: View) -> tuple[int, ...]:
    """Go on with a suit until it is trumped; else the top of the longest, a sequence first."""
    led = [t for t in view.tricks if t.leader == view.seat and t.lead.suit is card.suit]
    trumped = any(t.winner != view.seat and t.reply.suit is not card.suit for t in led)
    ranks = [held.rank for held in view.hand if held.suit is card.suit]
    is_sequence = len(ranks) > 1 and ranks[0] - ranks[1] == 1
    return not trumped, bool(led), len(ranks), is_sequence, card.rank
