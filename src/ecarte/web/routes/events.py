"""The socket that sends a seat its view after every change."""

import asyncio
from contextlib import ExitStack, suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import to_json

from ecarte.table import Refusal, Status
from ecarte.texts import NamedError
from ecarte.web import errors, limits
from ecarte.web.routes.callers import Player, site_of
from ecarte.web.routes.router import Body, api
from ecarte.web.topics import Watcher

HEARTBEAT_SECONDS = 3


class Greeting(Body):
    token: str
    heartbeat: bool = False
    """A page cannot see the protocol's own pings, and so could not tell that they had stopped."""


@api.websocket("/tables/{table}/events")
async def events(table: str, socket: WebSocket) -> None:
    site = site_of(socket)
    site.sockets += 1
    # Starlette and uvicorn raise RuntimeError on a send that crosses the client's close.
    try:
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.accept()
            try:
                if site.sockets > limits.SOCKETS:
                    raise Refusal("too_many_sockets")
                greeting = await _greeting(socket)
                await _follow(socket, Player(site, table, greeting.token), greeting.heartbeat)
            except NamedError as error:
                await _refuse(socket, error)
    finally:
        site.sockets -= 1


async def _greeting(socket: WebSocket) -> Greeting:
    try:
        async with asyncio.timeout(limits.SOCKET_GREETING_SECONDS):
            message = await socket.receive()
    except TimeoutError:
        # Not `no_token`, which tells a page to give up: a phone may only have dozed.
        raise Refusal("bad_request", detail="No token came in time") from None
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return Greeting.model_validate_json(message.get("text") or message.get("bytes") or "")
    except ValidationError:
        raise Refusal("no_token") from None


async def _follow(socket: WebSocket, player: Player, heartbeat: bool) -> None:
    site, (table, seat) = player.site, await player.sit()
    if site.hub.topics.count((table.id, seat)) >= limits.SOCKETS_FOR_A_SEAT:
        raise Refusal("too_many_sockets")
    with ExitStack() as stack:
        watcher = stack.enter_context(site.hub.watch(table, seat))
        stack.enter_context(site.presence.sitting((player.table_id, seat)))
        if table.follows and table.status is Status.WAITING:  # Waiting for a rematch is not away.
            stack.enter_context(site.presence.sitting((table.follows, seat)))
        stack.callback(site.background.start(_send_views(socket, player, watcher)).cancel)
        if heartbeat:
            stack.callback(site.background.start(_beat(socket)).cancel)
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass


async def _send_views(socket: WebSocket, player: Player, watcher: Watcher) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while table := await watcher.get():
            await socket.send_text(to_json(player.site.view(table, player.seat_at(table))).decode())
        await _refuse(socket, Refusal("no_such_table"))


async def _beat(socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            await socket.send_text("{}")


async def _refuse(socket: WebSocket, error: NamedError) -> None:
    named = errors.named(error)
    refusal = errors.response(named)
    await socket.send_text(bytes(refusal.body).decode())
    await socket.close(4000 + refusal.status_code, named.code)
