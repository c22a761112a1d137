"""Announcing a tournament, entering it, and directing it."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Response
from pydantic import Field

from ecarte.club import Club, Host, System, Tournament, limits
from ecarte.record import check_name
from ecarte.table import check_best_of
from ecarte.web.routes.clubs import id_for
from ecarte.web.routes.members import AtClub, AtTournament, Visitor
from ecarte.web.routes.router import Body, api
from ecarte.wire import clubs


class Announcing(Body):
    system: System
    rounds: Annotated[int, Field(ge=1, le=limits.ROUNDS)] | None = None
    best_of: int = 1
    pause: Annotated[float, Field(ge=0, le=limits.PAUSE)] = 0
    name: str | None = None
    nonce: str | None = None


class Ruling(Body):
    winner: Annotated[int, Field(ge=0, le=1)] | None


@api.post("/clubs/{club}/tournaments")
async def announce(visitor: AtClub, body: Announcing) -> clubs.TournamentMade:
    made = id_for(visitor.token, body.nonce, visitor.club_id)

    def add(club: Club, host: Host) -> Club:
        tournament = Tournament(
            id=made,
            name=check_name(body.name) if body.name else None,
            system=body.system,
            rounds=body.rounds if body.system == "swiss" else None,
            best_of=check_best_of(body.best_of),
            pause=body.pause,
            created=host.now,
        )
        return club.announce(tournament)

    await visitor._replace(tournament_id=made).do(add)
    return {"tournament": made}


@api.get("/tournaments/{tournament}", response_model=clubs.Tournament)
async def tournament_page(visitor: AtTournament) -> Response:
    return await visitor.page()


@api.delete("/tournaments/{tournament}", status_code=204)
async def cancel_tournament(visitor: AtTournament) -> Response:
    await visitor.do(lambda club, _: club.cancel(visitor.tournament(club)))
    return Response(status_code=204)


@api.post("/tournaments/{tournament}/enter", response_model=clubs.Tournament)
async def enter(visitor: AtTournament) -> Response:
    await visitor.do_own(
        lambda club, me, _: club.with_tournament(visitor.tournament(club).enter(me.number))
    )
    return await visitor.page()


@api.post("/tournaments/{tournament}/withdraw", response_model=clubs.Tournament)
async def leave_tournament(visitor: AtTournament, member: int | None = None) -> Response:
    picture = await visitor.look()
    me = picture.membership(visitor.key)["you"]["member"]
    who = me if member is None else member
    leave = Tournament.withdraw if who == me or who in picture.here else Tournament.forfeit
    return await _direct(visitor, lambda tournament, _: leave(tournament, who), unless=who)


@api.post("/tournaments/{tournament}/start", response_model=clubs.Tournament)
async def start(visitor: AtTournament) -> Response:
    return await _direct(visitor, lambda tournament, host: tournament.start(host.now))


@api.post("/tournaments/{tournament}/stop", response_model=clubs.Tournament)
async def stop(visitor: AtTournament) -> Response:
    return await _direct(visitor, lambda tournament, _: tournament.stop())


@api.put("/tournaments/{tournament}/pairings/{pairing}", response_model=clubs.Tournament)
async def correct(visitor: AtTournament, pairing: int, body: Ruling) -> Response:
    return await _direct(visitor, lambda tournament, _: tournament.rule(pairing, body.winner))


async def _direct(
    visitor: Visitor, edit: Callable[[Tournament, Host], Tournament], unless: int | None = None
) -> Response:
    await visitor.do(
        lambda club, host: club.with_tournament(edit(visitor.tournament(club), host)), unless=unless
    )
    return await visitor.page()
