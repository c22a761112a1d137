"""Drills, and the record of whoever practises."""

from fastapi import APIRouter, Request, Response

from ecarte.coach import DRILLS
from ecarte.coach.progress import summarise
from ecarte.core.actions import Action
from ecarte.core.rules import Rules
from ecarte.store import Coaching
from ecarte.web import coach_jobs, tokens
from ecarte.web.errors import Refusal
from ecarte.web.positions import YOU, game_at, position_view
from ecarte.web.routes.advice import Position, advice_for
from ecarte.web.routes.requests import Body, address_of, bearer, parsed, read_body, reply, site_of
from ecarte.web.views import Json

router = APIRouter()

_OWN_MISTAKES = "mistakes"
_SHORTEST_KEY, _LONGEST_KEY = 22, 100


class _Choosing(Body):
    kind: str
    rules: str = "house"


class _Answering(Body):
    position: Position
    action: str


def learner_of(request: Request) -> str:
    """There are no accounts: a learner is the hash of a key that his browser made up."""
    key = bearer(request)
    if not _SHORTEST_KEY <= len(key) <= _LONGEST_KEY:
        size = f"{_SHORTEST_KEY} to {_LONGEST_KEY}"
        raise Refusal("bad_request", f"A learner's key is {size} random characters")
    return tokens.hashed(key)


@router.get("/api/drills")
async def progress(request: Request) -> Response:
    site = site_of(request)
    return reply(await site.threads.run(_progress, site.coach.kept, learner_of(request)))


@router.post("/api/drills")
async def ask(request: Request) -> Response:
    site, body = site_of(request), await read_body(request, _Choosing)
    if body.kind == _OWN_MISTAKES:
        waiting = await site.threads.run(site.coach.kept.mistakes, learner_of(request))
        position = waiting[0] if waiting else None
        site.coach.questions.wake()
    elif body.kind in DRILLS:
        rules, queue = parsed(Rules.parse, body.rules, "bad_rules"), site.coach.questions
        position = await queue.run(address_of(request), coach_jobs.drill, body.kind, rules)
    else:
        raise Refusal("bad_request", f"kind is one of {', '.join(DRILLS)} and {_OWN_MISTAKES}")
    return reply({"position": position, "view": position and position_view(position)})


@router.post("/api/drills/answers")
async def answer(request: Request) -> Response:
    site, learner = site_of(request), learner_of(request)
    body = await read_body(request, _Answering)
    advice = await advice_for(request, game_at(body.position.checked()), YOU, body.action)
    action = str(Action.parse(body.action))
    await site.threads.run(site.coach.kept.keep_answer, learner, advice, action)
    record = await site.threads.run(_progress, site.coach.kept, learner)
    return reply({"action": action, "advice": advice, "progress": record})


def _progress(kept: Coaching, learner: str) -> Json:
    return {**summarise(kept.results(learner)), "mistakes": len(kept.mistakes(learner))}
