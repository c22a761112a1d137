"""Sharing out pairs of games, or other work, among workers, here or on a cluster."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator

import loky

from ecarte.arena.games import Fixture, Tally, play_pairs
from ecarte.arena.workers import LocalPool, Pool, Result, WorkerError, WorkerLostError, inquest
from ecarte.texts import InputError

# Long enough to hide the cost of sending a batch, short enough for a lively progress bar.
_BATCH_SECONDS = 0.3
_BATCHES_A_WORKER = 3


class Crew:
    """Workers that start when they are first needed, and again if one dies."""

    def __init__(self, workers: int | None, cluster: str | None) -> None:
        if workers is not None and (type(workers) is not int or workers < 1):
            raise InputError("no_workers", workers=repr(workers))
        if workers is not None and cluster is not None:
            raise InputError("workers_and_cluster")
        self._workers, self._cluster = workers, cluster
        self._pool: Pool | None = None

    def play(self, fixture: Fixture, first: int, pairs: int) -> Iterator[Tally]:
        """The results from pair `first` on, in order, so the fault reported is always the first."""
        while first < pairs:
            self._pool = self._pool or self._open(pairs)
            for tally in self._share_out(self._pool, fixture, range(first, pairs)):
                first += len(tally.wins)
                yield tally

    def map(self, job: Callable[[int], Result], count: int) -> Iterator[Result]:
        """`job(0)`, `job(1)` … in order, for jobs that take long enough to be sent singly."""
        waiting: deque[Callable[[], Result]] = deque()
        done, died_at = 0, None
        while done < count:
            pool = self._pool = self._pool or self._open(count)
            try:
                most = min(count - done, _BATCHES_A_WORKER * max(pool.size(), 1))
                waiting.extend(pool.start(job, done + n) for n in range(len(waiting), most))
                yield waiting.popleft()()
                done += 1
            except WorkerLostError:
                if died_at == done:  # Twice is no accident.
                    raise WorkerError("worker_keeps_dying") from None
                died_at = done
                waiting.clear()
                self.close()

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.close()

    def _open(self, jobs: int) -> Pool:
        if self._cluster is None:
            return LocalPool(min(self._workers or loky.cpu_count(), jobs))
        from ecarte.arena.cluster import ClusterPool

        return ClusterPool(self._cluster)

    def _share_out(self, pool: Pool, fixture: Fixture, pairs: range) -> Iterator[Tally]:
        """It stops early if the pool breaks."""
        waiting: deque[Callable[[], Tally]] = deque()
        done = sent = 0
        size = 1
        try:
            while done < len(pairs):
                most = _BATCHES_A_WORKER * max(pool.size(), 1)
                while sent < len(pairs) and len(waiting) < most:
                    # Batches shrink at the end, so that the workers finish together.
                    batch = pairs[sent:][: min(size, 1 + (len(pairs) - sent) // most)]
                    sent += len(batch)
                    waiting.append(pool.start(play_pairs, fixture, batch))
                tally = waiting.popleft()()
                done += len(tally.wins)
                fits = len(tally.wins) * _BATCH_SECONDS / max(tally.seconds, 1e-6)
                size = max(1, min(2 * size, int(fits)))
                yield tally
        except WorkerLostError:
            self.close()
            yield inquest(fixture, pairs[done:sent])
