"""Moves from many tables, committed together: one hop to a thread and one flush for them all."""

import asyncio

from ecarte.store import MOVES_AT_ONCE, Change, Store, save_moves
from ecarte.table import Table
from ecarte.web.work import Background, Pool

GATHER_SECONDS = 0.015
"""How long a move waits for company, at a server so busy that it is likely to get some."""
CROWD = 50
"""Tables in use, below which no move waits."""


class Commits:
    def __init__(self, store: Store, background: Background) -> None:
        self._store, self._background = store, background
        self._thread = Pool.of_threads(1, queue=1)
        self._waiting: list[tuple[Change, asyncio.Future[Table | None]]] = []
        self._writing = self._in_company = False

    def save(self, move: Change, tables_in_use: int) -> asyncio.Future[Table | None]:
        """The table as saved, or None if it may have changed meanwhile."""
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append((move, saved))
        if not self._writing:
            self._writing = True
            self._background.start(self._write(tables_in_use >= CROWD))
        return saved

    async def _write(self, crowded: bool) -> None:
        while self._waiting:
            if crowded and self._in_company and len(self._waiting) < MOVES_AT_ONCE:
                await asyncio.sleep(GATHER_SECONDS)
            group, self._waiting = self._waiting[:MOVES_AT_ONCE], self._waiting[MOVES_AT_ONCE:]
            moves = [move for move, _ in group]
            try:
                tables = await self._thread.run(save_moves, self._store.database, moves)
                for (_, saved), table in zip(group, tables, strict=True):
                    if not saved.cancelled():
                        saved.set_result(table)
            except Exception as error:
                for _, saved in group:
                    if not saved.cancelled():
                        saved.set_exception(error)
            self._in_company = len(group) + len(self._waiting) > 1
        self._writing = False

    def close(self) -> None:
        self._thread.close()
