"""Every way of saying no, as a status, a stable code and a sentence."""

import logging
from typing import Any

from fastapi import Request, Response
from pydantic_core import to_json
from starlette.exceptions import HTTPException

from ecarte.core.errors import IllegalActionError
from ecarte.store import StoreError

_log = logging.getLogger(__name__)
_KNOWN = {
    "bad_host": (400, "This server does not answer to that name. Its host can set --public-url"),
    "no_token": (401, "This needs a seat's token"),
    "bad_token": (403, "That token does not hold a seat at this table"),
    "bad_invite": (403, "That invite is not for this table"),
    "bad_origin": (403, "Requests from another site are refused"),
    "no_hints": (403, "Hints are given only against the computer"),
    "no_such_table": (404, "There is no such table"),
    "not_found": (404, "There is nothing at this address"),
    "bad_method": (405, "This address takes another method"),
    "stale": (409, "The game has moved on since you last saw it"),
    "seat_taken": (409, "Someone has already taken this seat"),
    "game_not_over": (409, "The game is not over yet"),
    "too_large": (413, "That is too large"),
    "waiting": (422, "The other player has not sat down yet"),
    "not_your_turn": (422, "It is not your turn"),
    "too_many_tables": (429, "Too many new tables from your address: wait a moment"),
    "too_many_sockets": (429, "Too many pages are open: close one, or wait a moment"),
    "server_error": (500, "Something went wrong in the server"),
    "no_coach": (501, "The coach needs Numba, which this server lacks"),
    "warming_up": (503, "The coach is being compiled, as it is once after installation: wait"),
    "unavailable": (503, "The server cannot reach its saved games just now: try again"),
    "busy": (503, "The server is busy: try again in a moment"),
    "disk_full": (507, "The server's disk is full, so that was not saved. Nothing earlier is lost"),
}
_FROM_STORE = {"no_such_game": "no_such_table", "stale": "stale", "full": "disk_full"}


class Refusal(Exception):
    """Raise it from a route. A code that is not listed above needs a message, and is a 422."""

    def __init__(self, code: str, message: str = "", **details: Any) -> None:
        self.status, usual = _KNOWN.get(code, (422, ""))
        super().__init__(message or usual)
        self.code = code
        self.body = to_json({"code": code, "message": message or usual, **details})

    def response(self) -> Response:
        headers = {401: {"WWW-Authenticate": "Bearer"}, 429: _LATER, 503: _LATER}.get(self.status)
        return Response(self.body, self.status, headers, "application/json")


_LATER = {"Retry-After": "1"}
EXPECTED = (Refusal, IllegalActionError, StoreError, HTTPException)


def as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, IllegalActionError):
        cards = {"cards": [str(card) for card in error.cards]} if error.cards else {}
        return Refusal(error.code, str(error), **cards)
    if isinstance(error, StoreError):
        # The store's sentence names a path or a host, so it goes to the log alone.
        refusal = Refusal(_FROM_STORE.get(error.code, "unavailable"))
        if refusal.status >= 500:
            _log.warning("%s", error)
        return refusal
    if isinstance(error, HTTPException):
        return Refusal("bad_method" if error.status_code == 405 else "not_found")
    return Refusal("server_error")


async def answer(_: Request, error: Exception) -> Response:
    return as_refusal(error).response()
