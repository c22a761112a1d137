"""A tiny run of the real training, and the score table's arithmetic."""

import numpy as np
import pytest

from ecarte import CLASSIC, bots
from ecarte.bots._expert import ExpertBot
from ecarte.engine import network
from ecarte.engine.training.run import Training
from ecarte.engine.training.score_table import fit_table, new_endings

CLASSIC_MIX, HOUSE_MIX = 3, 4


def interrupt_after(deals):
    def progress(done):
        if done >= deals:
            raise KeyboardInterrupt

    return progress


def test_a_tiny_run_stops_resumes_and_learns_to_beat_random_play(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        Training(tmp_path, seed=1).run(50_000, interrupt_after(10_000))
    stopped = network.load(tmp_path / "weights.npz")

    resumed = Training(tmp_path, seed=1)
    assert 10_000 <= resumed.deals < 50_000
    resumed.run(1, print)
    assert (network.load(resumed.weights_path).first == stopped.first).all()
    resumed.run(50_000, lambda done: None)

    trained = network.load(resumed.weights_path)
    players = [[ExpertBot(seed, trained), bots.create("random", seed)] for seed in range(200)]
    wins = sum(bots.play_game(pair, CLASSIC, seed).winner == 0 for seed, pair in enumerate(players))
    assert wins > 135


def test_a_damaged_checkpoint_is_refused_and_left_alone(tmp_path):
    (tmp_path / "checkpoint.npz").write_text("not a checkpoint")
    with pytest.raises(ValueError, match="Cannot resume"):
        Training(tmp_path, seed=1)
    assert (tmp_path / "checkpoint.npz").read_text() == "not a checkpoint"


def test_the_score_table_of_a_game_of_coin_tosses():
    endings = new_endings()
    endings[..., [1, 4]] = 1e9  # Each seat takes the point half of the time.
    table = fit_table(endings)
    assert table[CLASSIC_MIX, 1, 1] == pytest.approx(1 / 8 + 7 / 8 / 2)
    assert table[HOUSE_MIX, 1, 1] == pytest.approx(7 / 8 + 1 / 8 / 2)
    # Needing 2 against 1, the dealer must take the point; without the king he must also win next.
    next_deal = 1 - table[CLASSIC_MIX, 1, 1]
    assert table[CLASSIC_MIX, 2, 1] == pytest.approx(1 / 8 / 2 + 7 / 8 / 2 * next_deal)
    assert np.isfinite(table).all()
