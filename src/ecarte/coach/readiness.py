"""Whether the coach can run here, and whether it would answer at once."""

from ecarte.engine import search_failure, search_is_ready
from ecarte.extras import can_search
from ecarte.texts import NamedError


class CoachUnavailable(NamedError, ValueError):
    """This installation cannot run the search."""


def available() -> bool:
    return can_search()


def check_available() -> None:
    if not can_search():
        raise CoachUnavailable("no_coach")


def is_ready() -> bool:
    """False while the search is being compiled, which this starts and does not wait for."""
    check_available()
    ready = search_is_ready()
    if not ready and (cause := search_failure()) is not None:
        raise CoachUnavailable("coach_failed", cause=cause)
    return ready
