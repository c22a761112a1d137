"""The measurements agree with games that are simply played and counted; and the command."""

import json

import numpy as np
import pytest

from ecarte.core.rules import CLASSIC, HOUSE, Rules
from ecarte.engine import kernel as k
from ecarte.engine import network
from ecarte.research.strategy import book_hands, losses, publish, scores, shipped, wording
from ecarte.research.strategy.lab import Lab
from ecarte.research.strategy.study import study
from tests.cli.conftest import ecarte as ecarte


def games_won(lab, states, player):
    """The share of whole games that seat 0 wins, and its error."""
    while (going := np.flatnonzero(lab.deal(states)[:, k.PHASE] != k.OVER)).size:
        turns = lab.consult(states[going], 5)
        moves = np.where(turns.states[:, k.TURN] == 0, player(turns), turns.chosen)
        states[going] = lab.after(turns.states, moves)
    return (states[:, k.SCORE] >= lab.rules.target).mean(), 0.5 / len(states) ** 0.5


def agrees(figure, value, error):
    return abs(figure["value"] - value) < 4 * np.hypot(figure["error"], error)


def test_chances_and_their_errors_in_a_game_small_enough_to_work_out():
    # The dealer wins at once half the time; otherwise the other deals, and wins 60% of the time.
    chances, covariance = scores.solve(np.array([0.5, 0.6]), np.array([[0, 0.5], [0, 0]]), 100)
    assert chances == pytest.approx([0.7, 0.6])
    assert covariance.diagonal() == pytest.approx([0.09 / 100 + 0.25 * 0.24 / 100, 0.24 / 100])


def test_the_score_table_agrees_with_whole_games():
    lab = Lab(HOUSE, network.shipped(), seed=2)
    found = scores.study_scores(lab, 1000)
    counted = games_won(lab, lab.due(3000, (1, 3)), lambda turns: turns.chosen)
    assert agrees(found.chances[1][3], *counted)
    worth = found.chances[1][3]["value"] - (1 - found.chances[3][1]["value"])
    assert found.deal_worth[1][3]["value"] == pytest.approx(worth, abs=1e-4)


def test_a_loss_is_the_games_that_are_really_lost():
    def stands_on_anything_and_plays_badly(turns):
        worst = np.where(turns.moves == k.NONE, np.inf, turns.scores).argmin(axis=1)
        moves = turns.moves[np.arange(len(worst)), worst]
        return np.where(turns.states[:, k.PHASE] < k.DISCARDING, turns.moves[:, 1], moves)

    lab = Lab(CLASSIC, network.shipped(), seed=3)
    loss = losses.whole_loss(lab, stands_on_anything_and_plays_badly, 3000)
    states = lab.due(4000)
    states[::2, k.DEALER] = 1
    won, error = games_won(lab, states, stands_on_anything_and_plays_badly)
    assert won < 0.4
    assert agrees(loss["all"], 0.5 - won, error)
    assert loss["discard"]["value"] == 0
    assert losses.whole_loss(lab, lambda turns: turns.chosen, 100)["all"]["value"] == 0


def test_the_loss_from_first_decisions_agrees_with_whole_games():
    def never_exchanges_first(turns):
        s = turns.states
        first = (s[:, k.PHASE] < k.DISCARDING) & (s[:, k.EXCHANGES] == 0)
        return np.where(first, turns.moves[:, 1], turns.chosen)

    lab = Lab(CLASSIC, network.shipped(), seed=4)
    rules = {"always": lambda _, seen: np.ones_like(seen.dealing)}
    loss = losses.first_losses(lab, rules, scores.study_scores(lab, 200).visits, 10_000)["always"]
    whole = losses.whole_loss(lab, never_exchanges_first, 2000)["all"]
    assert loss["both"]["value"] > 0.05
    assert agrees(loss["both"], whole["value"], whole["error"])


def test_a_book_that_stood_on_rubbish_would_be_wrong_and_so_would_one_that_passed_a_good_hand():
    lab = Lab(CLASSIC, network.shipped(), seed=5)
    rubbish = book_hands.try_hand(lab, "stand", 0, ["87", "87", "7"], ["foster"], 1000)
    good = book_hands.try_hand(lab, "refuse", 2, ["K", "K", "Q"], [], 2000)
    assert (rubbish["verdict"], good["verdict"]) == ("wrong", "wrong")
    assert rubbish["gain"]["value"] < 0 < good["gain"]["value"]


def test_a_study_repeats_and_serves_any_target():
    rules = Rules.parse("house target=1")
    first, again = (study(rules, network.shipped(), effort=0.002) for _ in range(2))
    assert json.dumps(first, allow_nan=False) == json.dumps(again)
    assert first["chances"][0][0]["value"] > 7 / 8  # Any turn-up but an ace wins at once.


@pytest.mark.parametrize("name", ["house", "classic"])
def test_the_command_shows_the_shipped_card(ecarte, name):
    ready = shipped()["presets"][name]
    status, out, _ = ecarte("strategy", "--rules", name, encoding="ascii")
    assert status == 0
    for heading, sentence in wording.card_lines(ready):
        assert f"{heading} {sentence}" in " ".join(out.split())
    assert json.loads(ecarte("strategy", "--rules", name, "--json").out) == ready


def test_the_command_works_out_a_card_for_other_rules(ecarte, monkeypatch):
    monkeypatch.setattr("ecarte.cli.strategy._QUICK_EFFORT", 0.002)
    status, out, _ = ecarte("strategy", "--rules", "classic target=7")
    assert status == 0
    assert "If you have 6, never exchange" in out


def test_the_command_regenerates_everything_into_a_folder(ecarte, monkeypatch, tmp_path):
    monkeypatch.setattr(publish, "study", lambda *a, **options: study(*a, effort=0.003, **options))
    status, out, _ = ecarte("strategy", "--regenerate", "--into", tmp_path / "new")
    assert (status, out.count("Wrote")) == (0, 6)
    written = json.loads((tmp_path / "new" / "strategy.json").read_text())
    assert written["presets"]["classic"].keys() == shipped()["presets"]["classic"].keys()
    assert "150 games" in (tmp_path / "new" / "strategy.md").read_text("utf-8")
    chart = (tmp_path / "new" / "images" / "strategy-deal.svg").read_text("utf-8")
    assert f"{100 * written['presets']['house']['deal_worth'][4][4]['value']:+.1f}" in chart


def test_regenerating_outside_a_clone_asks_where(ecarte, monkeypatch, tmp_path):
    monkeypatch.setattr(publish, "_DOCS", tmp_path)
    status, _, err = ecarte("strategy", "--regenerate")
    assert status == 1
    assert "--into FOLDER" in err


@pytest.mark.parametrize("args", [("--into", "there"), ("--regenerate", "--json")])
def test_options_that_do_not_go_together(ecarte, args):
    assert ecarte("strategy", *args).status == 2
