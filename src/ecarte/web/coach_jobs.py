"""The coach's computations. Each runs in a helper process."""

import time
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from ecarte import coach
from ecarte.core.actions import Action
from ecarte.core.rules import Rules
from ecarte.core.view import View
from ecarte.engine.warmup import search_is_ready
from ecarte.record import Record
from ecarte.store import Coaching, Store
from ecarte.web.views import Json

T = TypeVar("T")
Args = TypeVarTuple("Args")

_PROGRESS_SECONDS = 0.3


class WarmingUpError(Exception):
    """The search is still being compiled, as it is once after installation."""


def when_ready(job: Callable[[*Args], T], *args: *Args) -> T:
    if not search_is_ready():
        raise WarmingUpError
    return job(*args)


def advise(view: View, considering: Action | None) -> Json:
    return coach.advise(view, considering).to_dict()


def drill(kind: str, rules: Rules) -> Json | None:
    """A drill's position; None if these rules never lead to one of its kind."""
    try:
        position: Json = coach.drill(kind, rules).to_dict()["position"]
    except ValueError:
        return None
    return position


def review(database: str | None, key: str, record: Record) -> None:
    """Progress and result go to the database, where every server process can read them."""
    with Store(database) as store:
        kept = Coaching(store)
        if not kept.claim_review(key):
            return
        told = time.monotonic()

        def progress(done: int, total: int) -> None:
            nonlocal told
            if time.monotonic() - told >= _PROGRESS_SECONDS:
                kept.advance_review(key, done, total)
                told = time.monotonic()

        kept.keep_review(key, coach.review(record, progress=progress).to_dict())
