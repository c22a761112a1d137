"""The `Game` contract outside the play of the cards."""

import pickle
import random
import subprocess
import sys

import pytest

from ecarte import CLASSIC, HOUSE, PACK, Deal, Game, IllegalActionError, bots, shuffled_pack
from ecarte.core import barred_cards
from tests.support import after, cards, dealt, random_states


def code_of(call, *arguments):
    with pytest.raises(IllegalActionError) as caught:
        call(*arguments)
    return caught.value.code


def test_a_new_game_waits_for_its_deal():
    game = Game.new(CLASSIC, dealer=1, scores=(3, 4))
    assert (game.turn, game.dealer, game.scores, game.winner) == (None, 1, (3, 4), None)
    assert (game.legal_actions(), game.view(0).hand, game.view(0).turn_up) == ((), (), None)
    assert code_of(game.apply, "stand") == "deal_due"
    assert code_of(game.deal(PACK).deal, PACK) == "deal_in_play"
    assert game.deal(map(str, PACK)) == game.deal(PACK)


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: Game.new("classic"), "Rules.parse"),
        (lambda: Game.new(dealer=2), "seat"),
        (lambda: Game.new(scores=(5, 0)), "0 to 4"),
        (lambda: Game.new(scores=(-1, 0)), "0 to 4"),
        (lambda: Game.new().view(-1), "seat"),
        (lambda: Game.new().resign(2), "seat"),
        (lambda: Game.new().deal(PACK[:31]), "32 cards"),
        (lambda: Game.new().deal([*PACK[:31], "KS"]), "KS is in the pack twice"),
        (lambda: Game.new().deal(PACK[:10], partial=True), "11 cards"),
    ],
)
def test_bad_arguments_name_the_fault(call, named):
    with pytest.raises(ValueError, match=named):
        call()


@pytest.mark.parametrize("arguments", [(), (HOUSE,), (HOUSE, 0, (0, 0), PACK)])
def test_games_and_deals_cannot_be_built_around_the_checks(arguments):
    with pytest.raises(TypeError, match=r"Game\.new"):
        Game(*arguments)
    with pytest.raises(TypeError, match=r"Game\.deal"):
        Deal(*arguments)


def test_a_partial_pack_cannot_be_drawn_past():
    game = after(Game.new(CLASSIC).deal(PACK[:12], partial=True), "propose, accept")
    assert code_of(game.apply, "discard KS QS") == "stock_unknown"
    assert PACK[11] in game.apply("discard KS").view(1).hand


def test_either_seat_may_resign_at_any_time():
    *going, finished = random_states(HOUSE, 1)
    for step, game in enumerate(going):
        seat = step % 2
        over = game.resign(seat)
        assert (over.winner, over.resigned, over.scores) == (1 - seat, seat, game.scores)
        assert (over.turn, over.legal_actions(), over.view(0).winner) == (None, (), 1 - seat)
        assert over != game
        assert {code_of(over.apply, "stand"), code_of(over.deal, PACK)} == {"game_over"}
    assert code_of(finished.resign, 0) == "game_over"


def test_an_illegal_card_says_what_to_play_instead():
    game = after(dealt("JH 7S 8S 9S TS", "KH QH 7H 7D 8D", "AC"), "stand, JH")
    with pytest.raises(IllegalActionError) as caught:
        game.apply("play 7H")
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert str(error) == "You must win the trick if you can: play Q♥ or K♥"
        assert (error.code, error.cards) == ("must_win", cards("KH QH"))
    barred = {str(card): error.code for card, error in barred_cards(game.view(1)).items()}
    assert barred == {"7H": "must_win", "7D": "must_follow", "8D": "must_follow"}
    assert barred_cards(game.view(0)) == {}
    assert str(IllegalActionError("must_win")) == "You must win the trick if you can"


def test_printing_a_game_shows_no_hand():
    game = Game.new().deal(PACK)
    assert not any(str(card) in repr((game, game.deals)) for card in PACK[:10])


def test_seeded_packs_repeat_and_leave_the_global_generator_alone():
    before = random.getstate()
    assert shuffled_pack(0) == shuffled_pack(0) != shuffled_pack(1)
    assert shuffled_pack() != shuffled_pack()
    assert set(shuffled_pack(0)) == set(PACK)
    assert random.getstate() == before


def test_every_card_is_turned_about_as_often():
    rng = random.Random(0)
    turned = [shuffled_pack(rng)[10] for _ in range(3200)]
    chi_square = sum((turned.count(card) - 100) ** 2 / 100 for card in PACK)
    assert chi_square < 61.1  # The 99.9th percentile for 31 degrees of freedom.


def test_a_seeded_game_is_the_same_with_another_played_in_between():
    class Interrupted:
        def __init__(self, seed):
            self.bot = bots.create("random", seed)

        def choose(self, view):
            if not view.history:
                bots.play_game([bots.create("random", 9)] * 2, seed=9)
            return self.bot.choose(view)

    alone = bots.play_game([bots.create("random", 0), bots.create("random", 1)], seed=0)
    assert bots.play_game([Interrupted(0), Interrupted(1)], seed=0) == alone


def test_the_rules_records_and_simple_bots_load_nothing_third_party():
    script = """
import sys
before = set(sys.modules)
import ecarte, ecarte.record, ecarte.bots as bots
bots.play_game([bots.create("book"), bots.create("novice")])
print(*{name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["ecarte"]
