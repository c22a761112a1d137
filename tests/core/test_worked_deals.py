"""Deals from the books, read from record files and then solved with open cards."""

from functools import cache

from ecarte import Award, Game, record
from tests.support import RECORDS, after


def games(name):
    return [each.game for each in record.load_all(RECORDS / f"{name}.ecarte")]


def as_dealt(game):
    deal = game.deals[0]
    return Game.new(game.rules, deal.dealer).deal(deal.pack, partial=True)


@cache
def best_tricks(game):
    """What the non-dealer takes when both see all the cards and play their best."""
    deal = game.deals[0]
    if game.turn is None:
        return sum(trick.winner != deal.dealer for trick in deal.tricks)
    plays = [action for action in game.legal_actions() if action.kind == "play"]
    return (min if game.turn == deal.dealer else max)(best_tricks(game.apply(a)) for a in plays)


def test_the_dealer_hides_the_king_and_wins_on_the_double():
    [game] = games("hoyle")
    assert (game.scores, game.winner) == ((5, 4), 0)
    assert game.deals[0].awards == (Award(0, "double", 2),)
    assert best_tricks(after(as_dealt(game), "stand, KS, 8S, QD")) < 3
    assert best_tricks(after(as_dealt(game), "stand, KS, 8S, QS")) >= 3


def test_the_dealer_scores_the_turn_up_and_the_vole():
    [game] = games("turn-up-and-vole")
    assert game.deals[0].awards == (Award(1, "turn_up", 1), Award(1, "vole", 2))
    assert game.scores == (0, 3)


def test_leading_trumps_loses_the_point_that_the_club_wins():
    trumps, club = games("wrong-lead")
    assert (trumps.scores, club.scores) == ((0, 2), (1, 0))
    assert best_tricks(after(as_dealt(club), "stand, QD, 8D, TD")) < 3
    assert best_tricks(after(as_dealt(club), "stand, TC")) >= 3


def test_the_duty_to_trump_is_worth_a_trick():
    played = games("must-trump")
    assert [game.rules.must_trump for game in played] == [True, False]
    assert [best_tricks(as_dealt(game).apply("stand")) for game in played] == [3, 2]
    assert [game.scores for game in played] == [(1, 0), (0, 2)]
