"""Making tables, sitting down at them, and listing one's own."""

import logging
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from ecarte.bots.manners import available, title
from ecarte.core.rules import Rules
from ecarte.record.names import check_name
from ecarte.store import FRIEND, LOCAL, Saved
from ecarte.web import limits, tokens
from ecarte.web.errors import Refusal
from ecarte.web.routes.requests import (
    Body,
    address_of,
    bearer,
    parsed,
    read_body,
    reply,
    seat_at,
    seated,
    site_of,
)
from ecarte.web.views import rule_fields, table_facts

router = APIRouter()
_log = logging.getLogger(__name__)


class _Opening(Body):
    name: str = "Player 1"
    rules: str = "house"
    opponent: str = FRIEND
    opponent_name: str = "Player 2"


class _Invited(Body):
    invite: str


class _Joining(_Invited):
    name: str = "Player 2"
    nonce: Annotated[str, Field(min_length=22, max_length=100)] | None = None


class _Held(Body):
    table: str
    token: str


class _Listing(Body):
    tables: Annotated[list[_Held], Field(max_length=limits.LIST)]


@router.post("/api/tables")
async def create(request: Request) -> Response:
    site, body = site_of(request), await read_body(request, _Opening)
    players = parsed(check_name, body.name, "bad_name"), _second_player(body)
    rules = parsed(Rules.parse, body.rules, "bad_rules")
    _spend_allowance(request)
    token = tokens.new_token()
    invite = tokens.invite_of(token) if body.opponent == FRIEND else None
    hashes = tokens.hashed(token), invite and tokens.hashed(invite)
    saved = await site.threads.run(site.tables.create, rules, players, body.opponent, *hashes)
    _log.info("Table %s: opened, against %s, rules %s", saved.table_id, body.opponent, rules)
    if saved.against_computer and saved.turn == 0:
        site.computer.warm_up(body.opponent)
    site.hub.add(saved)
    return reply({"table": saved.table_id, "token": token, "invite": invite})


def _second_player(body: _Opening) -> str:
    if body.opponent == FRIEND:
        return ""
    if body.opponent == LOCAL:
        return parsed(check_name, body.opponent_name, "bad_name")
    # Never a user's `module:Class`: that would let anyone run code here.
    if body.opponent not in available():
        choices = ", ".join([FRIEND, LOCAL, *available()])
        raise Refusal("bad_opponent", f"The opponent must be one of {choices}")
    return title(body.opponent)


def _spend_allowance(request: Request) -> None:
    if not site_of(request).new_tables.take(address_of(request)):
        raise Refusal("too_many_tables")


@router.post("/api/tables/{table}/invitation")
async def invitation(table: str, request: Request) -> Response:
    body = await read_body(request, _Invited)
    saved = await site_of(request).hub.load(table)
    _check_invite(saved, body.invite)
    if saved.version:
        raise Refusal("seat_taken")
    rules = saved.rules
    return reply({"name": saved.players[0], "rules": str(rules), "rule_fields": rule_fields(rules)})


@router.post("/api/tables/{table}/join")
async def join(table: str, request: Request) -> Response:
    site, body = site_of(request), await read_body(request, _Joining)
    token = tokens.derived(body.nonce, body.invite) if body.nonce else tokens.new_token()

    def sit_down(saved: Saved) -> Saved:
        _check_invite(saved, body.invite)
        if tokens.seat_of(token, saved) == 1:
            return saved
        if saved.version:
            raise Refusal("seat_taken")
        name = parsed(check_name, body.name, "bad_name")
        return site.tables.take_seat(saved, 1, name, tokens.hashed(token))

    await site.hub.change(table, sit_down)
    _log.info("Table %s: joined", table)
    return reply({"token": token})


def _check_invite(saved: Saved, invite: str) -> None:
    if not tokens.matches(invite, saved.invite_hash):
        raise Refusal("bad_invite")


@router.post("/api/tables/{table}/rematch")
async def rematch(table: str, request: Request) -> Response:
    site, token = site_of(request), bearer(request)
    old, seat = await seated(request)
    if old.winner is None:
        raise Refusal("game_not_over")
    if old.rematch is None:
        _spend_allowance(request)
        old = await site.hub.change(table, lambda saved: site.tables.offer_rematch(saved, seat))
        _log.info("Table %s: a rematch is at table %s", table, old.rematch)

    def sit_down(new: Saved) -> Saved:
        if new.opponent != FRIEND or new.token_hashes[seat]:
            return new
        return site.tables.take_seat(new, seat, new.players[seat], tokens.hashed(token))

    assert old.rematch
    await site.hub.change(old.rematch, sit_down)
    return reply({"table": old.rematch})


@router.post("/api/summaries")
async def summaries(request: Request) -> Response:
    site, body = site_of(request), await read_body(request, _Listing)
    held = {entry.table: entry.token for entry in body.tables}
    found = await site.threads.run(site.tables.summaries, list(held))
    return reply(
        {
            "tables": [
                table_facts(table, seat_at(table, token))
                | {"created": table.created, "updated": table.updated}
                for table in sorted(found, key=lambda table: table.updated, reverse=True)
                if tokens.seat_of(token := held[table.table_id or ""], table) is not None
            ]
        }
    )
