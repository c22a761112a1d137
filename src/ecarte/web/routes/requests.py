"""Reading a request: its body, its token, and the seat that the token holds."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from fastapi import Request, Response
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import to_json
from starlette.requests import ClientDisconnect, HTTPConnection

from ecarte.store import LOCAL, Saved, Summary
from ecarte.web import limits, tokens
from ecarte.web.errors import Refusal
from ecarte.web.site import Site


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


B = TypeVar("B", bound=Body)
T = TypeVar("T")


def site_of(request: HTTPConnection) -> Site:
    site: Site = request.app.state.site
    return site


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


def reply(content: Any) -> Response:
    """A JSON reply. Bytes are taken to be JSON already."""
    body = content if isinstance(content, bytes) else to_json(content)
    return Response(body, media_type="application/json")


async def read_bytes(request: Request, limit: int) -> bytes:
    declared = int(request.headers.get("content-length", 0))
    data = bytearray()
    try:
        if declared <= limit:
            async with asyncio.timeout(limits.BODY_SECONDS):
                async for chunk in request.stream():
                    data += chunk
                    if len(data) > limit:
                        break
    except (TimeoutError, ClientDisconnect):
        raise Refusal("bad_request", "The body did not arrive") from None
    if max(declared, len(data)) > limit:
        raise Refusal("too_large", f"That is too large: the limit is {limit // 1024} KiB")
    return bytes(data)


async def read_body(request: Request, shape: type[B]) -> B:
    return parse_body(await read_bytes(request, limits.BODY), shape)


def parse_body(data: bytes | str, shape: type[B]) -> B:
    try:
        return shape.model_validate_json(data)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        place = ".".join(map(str, first["loc"])) or "The body"
        raise Refusal("bad_request", f"{place}: {first['msg']}") from None


def parsed(parse: Callable[[str], T], text: str, code: str) -> T:
    try:
        return parse(text)
    except ValueError as error:
        raise Refusal(code, str(error)) from None


def bearer(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Refusal("no_token")
    return token.strip()


def seat_at(table: Summary, token: str, wanted: str | None = None) -> int:
    """The token's seat. At a local table it holds both: the one `wanted`, or the one to act."""
    seat = tokens.seat_of(token, table)
    if seat is None:
        raise Refusal("bad_token")
    if table.opponent != LOCAL:
        return seat
    if wanted not in (None, "0", "1"):
        raise Refusal("bad_request", "seat is 0 or 1")
    return (table.turn or 0) if wanted is None else int(wanted)


async def seated(request: Request) -> tuple[Saved, int]:
    """The table in the path as it stands, and the seat of whoever asks."""
    token = bearer(request)
    saved = await site_of(request).hub.load(request.path_params["table"])
    return saved, seat_at(saved, token, request.query_params.get("seat"))
