"""The baseline: sb3-contrib's MaskablePPO learns `classic` against `expert`.

`python ppo.py` trains it and writes ppo.zip. It is then the bot `ppo:Agent,path=ppo.zip`.
Needs sb3-contrib.
"""

import argparse

import numpy as np
import torch
from gymnasium import spaces
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv, VecMonitor

from ecarte.envs import ACTION_COUNT, OBSERVATION_SIZE
from ecarte.envs.batch import BatchEnv


class Agent:
    """A trained model as a policy."""

    def __init__(self, path: str = "ppo.zip") -> None:
        self.network = MaskablePPO.load(path, device="cpu").policy

    @torch.no_grad()
    def __call__(self, observations: np.ndarray, masks: np.ndarray) -> np.ndarray:
        hidden = self.network.mlp_extractor.forward_actor(torch.from_numpy(observations).float())
        logits = self.network.action_net(hidden)
        return logits.masked_fill(torch.from_numpy(masks == 0), -torch.inf).softmax(dim=1).numpy()


class Tables(VecEnv):
    """The batch environment as Stable-Baselines3 wants it."""

    render_mode = None

    def __init__(self, size: int, **options) -> None:
        self.batch = BatchEnv(size, **options)
        seen = spaces.Box(0, 1, (OBSERVATION_SIZE,), np.int8)
        super().__init__(size, seen, spaces.Discrete(ACTION_COUNT))

    def reset(self):
        self.last = self.batch.reset()
        return self.last.observations

    def step_async(self, actions):
        self.last = self.batch.step(actions)

    def step_wait(self):
        infos = [{} for _ in range(self.num_envs)]
        return self.last.observations, self.last.rewards[:, 0], self.last.done, infos

    def action_masks(self):
        return self.last.masks == 1

    def get_attr(self, name, indices=None):
        return [getattr(self, name)] * self.num_envs

    def env_method(self, name, *args, indices=None):
        return getattr(self, name)(*args)

    def env_is_wrapped(self, wrapper, indices=None):
        return [False] * self.num_envs

    set_attr = close = lambda *_: None


def train(steps: int, seed: int, path: str) -> None:
    torch.set_num_threads(1)  # More change how sums round, and so the whole run.
    torch.distributions.Distribution.set_default_validate_args(False)  # The checks are slow.
    # Points for each deal say far more than one result for a whole game.
    tables = Tables(512, rules="classic", opponent="expert", one_deal=True, seed=seed)
    model = MaskablePPO(
        "MlpPolicy",
        VecMonitor(tables),
        learning_rate=lambda remaining: 2e-3 * remaining,
        n_steps=32,
        batch_size=1024,
        n_epochs=2,
        gamma=1.0,
        gae_lambda=0.8,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
        stats_window_size=5000,
        seed=seed,
        device="cpu",
        verbose=1,
    )
    model.learn(steps, log_interval=10)
    model.save(path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=7_500_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", default="ppo.zip")
    arguments = parser.parse_args()
    train(arguments.steps, arguments.seed, arguments.output)
