"""The computer's turns.

The process that hands the computer the turn plays it. Any other that sees the turn stay unplayed
steps in, which covers a restart or a killed process. The store lets only one of them commit.
"""

import asyncio
import logging
import time
from contextlib import suppress

from ecarte.bots import NAMES
from ecarte.core.actions import ANNOUNCE, Action
from ecarte.core.view import View
from ecarte.store import COMPUTER, NoSuchGameError, Saved, StaleError, Store, StoreError
from ecarte.web import helper
from ecarte.web.errors import Refusal
from ecarte.web.hub import Hub
from ecarte.web.work import Background, Pool

QUICK_PACE = 0.3
SEARCHING_PACE = 0.8
"""Seconds that a turn takes, whatever the cards. One that runs over takes a multiple of it."""
STEP_IN_SECONDS = 3.0
LOADING_SECONDS = 1.0
"""How long a person waits for `master` to load, before `expert` makes its move for it."""

_SEARCHERS = ("sampler", "master")
_UNDERSTUDY = "book"
_log = logging.getLogger(__name__)


class Computer:
    def __init__(self, store: Store, hub: Hub, background: Background, cores: int) -> None:
        self._store, self._hub, self._background = store, hub, background
        # A search would hold the interpreter's lock, so it runs in another process.
        self._searching = Pool.of_processes(cores, queue=5000)
        self._quick = Pool.of_threads(2, queue=5000)
        self._turns: dict[tuple[int, int], tuple[asyncio.Task[None], bool]] = {}
        self._loading: dict[str, asyncio.Task[None]] = {}

    def consider(self, saved: Saved, here: bool) -> None:
        """See that the computer moves, if it is to. `here`: this process gave it the turn."""
        if saved.opponent not in NAMES or saved.turn != COMPUTER:
            return
        key = saved.number, saved.version
        if key in self._turns:
            task, playing = self._turns[key]
            if playing or not here:
                return
            task.cancel()
        task = self._background.start(self._play(saved) if here else self._step_in(saved))
        self._turns[key] = task, here
        task.add_done_callback(lambda done: self._forget(key, done))

    def warm_up(self, name: str) -> asyncio.Task[None]:
        """Load the bot while the person looks at his cards."""

        async def load() -> None:
            with suppress(Refusal):
                await self._pool(name).run(helper.load_bot, name)

        if name not in self._loading:
            self._loading[name] = self._background.start(load())
        return self._loading[name]

    def close(self) -> None:
        self._searching.close()
        self._quick.close()

    def _forget(self, key: tuple[int, int], task: asyncio.Task[None]) -> None:
        if key in self._turns and self._turns[key][0] is task:
            del self._turns[key]

    async def _step_in(self, saved: Saved) -> None:
        assert saved.table_id
        age = max(0.0, time.time() - saved.updated.timestamp())
        await asyncio.sleep(STEP_IN_SECONDS - age)
        with suppress(StoreError, Refusal):  # Then committing will find out.
            if (await self._hub.load(saved.table_id)).version != saved.version:
                return
        await self._play(saved)

    async def _play(self, saved: Saved) -> None:
        assert saved.table_id
        pace = SEARCHING_PACE if saved.opponent in _SEARCHERS else QUICK_PACE
        started = time.monotonic()
        name = await self._ready(saved.opponent)
        actions = [await self._choose(name, saved.game.view(COMPUTER))]
        # Announcing and playing are one turn, so that the pace says nothing of the king.
        if actions == [ANNOUNCE] and (game := saved.game.apply(ANNOUNCE)).turn == COMPUTER:
            actions.append(await self._choose(name, game.view(COMPUTER)))
        if pace:
            await asyncio.sleep(pace - (time.monotonic() - started) % pace)

        def commit(latest: Saved) -> Saved:
            if latest.version != saved.version:
                raise StaleError
            return self._store.act(latest, *actions)

        while True:
            try:
                await self._hub.change(saved.table_id, commit)
                return
            except (StaleError, NoSuchGameError):
                return
            except (StoreError, Refusal) as error:
                _log.warning("The computer will try its move again: %s", error)
                await asyncio.sleep(1)

    async def _ready(self, name: str) -> str:
        """Who plays this turn."""
        if name == "master" and not (loading := self.warm_up(name)).done():
            await asyncio.wait([loading], timeout=LOADING_SECONDS)
            return name if loading.done() else "expert"
        return name

    async def _choose(self, name: str, view: View) -> Action:
        try:
            return await self._pool(name).run(helper.choose, name, view)
        except Exception:  # Whatever went wrong, the person is still owed a move.
            _log.exception("%s could not choose, so %s makes this move", name, _UNDERSTUDY)
            return await self._quick.run(helper.choose, _UNDERSTUDY, view)

    def _pool(self, name: str) -> Pool:
        return self._searching if name in _SEARCHERS else self._quick
