"""The training loop. Self-play and learning run side by side, on every core."""

import os
import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np

from ecarte.dealing import derive_seed
from ecarte.engine import features, network, new_scratch
from ecarte.research.training import learner, selfplay
from ecarte.research.training.checkpoint import Checkpoint
from ecarte.research.training.lessons import Backlog, Batch, Lessons, new_lessons
from ecarte.research.training.score_table import Endings, fit_table, new_endings
from ecarte.research.training.stages import ALL_RULES, FIRST_STAGE_SHARE, OPTIONAL_TRUMPS, Stage
from ecarte.texts import InputError

_BATCH = 4096
_PARTS, _LESSONS_PER_PART = 12, 512
"""A round's self-play comes in small parts, so that it fills the cores around the learning."""
_ROUNDS_PER_FIT = 100
_DEALS_PER_TABLE_DEAL = 10
"""For each ten deals of the first stage, one more is played after it to fix the score table."""
_CHECKPOINT_SECONDS = 60


class Training:
    """A run kept in a folder. If the folder holds a checkpoint, it goes on from there."""

    def __init__(self, folder: Path, seed: int) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.weights_path = folder / "weights.npz"
        self._checkpoint_path = folder / "checkpoint.npz"
        rng = np.random.default_rng(derive_seed(seed, "weights"))
        learners = [learner.new_learner(rng) for _ in range(features.NETWORKS)]
        self._so_far = Checkpoint(derive_seed(seed, "deals"), learners, new_endings())
        if self._checkpoint_path.exists():
            self._so_far.restore(self._checkpoint_path)

        shapes = [
            (features.NETWORKS, inputs + 1, outputs) for inputs, outputs in pairwise(learner.WIDTHS)
        ]
        first, second, third, last = (network.aligned(np.zeros(s, np.uint16)) for s in shapes)
        temperatures, table = self._stage.temperatures(0), fit_table(self._so_far.endings)
        self._network = network.Network(first, second, third, last, temperatures, table)
        self._backlog = Backlog()
        self._publish()

    @property
    def deals(self) -> int:
        return self._so_far.deals

    @property
    def _stage(self) -> Stage:
        return OPTIONAL_TRUMPS if self._so_far.second_stage_from else ALL_RULES

    def run(self, deals: int, progress: Callable[[int], None]) -> None:
        """Train until `deals` have been played in all."""
        if 0 < self._so_far.second_stage_from < deals * FIRST_STAGE_SHARE:
            folder, first = str(self.weights_path.parent), self._so_far.second_stage_from
            raise InputError("first_stage_short", path=folder, first=first, deals=deals)
        saved = time.monotonic()
        try:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                while self.deals < deals:
                    start = self._so_far.second_stage_from
                    end = deals if start else deals * FIRST_STAGE_SHARE
                    if self.deals >= end:
                        self._end_first_stage(pool)
                        continue
                    self._play_round(pool, left=(end - self.deals) / (end - start))
                    if time.monotonic() > saved + _CHECKPOINT_SECONDS:
                        self._save()
                        saved = time.monotonic()
                    progress(min(self.deals, deals))
        finally:
            self._save()

    def _play_round(self, pool: Executor, left: float) -> None:
        """Learn from the lessons in hand while the next are played. `left` is of the stage."""
        so_far = self._so_far
        so_far.rounds += 1
        self._network.temperatures[:] = self._stage.temperatures(left)
        studies = [
            pool.submit(self._study, which, self._backlog.take(which, _BATCH), left)
            for which in range(features.NETWORKS)
        ]
        for deals, lessons, endings in pool.map(self._gather, range(_PARTS)):
            so_far.deals += deals
            self._backlog.add(lessons, self._stage.taught)
            if not so_far.second_stage_from:
                so_far.endings += endings
        so_far.learners = [study.result() for study in studies]
        self._publish()
        if not so_far.second_stage_from and so_far.rounds % _ROUNDS_PER_FIT == 0:
            self._network.table[:] = fit_table(so_far.endings)
            so_far.endings *= 0.9

    def _gather(self, part: int) -> tuple[int, Lessons, Endings]:
        seed = derive_seed(self._so_far.seed, self._so_far.rounds, part)
        lessons, endings = new_lessons(_LESSONS_PER_PART + selfplay.MOST_DECISIONS), new_endings()
        player = self._network, self._stage.exploring, new_scratch(), selfplay.new_notes()
        return (
            selfplay.gather(seed, _LESSONS_PER_PART, *player, lessons, endings),
            lessons,
            endings,
        )

    def _study(self, which: int, batches: list[Batch], left: float) -> learner.Learner:
        pupil, source = self._so_far.learners[which], self._source(which)
        if batches and source != which:
            rng = np.random.default_rng(derive_seed(self._so_far.seed, "fork", which))
            pupil = learner.refreshed(self._so_far.learners[source], batches[0], rng)
        for batch in batches:
            pupil = learner.learn(pupil, batch, self._stage.rate * left, self._stage.reading)
        return pupil

    def _source(self, which: int) -> int:
        """Until a network for optional trumping has learnt anything, the general one plays."""
        return which if self._so_far.learners[which].steps else ALL_RULES.taught[which]

    def _publish(self) -> None:
        for which in range(features.NETWORKS):
            layers = learner.playing_layers(self._so_far.learners[self._source(which)])
            for playing, layer in zip(self._network[:4], layers, strict=True):
                playing[which] = network.to_bfloat16(layer)

    def _end_first_stage(self, pool: Executor) -> None:
        self._network.temperatures[:] = ALL_RULES.temperatures(0)
        deals, part = self.deals // _DEALS_PER_TABLE_DEAL, 50_000  # Small, so that Ctrl-C is heard.
        counts = pool.map(partial(self._count_endings, deals, part), range(0, deals, part))
        endings = self._so_far.endings + sum(counts)
        self._network.table[:] = fit_table(endings)
        self._so_far.endings, self._so_far.second_stage_from = endings, self.deals
        self._backlog = Backlog()

    def _count_endings(self, deals: int, part: int, start: int) -> Endings:
        seed, endings = derive_seed(self._so_far.seed, "table", start), new_endings()
        player = self._network, new_scratch(), selfplay.new_notes().deal
        size = min(part, deals - start)
        selfplay.count_endings(seed, size, ALL_RULES.exploring.mixes, *player, endings)
        return endings

    def _save(self) -> None:
        # Written aside and then renamed, so that a crash leaves the last checkpoint whole.
        aside = self._checkpoint_path.with_suffix(".part")
        self._so_far.save(aside)
        aside.replace(self._checkpoint_path)
        self._publish()  # Ctrl-C may have come between two layers.
        network.save(self._network._replace(temperatures=self._stage.temperatures(0)), aside)
        aside.replace(self.weights_path)
