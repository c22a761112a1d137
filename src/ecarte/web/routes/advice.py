"""Hints and the tutor at a table, advice on any position, and the strategy page's figures."""

import asyncio
from functools import cache

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from ecarte.coach.figures import SERIOUS, THRESHOLDS
from ecarte.core.actions import Action
from ecarte.core.errors import IllegalActionError
from ecarte.core.game import Game
from ecarte.core.rules import Rules
from ecarte.engine.warmup import can_search
from ecarte.strategy import strategy_figures
from ecarte.web import coach_jobs
from ecarte.web.errors import Refusal
from ecarte.web.positions import YOU, game_at, position_view
from ecarte.web.routes.requests import (
    Body,
    address_of,
    bearer,
    parsed,
    read_body,
    reply,
    seated,
    site_of,
)
from ecarte.web.views import Json

router = APIRouter()


class _Asking(Body):
    version: int
    action: str | None = None


class Position(Body):
    hand: list[str]
    turn_up: str
    you_dealt: bool = False
    scores: tuple[int, int] = (0, 0)
    moves: tuple[str, ...] = ()
    rules: str = "house"

    def checked(self) -> Json:
        return {**self.model_dump(), "rules": parsed(Rules.parse, self.rules, "bad_rules")}


@router.get("/api/coach")
async def about(request: Request) -> Response:
    site_of(request).coach.hints.wake()
    return reply({"available": can_search(), "marks": THRESHOLDS})


@router.post("/api/tables/{table}/hint")
async def hint(request: Request) -> Response:
    bearer(request)
    site, body = site_of(request), await read_body(request, _Asking)
    saved, seat = await seated(request)
    if not saved.against_computer:
        raise Refusal("no_hints")
    if body.version != saved.version:
        raise Refusal("stale")
    advice = await advice_for(request, saved.game, seat, body.action, hint=True)
    if body.action is not None and _mark_of(advice, body.action) not in SERIOUS:
        return reply({"advice": None})
    # A move made meanwhile, from another tab, was made without this hint.
    if (await seated(request))[0].version != saved.version:
        raise Refusal("stale")
    await site.threads.run(site.store.mark_hint, saved)
    return reply({"advice": advice})


@router.post("/api/positions")
async def look(request: Request) -> Response:
    view = await asyncio.to_thread(position_view, (await read_body(request, Position)).checked())
    site_of(request).coach.questions.wake()
    return reply(view)


@router.post("/api/advice")
async def advise(request: Request) -> Response:
    game = game_at((await read_body(request, Position)).checked())
    return reply({"advice": await advice_for(request, game, YOU)})


@router.get("/api/strategy")
async def strategy() -> Response:
    return reply(_strategy())


@cache
def _strategy() -> bytes:
    return to_json(strategy_figures())


async def advice_for(
    request: Request, game: Game, seat: int, considering: str | None = None, *, hint: bool = False
) -> Json:
    """Only the seat's view leaves this process."""
    action = None if considering is None else parsed(Action.parse, considering, "bad_action")
    if game.turn is None:
        raise IllegalActionError("deal_due" if game.winner is None else "game_over")
    # Before the core is asked: its reasons would be about the other seat's cards.
    if game.turn != seat:
        raise Refusal("not_your_turn")
    view = game.view(seat)
    if action is not None and action not in view.legal_actions:
        game.apply(action)  # For the rule that forbids it.
    coach = site_of(request).coach
    queue = coach.hints if hint else coach.questions
    return await queue.run(address_of(request), coach_jobs.advise, view, action)


def _mark_of(advice: Json, action: str) -> str | None:
    spelled = str(Action.parse(action))
    marks: dict[str, str | None] = {each["action"]: each["mark"] for each in advice["choices"]}
    return marks[spelled]
