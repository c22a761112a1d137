"""The coach's queues.

Hints, reviews and other questions each have their own, so that none waits behind a slower kind.
Only hints, for which a game is waiting, run at the tables' own priority.
"""

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, TypeVarTuple

from ecarte.coach import available, check_available, is_ready
from ecarte.record import Record
from ecarte.store import Coaching, Store
from ecarte.table import Refusal
from ecarte.texts import NamedError
from ecarte.web import coach_jobs, limits
from ecarte.web.work import Background, Pool

T = TypeVar("T")
Args = TypeVarTuple("Args")

_FAILURE_KEPT_SECONDS = 10


class Queue:
    """A pool of helpers, of whose places one address may take only a few."""

    def __init__(self, pool: Pool, background: Background) -> None:
        self._pool, self._background = pool, background
        self._taken = Counter[str]()
        self._awake = False

    def wake(self) -> None:
        """Have a helper load the search before the first question comes."""

        async def load() -> None:
            with suppress(NamedError):
                await self._pool.run(is_ready)

        if not self._awake and available():
            self._awake = True
            self._background.start(load())

    async def run(self, address: str, job: Callable[[*Args], T], *args: *Args) -> T:
        check_available()
        client = limits.network_of(address)
        if self._taken[client] >= limits.ANALYSES_FOR_AN_ADDRESS:
            raise Refusal("busy")
        self._taken[client] += 1
        try:
            return await self._pool.run(coach_jobs.when_ready, job, *args)
        finally:
            self._taken -= Counter([client])  # Which also forgets a client who is down to none.

    def close(self) -> None:
        self._pool.close()


class Coach:
    def __init__(
        self, store: Store, database: str | None, analysis: Pool, background: Background
    ) -> None:
        self.kept = Coaching(store)
        self.hints = Queue(Pool.of_processes(1, limits.ANALYSES), background)
        self.questions = Queue(analysis, background)
        self.lessons = limits.Allowance(limits.TABLES_AT_ONCE, limits.TABLES_A_SECOND)
        """For adding a reviewed game to a learner's record, which needs no queue but takes room."""
        self._reviews = Queue(Pool.of_processes(1, limits.ANALYSES, low_priority=True), background)
        self._database, self._background = database, background
        self._reviewing: dict[str, asyncio.Task[Exception | None]] = {}

    def start_review(self, address: str, key: str, record: Record) -> None:
        """Queue it, unless this process has already."""
        if key not in self._reviewing:
            self._reviewing[key] = self._background.start(self._review(address, key, record))

    def raise_failure(self, key: str) -> None:
        """If this process's attempt at a review has failed, say why, once."""
        task = self._reviewing.get(key)
        if task and task.done() and (failure := self._reviewing.pop(key).result()):
            raise failure

    async def _review(self, address: str, key: str, record: Record) -> Exception | None:
        task = asyncio.current_task()

        def forget() -> None:
            if self._reviewing.get(key) is task:
                del self._reviewing[key]

        try:
            await self._reviews.run(address, coach_jobs.review, self._database, key, record)
        except Exception as failure:
            return failure
        finally:
            asyncio.get_running_loop().call_later(_FAILURE_KEPT_SECONDS, forget)
        return None

    def close(self) -> None:
        self.hints.close()
        self._reviews.close()
