"""Many games at once on the compiled kernel, with NumPy arrays in and out."""

from __future__ import annotations

import random
from operator import index
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ecarte.core import Rules
from ecarte.dealing import derive_seed, fresh_seed
from ecarte.engine import bridge
from ecarte.envs import tables as _tables
from ecarte.envs.episode import as_rules
from ecarte.policies import ACTION_COUNT, OBSERVATION_SIZE

__all__ = ["BatchEnv", "Step"]


class Step(NamedTuple):
    """One row for each table. The arrays are new each time, so they may be kept or changed."""

    observations: NDArray[np.int8]
    """Of the seat to act."""
    masks: NDArray[np.int8]
    seats: NDArray[np.int64]
    """The seat to act."""
    rewards: NDArray[np.float32]
    """Two to a table, by seat: 0 unless `done`."""
    done: NDArray[np.bool_]
    """Where the action ended an episode. There the first three are already of the next."""


class BatchEnv:
    """`size` tables that each take one action a step, and start a new episode when one ends."""

    def __init__(
        self,
        size: int,
        rules: Rules | str = "house",
        *,
        one_deal: bool = False,
        seed: int | None = None,
    ) -> None:
        if not isinstance(size, int | np.integer) or size < 1:
            raise ValueError(f"A batch has at least 1 table, not {size!r}")
        state = bridge.new_state(as_rules(rules))
        self._one_deal = bool(one_deal)
        self._tables = np.zeros((size, _tables.FIELDS), np.int64)
        self._tables[:, : len(state)] = state
        self._seeded = seed is not None
        self._seed(0 if seed is None else seed)
        self._started = False

    def reset(self, seed: int | None = None) -> Step:
        """Start a new episode at every table. Without a seed, the last one given carries on."""
        if seed is not None:
            self._seeded = True
            self._seed(seed)
        elif not self._seeded:  # Only now, so that copies of one environment differ.
            self._seed(fresh_seed())
        _tables.start(self._tables, self._shuffles.getrandbits(63))
        self._started = True
        return self._observed(*self._no_results())

    def step(self, actions: ArrayLike) -> Step:
        """Take one action at each table. If any is illegal this raises, and no table moves."""
        self._check_started()
        numbers = np.asarray(actions)
        if numbers.shape != (len(self._tables),) or numbers.dtype.kind not in "iu":
            raise ValueError(
                f"Give {len(self._tables)} whole numbers, one for each table, "
                f"not {numbers.dtype} in the shape {numbers.shape}"
            )
        rewards, done = self._no_results()
        table = _tables.step(self._tables, numbers.astype(np.int64), self._one_deal, rewards, done)
        if table >= 0:
            legal = np.flatnonzero(self._observed(rewards, done).masks[table]).tolist()
            raise ValueError(
                f"Action {numbers[table]} is illegal at table {table}, which allows {legal}. "
                "No table has moved."
            )
        return self._observed(rewards, done)

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each table, each as likely. Asking does not change the cards."""
        self._check_started()
        numbers = np.empty(len(self._tables), np.int64)
        _tables.choose_at_random(self._tables, self._choices.getrandbits(63), numbers)
        return numbers

    def _seed(self, seed: int) -> None:
        self._shuffles = random.Random(derive_seed(index(seed), "shuffles"))
        self._choices = random.Random(derive_seed(index(seed), "choices"))

    def _check_started(self) -> None:
        if not self._started:
            raise ValueError("No cards are dealt yet: call reset first")

    def _no_results(self) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        return np.zeros((len(self._tables), 2), np.float32), np.zeros(len(self._tables), np.bool_)

    def _observed(self, rewards: NDArray[np.float32], done: NDArray[np.bool_]) -> Step:
        size = len(self._tables)
        observations = np.zeros((size, OBSERVATION_SIZE), np.int8)
        masks = np.zeros((size, ACTION_COUNT), np.int8)
        seats = np.empty(size, np.int64)
        _tables.observe(self._tables, observations, masks, seats)
        return Step(observations, masks, seats, rewards, done)
