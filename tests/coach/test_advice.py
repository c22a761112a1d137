import json
import math
import statistics
import sys

import numpy as np
import pytest

from ecarte import CLASSIC, HOUSE, Game, Rules
from ecarte.coach import Estimate, advise, position
from ecarte.coach.advice import advice_from
from ecarte.coach.figures import THRESHOLDS, mark_for, measured
from ecarte.engine.search import Worlds
from tests.support import MIXES, random_states

QUICK = 0.1


def classic(hand, moves="", **given):
    return position(hand, "8H", moves=moves, rules=CLASSIC, **given)


@pytest.mark.parametrize(
    ("view", "sound", "blunder"),
    [
        (classic("7S 8S 7D 8D 7C", scores=(3, 3)), "propose", "stand"),
        (classic("KH QH JH 7S 8D", "propose, accept"), "discard 7S 8D", "discard KH QH JH"),
        (classic("KH 7S 8S 7D 7C", "stand", scores=(4, 4)), "announce", "play 7S"),
        (classic("QH JH AH KS KD", "propose", you_dealt=True, scores=(4, 4)), "refuse", "accept"),
        (
            position("7H KC", "8H", moves="stand KS 7S 8S QS KD 7D JD", scores=(4, 3)),
            "play 7H",
            "play KC",
        ),
    ],
    ids=["stand on nothing", "throw trumps", "forget the king", "give cards", "fail to trump"],
)
def test_plain_blunders_are_flagged_and_sound_choices_are_not(view, sound, blunder):
    advice = advise(view, blunder, effort=QUICK)
    assert advice.choice(sound).mark is None
    assert advice.choice(blunder).mark == "blunder"


@pytest.mark.parametrize("rules", [*MIXES, Rules(1, "king"), Rules(11)], ids=str)
def test_every_legal_action_is_ranked_and_explained(rules):
    games = [game for game in random_states(rules, 3) if game.turn is not None]
    for view in (game.view(game.turn) for game in games[:8]):
        advice = advise(view, effort=0.005)
        assert {choice.action for choice in advice.choices} == set(view.legal_actions)
        chances = [choice.chance.value for choice in advice.choices]
        assert chances == sorted(chances, reverse=True)
        for choice in advice.choices:
            assert 0 <= choice.chance.value <= 1
            assert choice.chance.value == pytest.approx(
                max(0, chances[0] - choice.loss.value), abs=2e-5
            )
            assert advice.explain(choice.action).endswith(".")
        assert advice_from(view, json.loads(json.dumps(advice.to_dict()))) == advice


def test_cards_of_equal_worth_earn_no_mark():
    advice = advise(classic("KS QS JS 7H 7D", "stand"), effort=QUICK)
    assert [advice.choice(f"play {card}").mark for card in ("KS", "QS", "JS")] == [None] * 3


def test_a_loss_inside_the_noise_earns_no_mark():
    for mark, least in THRESHOLDS.items():
        assert mark_for(Estimate(least, least / 4)) == mark
        assert mark_for(Estimate(least, least / 2)) is None
        assert mark_for(Estimate(least * 0.99, 0)) != mark


def test_a_few_deals_that_agree_are_no_proof():
    states, losses = np.zeros((1000, 1), np.int64), np.full(1000, 0.2)
    even, lopsided = np.ones(1000), np.r_[1, 1, np.full(998, 1e-6)]
    assert mark_for(measured(Worlds(states, even), losses)) == "blunder"
    assert mark_for(measured(Worlds(states, lopsided), losses)) is None


def test_the_stated_error_is_the_real_spread():
    view = classic("7S 8S 7D 8D 7C")
    runs = [advise(view, seed=seed, effort=0.01).choice("stand") for seed in range(60)]
    for figures in [run.chance for run in runs], [run.loss for run in runs]:
        stated = math.sqrt(statistics.fmean(figure.error**2 for figure in figures))
        assert 0.7 < statistics.stdev(figure.value for figure in figures) / stated < 1.4


def test_the_best_of_many_noisy_choices_does_not_flatter_itself():
    view = classic("QS JS QD JD QC", "propose, accept")
    truth = advise(view, effort=0.4).best.chance
    rough = [advise(view, seed=seed, effort=0.01).best.chance.value for seed in range(16)]
    error = math.hypot(truth.error, statistics.stdev(rough) / math.sqrt(len(rough)))
    assert statistics.fmean(rough) < truth.value + 3 * error


def test_a_seed_repeats_its_figures_and_another_does_not():
    view = classic("7H KC QC JC 7S")
    first, again, other = (advise(view, seed=seed, effort=QUICK) for seed in (1, 1, 2))
    assert first == again != other


def test_the_facts_are_those_of_the_cards():
    advice = advise(classic("7S 8S 7D 8D 7C"), effort=0.3)
    king = advice.opponent_king
    assert king.value == pytest.approx(5 / 26, abs=4 * king.error)

    advice = advise(classic("7S 8S 7D 8D 7C", "propose, accept"), effort=QUICK)
    in_stock = 1 - advice.opponent_king.value
    drawn = advice.best.facts["king_drawn"].value
    assert drawn == pytest.approx(in_stock * len(advice.best.action.cards) / 21, abs=1e-4)

    advice = advise(classic("KH QH JH AH TH", "stand"), effort=QUICK)
    assert advice.opponent_king is None
    assert advice.best.facts["point"].value == advice.best.facts["vole"].value == 1


def test_a_vole_that_is_worth_nothing_is_not_quoted():
    standing = advise(classic("QH JH AH KS KD"), effort=QUICK).choice("stand").facts
    assert "vole" in standing
    assert "vole_against" not in standing  # The dealer is doubled.
    assert "vole" not in advise(classic("QH JH AH KS KD", scores=(4, 0)), effort=QUICK).best.facts


def test_reasons_name_what_differs():
    advice = advise(classic("7S 8S 7D 8D 7C"), effort=QUICK)
    reasons = {reason.code: reason for reason in advice.reasons("stand")}
    assert reasons["doubles_opponent"].favours
    assert reasons["point"].best == advice.best.facts["point"]
    assert reasons["point"].rival == advice.choice("stand").facts["point"]
    assert "Standing makes three tricks worth 2 to your opponent." in advice.explain()
    assert f"take the point {reasons['point'].best.value:.0%}" in advice.explain()

    advice = advise(classic("KH 7S 8S 7D 7C", "stand"), effort=QUICK)
    assert advice.reasons("play 7S")[0].code == "scores_king"
    assert advise(classic("KH QH JH AH TH", "stand, announce")).reasons()[0].code == "equal"


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: advise(Game.new(HOUSE).view(0)), "not this seat's turn"),
        (lambda: advise(Game.new(HOUSE)), "View, not Game"),
        (lambda: advise(classic("7S 8S 7D 8D 7C"), "accept"), "not among the choices"),
        (lambda: advise(classic("7S 8S 7D 8D 7C"), effort=0), "effort must be"),
    ],
)
def test_a_bad_question_is_refused(call, words):
    with pytest.raises(ValueError, match=words):
        call()


def test_without_numba_the_coach_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    with pytest.raises(ValueError, match="The coach needs Numba"):
        advise(classic("7S 8S 7D 8D 7C"))
