"""What the bots that need only the standard library have in common, and how they rank."""

import random

import numpy as np
import pytest

from ecarte import CLASSIC, HOUSE, PACK, Action, Game, Rank, bots, shuffled_pack
from tests.support import EVERY_RULES, MIXES, random_states, with_unseen_swapped

each_bot = pytest.mark.parametrize("name", ["random", "novice", "book"])


class FirstTimer:
    """Has read the rules once: changes two or more small cards, leads his best, wins if he can."""

    def __init__(self, seed):
        pass

    def choose(self, view):
        trumps, legal = view.turn_up.suit, view.legal_actions
        hand = sorted(view.hand, key=lambda card: (card.suit is trumps, card.rank))
        small = [card for card in hand if card.suit is not trumps and card.rank < Rank.JACK]
        if view.phase == "discard":
            return Action("discard", tuple(small[: view.stock_size]))
        if view.phase != "play":
            return legal[len(small) < 2]
        if legal[0].kind == "announce":
            return legal[0]
        allowed = [card for card in hand if Action("play", (card,)) in legal]
        ruffs = [card for card in allowed if card.suit is trumps]
        return Action("play", ((ruffs or allowed)[0] if view.lead else allowed[-1],))


def share(first, second, rules, pairs):
    """The first player's share of duplicate games."""

    def make(name, seed):
        return FirstTimer(seed) if name == "first-timer" else bots.create(name, seed)

    won = 0
    for seed in range(pairs):
        for seat in (0, 1):
            players = [make(first, seed), make(second, -seed - 1)]
            won += bots.play_game(players[:: 1 - 2 * seat], rules, seed).winner == seat
    return won / (2 * pairs)


@each_bot
def test_every_choice_is_legal_wherever_the_game_has_gone(name):
    bot, before = bots.create(name, 0), random.getstate()
    for seed, rules in list(enumerate(EVERY_RULES))[::2]:
        for game in random_states(rules, seed, exchanging=(0.5, 0.93)[seed % 4 == 0]):
            if game.turn is not None:
                view = game.view(game.turn)
                assert bot.choose(view) in view.legal_actions
    assert random.getstate() == before


@each_bot
def test_a_seeded_choice_does_not_depend_on_unseen_cards(name):
    for rules in MIXES[::3]:
        for step, game in enumerate(random_states(rules, 7)):
            if (seat := game.turn) is not None:
                twins = game, with_unseen_swapped(game, seat, step)
                assert len({bots.create(name, step).choose(g.view(seat)) for g in twins}) == 1


@each_bot
def test_out_of_turn_there_is_nothing_to_choose(name):
    for game in (Game.new(), Game.new().deal(PACK)):
        with pytest.raises(ValueError, match="not its turn"):
            bots.create(name, 0).choose(game.view(0))


@pytest.mark.parametrize("rules", [HOUSE, CLASSIC], ids=str)
@pytest.mark.parametrize(
    ("stronger", "weaker", "least"),
    [("book", "novice", 0.62), ("first-timer", "novice", 0.52), ("novice", "random", 0.55)],
)
def test_the_ladder(stronger, weaker, least, rules):
    assert share(stronger, weaker, rules, 120) > least


def test_the_novice_never_throws_away_a_trump_or_a_court_card():
    discards = 0
    for seed in range(30):
        game = bots.play_game([bots.create("novice", seed)] * 2, seed=seed)
        for deal in game.deals:
            for card in (card for move in deal.moves if move.exchanged for card in move.cards):
                discards += 1
                assert card.suit is not deal.turn_up.suit
                assert card.rank < Rank.JACK
    assert discards


def test_your_own_bot_is_built_from_its_import_path(tmp_path, monkeypatch):
    source = "class Mine:\n  def __init__(self, seed): self.seed = seed\n  def choose(self, v): ..."
    (tmp_path / "my_own_bot.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    assert bots.create("my_own_bot:Mine", seed=0).seed == 0


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("wizard", "no bot called"),
        ("no_such_module:Bot", "No module"),
        ("json:Bot", "no attribute"),
        ("mine.py:Bot", "without .py"),
        ("./folder/mine:Bot", "dots for slashes"),
    ],
)
def test_a_bot_that_cannot_be_found_says_why(name, cause):
    with pytest.raises(ValueError, match=cause):
        bots.create(name)


@pytest.mark.parametrize("player", ["book", FirstTimer, None])
def test_a_game_is_played_by_bots_not_by_their_names_or_classes(player):
    with pytest.raises(ValueError, match="Expected a bot"):
        bots.play_game([bots.create("book"), player])


def test_numpy_integers_serve_as_seeds():
    def played(seed):
        return shuffled_pack(seed), bots.play_game([bots.create("random", seed)] * 2, seed=seed)

    assert played(np.int64(3)) == played(3)
