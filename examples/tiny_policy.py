"""A linear policy learns `classic` against `expert` by REINFORCE, with NumPy alone.

`python tiny_policy.py` trains it and writes tiny.npy. It is then the bot `tiny_policy:Linear`.
"""

import numpy as np

from ecarte.envs import ACTION_COUNT, OBSERVATION_SIZE
from ecarte.envs.batch import BatchEnv


def softmax(scores, masks):
    scores = np.where(masks, scores, -np.inf)
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    return weights / weights.sum(axis=1, keepdims=True)


class Linear:
    def __init__(self, path="tiny.npy"):
        self.weights = np.load(path)

    def __call__(self, observations, masks):
        return softmax(observations @ self.weights, masks)


def train(rounds=200, tables=512, seed=1):
    rng = np.random.default_rng(seed)
    weights = np.zeros((OBSERVATION_SIZE, ACTION_COUNT), np.float32)
    env = BatchEnv(tables, "classic", one_deal=True, seed=seed, opponent="expert")
    for _ in range(rounds):  # One deal at each table.
        step, playing, points, moves = env.reset(), np.ones(tables, bool), np.zeros(tables), []
        while playing.any():
            shares = softmax(step.observations @ weights, step.masks)
            actions = np.where(shares, shares / rng.exponential(size=shares.shape), -1).argmax(1)
            shares[np.arange(tables), actions] -= 1
            moves.append((playing.copy(), step.observations[playing], -shares[playing]))
            step = env.step(actions)
            points += playing * step.rewards[:, 0]
            playing &= ~step.done
        for where, observations, slopes in moves:
            advantages = (points - points.mean())[where, None].astype(np.float32)
            weights += 1.5 / tables * observations.T @ (slopes * advantages)
    return weights


if __name__ == "__main__":
    np.save("tiny.npy", train())
