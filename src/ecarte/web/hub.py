"""This process's copies of tables, and the sockets that watch them.

The database is the only truth. A copy saves replaying a game on every move, and a stale one is
harmless, because the store refuses a change to any version but the latest.
"""

import asyncio
import logging
from collections import OrderedDict, deque
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field

from ecarte.store import NoSuchGameError, Saved, StaleError, Store, StoreError, Tables
from ecarte.web.errors import Refusal
from ecarte.web.work import Background, Pool

_IDLE_COPIES = 2000
_log = logging.getLogger(__name__)


class Watcher:
    """What one socket has yet to send. A slow reader skips ahead, and delays nobody."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self._unsent: deque[Saved | None] = deque(maxlen=8)
        self._ready = asyncio.Event()

    def put(self, saved: Saved | None) -> None:
        if not self._unsent or self._unsent[-1] is not saved:
            self._unsent.append(saved)
            self._ready.set()

    async def get(self) -> Saved | None:
        """None if the table has been deleted."""
        while not self._unsent:
            self._ready.clear()
            await self._ready.wait()
        return self._unsent.popleft()


@dataclass(slots=True)
class _Copy:
    saved: Saved | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    watchers: list[Watcher] = field(default_factory=list)
    users: int = 0


class Hub:
    def __init__(self, store: Store, threads: Pool, background: Background) -> None:
        self._store, self._tables = store, Tables(store)
        self._threads, self._background = threads, background
        self._busy: dict[str, _Copy] = {}
        self._idle: OrderedDict[str, _Copy] = OrderedDict()
        self.on_change: Callable[[Saved, bool], None] = lambda saved, here: None
        """Called whenever a table is read or changed, with whether this process changed it."""

    def add(self, saved: Saved) -> None:
        """Take in a table that this process has just made."""
        assert saved.table_id
        with self._use(saved.table_id) as copy:
            self._learn(copy, copy.saved or saved, here=True)

    async def load(self, table_id: str) -> Saved:
        async with self._hold(table_id) as copy:
            return await self._read(table_id, copy)

    async def change(self, table_id: str, change: Callable[[Saved], Saved]) -> Saved:
        """Run `change` on a thread. It checks the request, commits, and returns the result.

        It is tried on the copy first, which spares a read. If that fails, and the copy turns out
        to be old, it is tried again, so a refusal is always judged on the table as it stands.
        """
        async with self._hold(table_id) as copy:
            saved = copy.saved or await self._read(table_id, copy)
            while True:
                try:
                    changed = await self._threads.run(change, saved)
                except (Refusal, StaleError, ValueError):
                    tried, saved = saved, await self._read(table_id, copy)
                    if saved is tried:
                        raise
                else:
                    if changed.winner is not None and saved.winner is None:
                        _log.info("Table %s: the game ended %d-%d", table_id, *changed.scores)
                    self._learn(copy, changed, here=True)
                    return changed

    @contextmanager
    def watch(self, saved: Saved, seat: int) -> Iterator[Watcher]:
        assert saved.table_id
        watcher = Watcher(seat)
        with self._use(saved.table_id) as copy:
            copy.saved = copy.saved or saved
            copy.watchers.append(watcher)
            watcher.put(copy.saved)
            try:
                yield watcher
            finally:
                copy.watchers.remove(watcher)

    def count_watchers(self, table_id: str, seat: int) -> int:
        copy = self._busy.get(table_id)
        return sum(watcher.seat == seat for watcher in copy.watchers) if copy else 0

    def resend(self, table_id: str, seat: int) -> None:
        """Something beside the game has changed, which this seat should see."""
        if (copy := self._busy.get(table_id)) and copy.saved:
            for watcher in copy.watchers:
                if watcher.seat == seat:
                    watcher.put(copy.saved)

    def heard(self, table_id: str, version: int | None) -> None:
        """Some process has changed this table. With no version, read it whatever the copy says."""
        if table_id in self._busy:
            self._background.start(self._follow(table_id, version))

    async def catch_up(self) -> None:
        """Find changes to watched tables that no notice told of."""
        watched = {key: copy for key, copy in self._busy.items() if copy.watchers}
        if watched:
            progress = await self._threads.run(self._tables.progress, list(watched))
            for table_id, copy in watched.items():
                now = progress.get(table_id)
                if copy.saved and now != (copy.saved.version, copy.saved.rematch):
                    newer = now and now[0] > copy.saved.version
                    self.heard(table_id, now[0] if now and newer else None)

    async def _follow(self, table_id: str, version: int | None) -> None:
        async with self._hold(table_id) as copy:
            known = version is not None and copy.saved and copy.saved.version >= version
            if copy.watchers and not known:
                with suppress(StoreError, Refusal):  # The next `catch_up` tries again.
                    await self._read(table_id, copy)

    async def _read(self, table_id: str, copy: _Copy) -> Saved:
        old = copy.saved
        try:
            if old is None:
                saved = await self._threads.run(self._tables.load, table_id)
            else:
                saved = await self._threads.run(self._store.refresh, old)
        except NoSuchGameError:
            copy.saved = None
            for watcher in copy.watchers:
                watcher.put(None)
            raise
        if old and (old.version, old.rematch) == (saved.version, saved.rematch):
            saved = old
        self._learn(copy, saved, here=False)
        return saved

    def _learn(self, copy: _Copy, saved: Saved, here: bool) -> None:
        if saved is not copy.saved:
            copy.saved = saved
            for watcher in copy.watchers:
                watcher.put(saved)
        self.on_change(saved, here)

    @asynccontextmanager
    async def _hold(self, table_id: str) -> AsyncIterator[_Copy]:
        """Reads and writes of one table take turns, so its copy only ever moves forward."""
        with self._use(table_id) as copy:
            async with copy.lock:
                yield copy

    @contextmanager
    def _use(self, table_id: str) -> Iterator[_Copy]:
        copy = self._busy.get(table_id) or self._idle.pop(table_id, None) or _Copy()
        self._busy[table_id] = copy
        copy.users += 1
        try:
            yield copy
        finally:
            copy.users -= 1
            if not copy.users:
                del self._busy[table_id]
                if copy.saved:
                    self._idle[table_id] = copy
                if len(self._idle) > _IDLE_COPIES:
                    self._idle.popitem(last=False)
