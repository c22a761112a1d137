"""The sockets of a club's pages, and of those who watch its tables."""

import time
from contextlib import ExitStack
from functools import partial

from fastapi import WebSocket
from pydantic_core import to_json

from ecarte.table import Refusal
from ecarte.web import limits, tokens
from ecarte.web.routes.callers import Player
from ecarte.web.routes.router import api
from ecarte.web.routes.sockets import Greeting, Line, serve
from ecarte.web.sending import view_json

_BYTES_A_SECOND = 2_000_000
"""For one page of one club. The more are looking, the less often each is sent the whole."""


class Following(Greeting):
    brief: bool = False
    """Send only the member's own part."""


@api.websocket("/clubs/{club}/events")
async def club_events(club: str, socket: WebSocket) -> None:
    await serve(socket, Following, partial(_follow, club, None))


@api.websocket("/tournaments/{tournament}/events")
async def tournament_events(tournament: str, socket: WebSocket) -> None:
    async def follow(line: Line, greeting: Following) -> None:
        club = await line.site.threads.run(line.site.clubs.kept.club_of, tournament)
        await _follow(club, tournament, line, greeting)

    await serve(socket, Following, follow)


async def _follow(club: str, tournament: str | None, line: Line, greeting: Following) -> None:
    house, key = line.site.clubs, tokens.hashed(greeting.token)
    with ExitStack() as stack:
        feed = stack.enter_context(house.feeds.follow(club, tournament, not greeting.brief))
        picture = await feed.next()
        place = house.place(club, picture.membership(key)["you"]["member"])
        if house.presence.count(place) >= limits.SOCKETS_FOR_A_SEAT:
            raise Refusal("too_many_sockets")
        stack.enter_context(house.presence.sitting(place))
        own, shared, rest_until = None, None, 0.0
        while True:
            membership, now = picture.membership(key), time.monotonic()
            # His own news never waits: it may be calling him to a table whose clock is running.
            if membership != own and greeting.brief:
                await line.send(to_json(membership))
            elif not greeting.brief and (
                membership != own or (now >= rest_until and picture.shared != shared)
            ):
                shared = picture.shared
                rest_until = now + len(shared) * feed.readers / _BYTES_A_SECOND
                await line.send(picture.json(key))
            own, picture = membership, await feed.next()


@api.websocket("/tables/{table}/watch")
async def watch_live(table: str, socket: WebSocket) -> None:
    async def follow(line: Line, greeting: Greeting) -> None:
        site = line.site
        with site.hub.watch(await Player(site, table, greeting.token).look_on(), None) as watcher:
            while latest := await watcher.get():
                await line.send(view_json(site.public_view(latest)))
        raise Refusal("no_such_table")

    await serve(socket, Greeting, follow)
