"""OpenSpiel's ISMCTS plays a few deals against random play. Needs the `openspiel` extra."""

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import ecarte.envs.openspiel  # noqa: F401 (it registers python_ecarte)

game = pyspiel.load_game("python_ecarte", {"rules": "classic", "one_deal": True})
rng = np.random.RandomState(1)

playouts = mcts.RandomRolloutEvaluator(random_state=rng)
searcher = ismcts.ISMCTSBot(game, playouts, uct_c=2.0, max_simulations=50, random_state=rng)
# Without a seeded resampler, no two runs are alike.
sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
searcher.set_resampler(lambda state, player: state.resample_from_infostate(player, sampler))

players = [searcher, pyspiel.make_uniform_random_bot(1, 1)]
for deal in range(1, 4):
    points, _ = pyspiel.evaluate_bots(game.new_initial_state(), players, seed=deal)
    print(f"Deal {deal}: ISMCTS {points:+.0f}")
