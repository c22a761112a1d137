"""Reviewing a record. A table's comes from its `record` route, so never with the deal in play."""

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json

from ecarte.coach.reviewing import review_key
from ecarte.web import limits
from ecarte.web.errors import Refusal
from ecarte.web.replay import game_in
from ecarte.web.routes.drills import learner_of
from ecarte.web.routes.records import read_upload
from ecarte.web.routes.requests import address_of, reply, site_of

router = APIRouter()


@router.post("/api/reviews")
async def review(request: Request) -> Response:
    """Asked again and again until it is done, of any process."""
    site, seat = site_of(request), request.query_params.get("seat")
    if seat not in (None, "0", "1"):
        raise Refusal("bad_request", "seat is 0 or 1")
    learner = seat and learner_of(request)
    record = await read_upload(request, game_in)
    if sum(len(deal.moves) for deal in record.game.deals) > limits.REVIEWED_MOVES:
        raise Refusal("too_long", f"The server reviews up to {limits.REVIEWED_MOVES} moves")

    coach, key = site.coach, review_key(record)
    done = await site.threads.run(coach.kept.review, key)
    if done is None:
        progress = await site.threads.run(coach.kept.review_progress, key)
        coach.raise_failure(key)
        if progress is None:
            coach.start_review(address_of(request), key, record)
        body = to_json({"review": None, "progress": progress})
        return Response(body, 202, media_type="application/json")
    if seat and learner:
        if not coach.lessons.take(address_of(request)):
            raise Refusal("busy")
        await site.threads.run(coach.kept.learn_from, learner, done, int(seat))
    return reply({"review": done, "progress": None})
