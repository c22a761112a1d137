"""An untrained linear policy in seat 0 plays random choices in seat 1, at 256 tables."""

import numpy as np

from ecarte.envs import ACTION_COUNT, OBSERVATION_SIZE
from ecarte.envs.batch import BatchEnv

weights = np.random.default_rng(1).standard_normal((OBSERVATION_SIZE, ACTION_COUNT), np.float32)
env = BatchEnv(256, "classic", seed=1)
step = env.reset()
games = wins = 0
for _ in range(200):
    best = np.where(step.masks, step.observations @ weights, -np.inf).argmax(axis=1)
    step = env.step(np.where(step.seats == 0, best, env.random_actions()))
    games += step.done.sum()
    wins += (step.rewards[:, 0] > 0).sum()
print(f"Seat 0 won {wins} of {games} games")
