"""Keeping a club's open pages up to date, with one reading for all of them."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from pydantic_core import to_json

from ecarte.club import Overview
from ecarte.store import StoreError
from ecarte.table import Refusal
from ecarte.web.work import Background
from ecarte.wire import club_view, clubs, memberships, tournament_view

REFRESH_SECONDS = 2
"""Scores in play are no change to the club, so they are looked up this often."""
_LEAST_REST, _RESTS_A_READING = 0.1, 4


@dataclass
class Picture:
    """A club, or one of its tournaments, at one moment."""

    overview: Overview
    tournament: str | None
    here: Collection[int]
    now: datetime

    def membership(self, key: str) -> clubs.Membership:
        if key not in self._memberships:
            raise Refusal("not_a_member")
        return self._memberships[key]

    def json(self, key: str) -> bytes:
        return to_json(self.membership(key))[:-1] + b"," + self.shared[1:]

    @cached_property
    def shared(self) -> bytes:
        club = self.overview.club
        if self.tournament:
            return to_json(tournament_view(club, club.tournament(self.tournament), self.now))
        return to_json(club_view(self.overview, self.here, self.now))

    @cached_property
    def _memberships(self) -> dict[str, clubs.Membership]:
        return memberships(self.overview.club, self.here, self.now)


@dataclass
class Feed:
    followers: int = 0
    stirred: asyncio.Event = field(default_factory=asyncio.Event)
    coming: asyncio.Future[Picture | Refusal | None] = field(default_factory=asyncio.Future)
    task: asyncio.Task[None] | None = None

    async def next(self) -> Picture:
        """One that is taken after this call."""
        while (picture := await asyncio.shield(self.coming)) is None:
            pass
        if isinstance(picture, Refusal):
            raise copy(picture)
        return picture


class Feeds:
    def __init__(
        self, picture: Callable[[str, str | None], Awaitable[Picture]], background: Background
    ) -> None:
        self._picture, self._background = picture, background
        self._feeds: dict[str, dict[str | None, Feed]] = {}

    def stir(self, club_id: str) -> None:
        for feed in self._feeds.get(club_id, {}).values():
            feed.stirred.set()

    @contextmanager
    def follow(self, club_id: str, tournament: str | None) -> Iterator[Feed]:
        feeds = self._feeds.setdefault(club_id, {})
        feed = feeds.setdefault(tournament, Feed())
        task = feed.task = feed.task or self._background.start(self._run(feed, club_id, tournament))
        feed.followers += 1
        feed.stirred.set()
        try:
            yield feed
        finally:
            feed.followers -= 1
            if not feed.followers:
                task.cancel()
                del feeds[tournament]
                if not feeds:
                    del self._feeds[club_id]

    async def _run(self, feed: Feed, club_id: str, tournament: str | None) -> None:
        while True:
            feed.stirred.clear()
            awaited, feed.coming = feed.coming, asyncio.Future()
            began = time.monotonic()
            try:
                awaited.set_result(await self._picture(club_id, tournament))
            except StoreError:
                awaited.set_result(None)  # The next reading tries again.
            except Refusal as refusal:
                awaited.set_result(refusal)
            rest = min(_RESTS_A_READING * (time.monotonic() - began), REFRESH_SECONDS)
            await asyncio.sleep(max(_LEAST_REST, rest))
            with suppress(TimeoutError):
                await asyncio.wait_for(feed.stirred.wait(), REFRESH_SECONDS)
