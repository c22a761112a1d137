"""The socket that sends a seat its view after every change."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ecarte.store import StoreError
from ecarte.web import limits
from ecarte.web.errors import Refusal, as_refusal
from ecarte.web.hub import Watcher
from ecarte.web.routes.requests import Body, parse_body, seat_at, site_of

router = APIRouter()


class _Greeting(Body):
    token: str


@router.websocket("/api/tables/{table}/events")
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
                await _follow(table, socket, await _token(socket))
            except (Refusal, StoreError) as error:
                await _refuse(socket, as_refusal(error))
    finally:
        site.sockets -= 1


async def _token(socket: WebSocket) -> str:
    try:
        async with asyncio.timeout(limits.SOCKET_GREETING_SECONDS):
            message = await socket.receive()
    except TimeoutError:
        # Not `no_token`, which tells a page to give up: a phone may only have dozed.
        raise Refusal("bad_request", "No token came in time") from None
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return parse_body(message.get("text") or message.get("bytes") or "", _Greeting).token
    except Refusal:
        raise Refusal("no_token") from None


async def _follow(table: str, socket: WebSocket, token: str) -> None:
    site = site_of(socket)
    saved = await site.hub.load(table)
    seat = seat_at(saved, token)
    if site.hub.count_watchers(table, seat) >= limits.SOCKETS_FOR_A_SEAT:
        raise Refusal("too_many_sockets")
    with site.hub.watch(saved, seat) as watcher, site.presence.sitting((table, seat)):
        sending = site.background.start(_send_views(socket, watcher, token))
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            sending.cancel()


async def _send_views(socket: WebSocket, watcher: Watcher, token: str) -> None:
    site = site_of(socket)
    with suppress(WebSocketDisconnect, RuntimeError):
        while saved := await watcher.get():
            await socket.send_text(site.view(saved, seat_at(saved, token)).decode())
        await _refuse(socket, Refusal("no_such_table"))


async def _refuse(socket: WebSocket, refusal: Refusal) -> None:
    await socket.send_text(refusal.body.decode())
    await socket.close(4000 + refusal.status, refusal.code)
