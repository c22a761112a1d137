"""A match: the pairs shared out among workers, and the result."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass

import loky

from ecarte.arena.games import Entrant, Fixture, Tally, name_of
from ecarte.arena.interval import interval
from ecarte.arena.workers import LocalPool, Pool, WorkerLostError, inquest
from ecarte.bots import find
from ecarte.core import HOUSE, Rules
from ecarte.dealing import fresh_seed
from ecarte.texts import InputError

_MOST_GAMES = 10**12
# Long enough to hide the cost of sending a batch, short enough for a lively progress bar.
_BATCH_SECONDS = 0.3
_BATCHES_A_WORKER = 3


@dataclass(frozen=True, slots=True)
class Match:
    """The result of a match, from the first bot's side."""

    bots: tuple[str, str]
    rules: Rules
    seed: int
    pairs: tuple[int, int, int]
    """In how many pairs it won both games, one, and neither."""

    @property
    def games(self) -> int:
        return 2 * sum(self.pairs)

    @property
    def wins(self) -> int:
        return 2 * self.pairs[0] + self.pairs[1]

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of `win_rate`."""
        return interval(*self.pairs)


def play_match(
    first: Entrant,
    second: Entrant,
    *,
    games: int = 1000,
    rules: Rules = HOUSE,
    seed: int | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Callable[[int], None] | None = None,
) -> Match:
    """Play a duplicate match between two bots, each given as its name or its class.

    It runs on `workers` processes (one a core unless told), or on the Dask scheduler at the
    address `cluster`; neither changes the result. `progress` is told the games finished so far.
    """
    if type(games) is not int or games < 2 or games % 2:
        raise InputError("odd_games", games=repr(games))
    if games > _MOST_GAMES:
        raise InputError("too_many_games", most=_MOST_GAMES)
    if workers is not None and (type(workers) is not int or workers < 1):
        raise InputError("no_workers", workers=repr(workers))
    if workers is not None and cluster is not None:
        raise InputError("workers_and_cluster")
    if not isinstance(rules, Rules):
        raise ValueError(f"Expected Rules, not {rules!r}: to read text, use Rules.parse")
    for entrant in first, second:
        find(entrant)

    def open_pool() -> Pool:
        if cluster is None:
            return LocalPool(min(workers or loky.cpu_count(), games // 2))
        from ecarte.arena.cluster import ClusterPool

        return ClusterPool(cluster)

    fixture = Fixture((first, second), rules, fresh_seed() if seed is None else seed)
    wins: Counter[int] = Counter()
    while (done := wins.total()) < games // 2:
        with closing(open_pool()) as pool:
            for tally in _share_out(pool, fixture, range(done, games // 2)):
                wins.update(tally.wins)
                if progress:
                    progress(2 * wins.total())
    return Match(
        (name_of(first), name_of(second)), rules, fixture.seed, (wins[2], wins[1], wins[0])
    )


def _share_out(pool: Pool, fixture: Fixture, pairs: range) -> Iterator[Tally]:
    """Results in order, so the fault reported is always the first. It stops if the pool breaks."""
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
                waiting.append(pool.start(fixture, batch))
            tally = waiting.popleft()()
            done += len(tally.wins)
            fits = len(tally.wins) * _BATCH_SECONDS / max(tally.seconds, 1e-6)
            size = max(1, min(2 * size, int(fits)))
            yield tally
    except WorkerLostError:
        yield inquest(fixture, pairs[done:sent])
