"""The coach's computations. Each runs in a helper process."""

import time
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple, cast

from ecarte import coach
from ecarte.core import Rules
from ecarte.record import Record
from ecarte.store import Coaching, Store
from ecarte.table import Refusal
from ecarte.wire import coaching

T = TypeVar("T")
Args = TypeVarTuple("Args")

_PROGRESS_SECONDS = 0.3


def when_ready(job: Callable[[*Args], T], *args: *Args) -> T:
    if not coach.is_ready():
        raise Refusal("warming_up")
    return job(*args)


def drill(kind: str, rules: Rules) -> coaching.Position | None:
    """None if these rules never lead to a drill of this kind."""
    try:
        return cast(coaching.Position, coach.describe(coach.drill(kind, rules).view))
    except coach.NoDrillFound:
        return None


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
