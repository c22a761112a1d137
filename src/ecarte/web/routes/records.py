"""Downloading a game, and stepping through one."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from fastapi import APIRouter, Request, Response

from ecarte.record import Record, RecordError, dumps
from ecarte.store import Saved
from ecarte.web import limits
from ecarte.web.errors import Refusal
from ecarte.web.replay import replay, replay_upload
from ecarte.web.routes.requests import parsed, read_bytes, reply, seated, site_of

router = APIRouter()
T = TypeVar("T")

# A game or two is read in milliseconds, which is not worth starting a process for.
_SMALL_UPLOAD = 16 * 1024


async def table_record(request: Request) -> tuple[Saved, Record]:
    """The table in the path, and its record without the deal in play."""
    site, (saved, _) = site_of(request), await seated(request)
    return saved, await site.threads.run(site.store.record, saved)


@router.get("/api/tables/{table}/record")
async def download(request: Request) -> Response:
    saved, record = await table_record(request)
    name = f"ecarte-{saved.created:%Y-%m-%d}-{saved.table_id}.ecarte"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(dumps(record), headers=headers, media_type="text/plain")


@router.get("/api/tables/{table}/replay")
async def step_through(request: Request) -> Response:
    _, record = await table_record(request)
    return reply(replay(record))


@router.post("/api/replays")
async def upload(request: Request) -> Response:
    return reply(await read_upload(request, replay_upload))


async def read_upload(request: Request, read: Callable[[bytes, int], T]) -> T:
    """What `read` makes of the file in the body, and of the number of the game wanted."""
    number = parsed(_game_number, request.query_params.get("game", "1"), "bad_request")
    data = await read_bytes(request, limits.UPLOAD)
    try:
        if len(data) <= _SMALL_UPLOAD:
            return await asyncio.to_thread(read, data, number)
        return await site_of(request).analysis.run(read, data, number)
    except RecordError as error:
        raise Refusal("bad_record", str(error), line=error.line) from None


def _game_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 9):
        raise ValueError("game is a number, from 1")
    return int(text)
