"""Drills, and the record of whoever practises."""

from typing import Annotated, cast

from fastapi import Request
from pydantic import Field

from ecarte.coach import DRILLS, summarise
from ecarte.core import Action, Rules
from ecarte.store import Coaching
from ecarte.table import Refusal
from ecarte.web import coach_jobs
from ecarte.web.routes.advice import GivenPosition, advice_on
from ecarte.web.routes.callers import LONGEST_KEY, Key, address_of, learner_of, site_of
from ecarte.web.routes.router import Body, api
from ecarte.wire import coaching, parsed, position_view

_OWN_MISTAKES = "mistakes"


class Choosing(Body):
    kind: str
    rules: str = "house"
    after: GivenPosition | None = None


class Answering(Body):
    position: GivenPosition
    action: str
    attempt: Annotated[str, Field(max_length=LONGEST_KEY)] | None = None


@api.get("/drills")
async def progress(request: Request, key: Key) -> coaching.Progress:
    site = site_of(request)
    return await site.threads.run(_progress, site.coach.kept, learner_of(key))


@api.post("/drills")
async def ask(request: Request, key: Key, body: Choosing) -> coaching.Drill:
    if body.kind not in (kinds := (*DRILLS, _OWN_MISTAKES)):
        raise Refusal("bad_request", detail=f"kind is one of {', '.join(kinds)}")
    site, position = site_of(request), None
    if key or body.kind == _OWN_MISTAKES:
        position = await site.threads.run(_old_mistake, site.coach.kept, learner_of(key), body)
        site.coach.questions.wake()
    mistake = position is not None
    if not mistake and body.kind != _OWN_MISTAKES:
        rules, queue = parsed(Rules.parse, body.rules, "bad_rules"), site.coach.questions
        position = await queue.run(address_of(request), coach_jobs.drill, body.kind, rules)
    view = position_view(position) if position else None
    return {"position": position, "view": view, "mistake": mistake}


@api.post("/drills/answers")
async def answer(request: Request, key: Key, body: Answering) -> coaching.Marked:
    site, learner = site_of(request), learner_of(key)
    action = parsed(Action.parse, body.action, "bad_action")
    advice, kept = await advice_on(request, body.position, action), site.coach.kept
    await site.threads.run(kept.keep_answer, learner, advice, str(action), body.attempt)
    record = await site.threads.run(_progress, kept, learner)
    return {"action": str(action), "advice": advice, "progress": record}


def _old_mistake(kept: Coaching, learner: str, body: Choosing) -> coaching.Position | None:
    kind, number = None, 0
    if body.kind != _OWN_MISTAKES:
        kind, number = body.kind, 1 + sum(each.kind != "game" for each in kept.results(learner))
    found = kept.mistake_to_ask(learner, kind, number, body.after.filled() if body.after else None)
    return cast(coaching.Position | None, found)


def _progress(kept: Coaching, learner: str) -> coaching.Progress:
    summary = {**summarise(kept.results(learner)), "mistakes": len(kept.mistakes(learner))}
    return cast(coaching.Progress, summary)
