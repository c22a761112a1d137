"""The training loop, with its schedule and checkpoints."""

import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

import numpy as np

from ecarte._dealing import derive_seed
from ecarte.engine import network
from ecarte.engine.features import INPUTS, OUTPUTS
from ecarte.engine.playout import new_desk
from ecarte.engine.training import learner, selfplay
from ecarte.engine.training.score_table import fit_table, new_endings

_BATCH = 4096
_RATE = 8e-3
_WARM_UP_STEPS = 20
_EXPLORING = selfplay.Exploring(
    reach=0.6, floor=0.03, exchange_share=0.5, tremble=0.01, wild_deals=0.1
)
_FIRST_TEMPERATURES, _LAST_TEMPERATURES = np.array([0.05, 0.1]), np.array([0.025, 0.05])
_ROUNDS_PER_TABLE = 100
_DEALS_PER_TABLE_DEAL = 10
"""For each ten deals of training, one more is played at the end to fix the score table."""
_CHECKPOINT_SECONDS = 60


class Training:
    """A run kept in a folder. If the folder holds a checkpoint, it goes on from there."""

    def __init__(self, folder: Path, seed: int) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.weights_path = folder / "weights.npz"
        self._checkpoint = folder / "checkpoint.npz"
        rng = np.random.default_rng(derive_seed(seed, "weights"))
        self._learners = [learner.new_learner(rng) for _ in range(2)]
        self._seed, self.deals, self._rounds = derive_seed(seed, "deals"), 0, 0
        self._steps = np.zeros(2, np.int64)
        self._endings = new_endings()
        if self._checkpoint.exists():
            self._restore()

        shapes = [(2, inputs + 1, outputs) for inputs, outputs in pairwise(learner.WIDTHS)]
        first, second, third, last = (network.aligned(np.zeros(s, np.uint16)) for s in shapes)
        temperatures, table = _LAST_TEMPERATURES.astype(np.float32), fit_table(self._endings)
        self._network = network.Network(first, second, third, last, temperatures, table)
        for which in range(2):
            self._publish(which)

    def run(self, deals: int, progress: Callable[[int], None]) -> None:
        """Train until `deals` have been played in all. The learning rate falls to 0 by then."""
        lessons, notes, desk = selfplay.new_lessons(_BATCH), selfplay.new_notes(), new_desk()
        saved = time.monotonic()
        try:
            while self.deals < deals:
                left = 1 - self.deals / deals
                self._network.temperatures[:] = _LAST_TEMPERATURES + left * (
                    _FIRST_TEMPERATURES - _LAST_TEMPERATURES
                )
                self._rounds += 1
                seed = derive_seed(self._seed, self._rounds)
                self.deals += selfplay.gather(
                    seed, _BATCH, self._network, _EXPLORING, desk, notes, lessons, self._endings
                )
                for which in np.flatnonzero(lessons.size >= _BATCH):
                    self._study(lessons, int(which), left)
                if self._rounds % _ROUNDS_PER_TABLE == 0:
                    self._network.table[:] = fit_table(self._endings)
                    self._endings *= 0.9
                if time.monotonic() > saved + _CHECKPOINT_SECONDS:
                    self._save()
                    saved = time.monotonic()
                progress(min(self.deals, deals))
            self._fix_table(deals // _DEALS_PER_TABLE_DEAL)
        finally:
            self._save()

    def _study(self, lessons: selfplay.Lessons, which: int, left: float) -> None:
        inputs = np.empty((_BATCH, INPUTS), np.float32)
        contrasts = np.empty((_BATCH, selfplay.RIVALS, OUTPUTS), np.float32)
        sparse = lessons.active[which], lessons.stakes[which], lessons.masks[which]
        selfplay.spread(*sparse, inputs, contrasts)
        self._steps[which] += 1
        step = int(self._steps[which])
        rate = _RATE * left * min(1, step / _WARM_UP_STEPS)
        memory = min(1 + step / 30, 50.0)
        batch = inputs, contrasts, lessons.gains[which, :_BATCH]
        self._learners[which] = learner.learn(self._learners[which], batch, rate, memory)
        self._publish(which)
        lessons.size[which] = 0

    def _publish(self, which: int) -> None:
        layers = learner.playing_layers(self._learners[which])
        for playing, layer in zip(self._network[:4], layers, strict=True):
            playing[which] = network.halved(layer)

    def _fix_table(self, deals: int) -> None:
        self._network.temperatures[:] = _LAST_TEMPERATURES
        state, desk, chunk = selfplay.new_notes().deal, new_desk(), 50_000
        for start in range(0, deals, chunk):  # In pieces, so that Ctrl-C is heard.
            seed, size = derive_seed(self._seed, "table", start), min(chunk, deals - start)
            selfplay.count_endings(seed, size, self._network, desk, state, self._endings)
        self._network.table[:] = fit_table(self._endings)

    def _save(self) -> None:
        # Written aside and then renamed, so that a crash leaves the last checkpoint whole.
        aside = self._checkpoint.with_suffix(".part")
        counters = np.array([self._seed, self.deals, self._rounds, *self._steps], np.int64)
        with aside.open("wb") as file:
            np.savez(file, counters, self._endings, *learner.arrays_of(self._learners))
        aside.replace(self._checkpoint)
        network.save(self._network, aside)
        aside.replace(self.weights_path)

    def _restore(self) -> None:
        try:
            with np.load(self._checkpoint, allow_pickle=False) as file:
                counters, self._endings, *arrays = (file[f"arr_{i}"] for i in range(len(file)))
            if [a.shape for a in arrays] != [a.shape for a in learner.arrays_of(self._learners)]:
                raise ValueError("its networks have another shape")
        except Exception as error:  # NumPy and zipfile raise many kinds for a damaged file.
            raise ValueError(f"Cannot resume from {self._checkpoint}: {error}") from error
        self._seed, self.deals, self._rounds, *self._steps[:] = map(int, counters)
        self._learners = learner.with_arrays(self._learners, arrays)
