"""The benchmark that judges `master` against other bots must imagine their hands fairly."""

import importlib
import random
from collections import Counter
from pathlib import Path

import pytest

from ecarte import HOUSE, PACK, bots
from tests.support import after, dealt


@pytest.fixture
def overrulings(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    return importlib.import_module("overrulings")


def test_the_walk_visits_every_last_card_that_fits_equally_often(overrulings):
    book = bots.create("book", 1)
    game = after(dealt("QH JH 9H AS 8C", "7S 8S 9C 9D 8D", "7H", rules=HOUSE), "stand")
    while len(game.view(0).hand) > 1:
        game = after(game, str(book.choose(game.view(game.turn))).removeprefix("play "))
    (last,), pack = game.view(0).hand, game.deals[-1].pack

    def with_last(card):
        return [{last: card, card: last}.get(each, each) for each in pack]

    unseen = [last, *(card for card in PACK if pack.index(card) > 10)]
    fitting = {card for card in unseen if overrulings.replay(game, with_last(card), 1, book)}
    twins = list(overrulings.lookalikes(game, 1, "book", 1, random.Random(1)))
    visits = Counter(twin.view(0).hand[0] for twin in twins)

    assert all(twin.view(1) == game.view(1) for twin in twins)
    assert 1 < len(fitting) < len(unseen)
    assert set(visits) == fitting
    assert max(visits.values()) < 2 * len(twins) / len(fitting)


def test_the_walk_agrees_with_plain_rejection_after_an_exchange(overrulings):
    book, rng = bots.create("book", 1), random.Random(2)
    game = after(dealt("KH QS 7C 8D 9C", "7S 8S 9S TC 9D", "7H", rules=HOUSE), "propose, accept")
    game = game.apply(book.choose(game.view(0)))
    pack = game.deals[-1].pack
    hidden = [card for card in pack if card not in (*game.view(1).hand, game.view(1).turn_up)]

    def shuffled():
        swaps = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        return overrulings.replay(game, [swaps.get(card, card) for card in pack], 1, book)

    def mean_kings_and_trumps(twins):
        hands = [twin.view(0).hand for twin in twins if twin]
        good = [card for card in hidden if str(card)[0] == "K" or str(card)[1] == "H"]
        return sum(card in good for hand in hands for card in hand) / len(hands)

    walked = list(overrulings.lookalikes(game, 1, "book", 1, rng))
    assert all(twin.view(1) == game.view(1) for twin in walked)
    drawn = mean_kings_and_trumps(shuffled() for _ in range(1500))
    assert mean_kings_and_trumps(walked) == pytest.approx(drawn, abs=0.15)
    assert drawn > 5 * 10 / len(hidden) + 0.3  # He kept the good ones.
