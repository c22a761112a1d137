"""Looking, acting and resigning."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response

from ecarte.core.actions import Action
from ecarte.core.errors import IllegalActionError
from ecarte.store import Saved
from ecarte.web.errors import Refusal
from ecarte.web.routes.requests import (
    Body,
    bearer,
    parsed,
    read_body,
    reply,
    seat_at,
    seated,
    site_of,
)

router = APIRouter()


class _Acting(Body):
    version: int
    action: str


@router.post("/api/tables/{table}/actions")
async def act(request: Request) -> Response:
    bearer(request)
    body = await read_body(request, _Acting)

    def change(saved: Saved, seat: int) -> Saved:
        if body.version != saved.version:
            raise Refusal("stale")
        action = parsed(Action.parse, body.action, "bad_action")
        _check_in_play(saved)
        # Before the core is asked: its reasons would be about the other seat's cards.
        if seat != saved.turn:
            raise Refusal("not_your_turn")
        return site_of(request).store.act(saved, action)

    return await _change(request, change)


@router.get("/api/tables/{table}")
async def look(request: Request) -> Response:
    return reply(site_of(request).view(*await seated(request)))


@router.post("/api/tables/{table}/resign")
async def resign(request: Request) -> Response:
    def change(saved: Saved, seat: int) -> Saved:
        _check_in_play(saved)
        return site_of(request).store.resign(saved, seat)

    return await _change(request, change)


async def _change(request: Request, change: Callable[[Saved, int], Saved]) -> Response:
    site, token, wanted = site_of(request), bearer(request), request.query_params.get("seat")
    saved = await site.hub.change(
        request.path_params["table"], lambda saved: change(saved, seat_at(saved, token, wanted))
    )
    return reply(site.view(saved, seat_at(saved, token, wanted)))


def _check_in_play(saved: Saved) -> None:
    if not saved.version:
        raise Refusal("waiting")
    if saved.winner is not None:
        raise IllegalActionError("game_over")
