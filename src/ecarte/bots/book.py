"""The club player: the standard books' advice, with the score counted back from the target."""

from ecarte.bots import book_play
from ecarte.bots.book_hands import (
    has_even_chance,
    is_very_strong,
    refuses_on,
    shape_of,
    stands_on,
)
from ecarte.bots.protocol import Player
from ecarte.core import (
    ACCEPT,
    ANNOUNCE,
    PLAY,
    PROPOSE,
    REFUSE,
    STAND,
    STOCK_SIZE,
    Action,
    Card,
    Rank,
    View,
    doubled_by_refusing,
    doubled_by_standing,
)


class BookBot(Player):
    """Plays by the book, which leaves nothing to chance: the seed is not used."""

    def decide(self, view: View) -> Action:
        turn_up = view.turn_up
        assert turn_up is not None
        if view.phase == "propose":
            return STAND if _plays_as_held(view, turn_up) else PROPOSE
        if view.phase == "answer":
            return REFUSE if _plays_as_held(view, turn_up) else ACCEPT
        if view.phase == "discard":
            return _discard(view, turn_up)
        if ANNOUNCE in view.legal_actions and not _hides_king(view):
            return ANNOUNCE
        if view.lead is None:
            return PLAY[book_play.lead(view, turn_up)]
        allowed = [action.cards[0] for action in view.legal_actions if action.kind == "play"]
        return PLAY[book_play.reply(allowed, view.lead, turn_up.suit)]


def _plays_as_held(view: View, turn_up: Card) -> bool:
    """Whether to stand or, as dealer, to refuse."""
    shape = shape_of(view.hand, turn_up.suit)
    dealing, other = view.seat == view.dealer, 1 - view.seat
    i_need, he_needs = _needs(view, view.seat), _needs(view, other)
    doubled = _would_be_doubled(view)
    has_king = Rank.KING in shape.trumps
    if shape.keepers == 5 or (has_king and i_need == 1):
        return True

    # Where nearly every turn-up scores, the next dealer is a point nearer than he looks.
    double_gives_game = doubled == other and he_needs == 2 and not _turn_up_awaits(view, other)
    if double_gives_game and not is_very_strong(shape):
        return False
    if has_king and not dealing and i_need > 2:
        return False  # An exchange cannot give him the king, and may bring the vole.

    king_is_out = not has_king and turn_up.rank is not Rank.KING
    if he_needs == 1 and king_is_out and has_even_chance(shape):
        return True  # An exchange might give him the king, and the game.
    if shape.keepers >= (4 if has_king else 3):
        return True
    if doubled == view.seat and i_need > 1:
        # The books' refusing hands fear a double that these rules pay to the dealer instead.
        trumps = len(shape.trumps)
        return trumps >= 2 or trumps + shape.courts >= 3 or refuses_on(shape)
    return refuses_on(shape) if dealing else stands_on(shape)


def _needs(view: View, seat: int) -> int:
    undeclared = view.undeclared and seat == view.dealer
    return view.rules.target - view.scores[seat] - undeclared


def _would_be_doubled(view: View) -> int | None:
    if view.stock_size < STOCK_SIZE:
        return None
    if view.seat == view.dealer:
        return doubled_by_refusing(view.dealer, view.rules)
    return doubled_by_standing(view.dealer)


def _turn_up_awaits(view: View, seat: int) -> bool:
    """Whether this seat deals next and can count on a point for it."""
    return seat != view.dealer and view.rules.turn_up_scores == "any_but_ace"


def _discard(view: View, turn_up: Card) -> Action:
    """Everything but trumps and kings, lowest first, as far as the stock allows."""
    worst_first = sorted(view.hand, key=lambda card: (card.suit is turn_up.suit, card.rank))
    wanted = 5 - shape_of(view.hand, turn_up.suit).keepers
    sizes = [len(action.cards) for action in view.legal_actions]
    return Action("discard", tuple(worst_first[: max(min(sizes), min(wanted, max(sizes)))]))


def _hides_king(view: View) -> bool:
    """Hoyle's doubled dealer at 3 against 4: the tricks decide the game, with or without it."""
    needs = _needs(view, view.seat), _needs(view, 1 - view.seat)
    return view.doubled == view.seat == view.dealer and needs == (2, 1)
