"""What reviews and drills add to a learner's record, and which of his mistakes to ask again.

A learner is any text. Reviews and advice come in the form of their `to_dict`.
"""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

MOST_ROWS = 10_000
"""Of mistakes, and of results, for one learner. The oldest go first."""
GAME = "game"

_EVERY = 3
"""Every so many drills, one is an old mistake."""

Json = Mapping[str, Any]


class Result(NamedTuple):
    when: datetime
    kind: str
    """Of drill, or `GAME`."""
    decisions: int
    sound: int
    """How many of them earned no mark."""
    loss: float
    error: float


class Mistake(NamedTuple):
    key: str
    kind: str
    position: Json


class Entry(NamedTuple):
    key: str
    """Another entry with this key replaces the result's figures, and keeps its time."""
    result: Result
    found: Sequence[Mistake] = ()
    """Each is added unless it is known already, mended or not."""
    missed: Mistake | None = None
    """It goes to the back of those that wait."""
    mended: Mistake | None = None


class Learners(ABC):
    """The rules. A database and a browser each bring the storage."""

    @abstractmethod
    def keep(self, learner: str, entry: Entry) -> None: ...

    @abstractmethod
    def mistakes(self, learner: str, kind: str | None = None) -> list[dict[str, Any]]:
        """Positions not yet answered rightly, the one that has waited longest first."""

    @abstractmethod
    def results(self, learner: str) -> list[Result]:
        """The oldest first."""

    def learn_from(self, learner: str, review: Json, seat: int) -> None:
        """Count a seat's play as the learner's, and keep its mistakes. Doing it twice adds none."""
        own = [decision for decision in review["decisions"] if decision["seat"] == seat]
        if not own:
            return
        found = [_mistake(decision["advice"]) for decision in own if decision["mark"]]
        loss, error = review["accounts"][seat]["loss"]
        # A game that has gone further since its last review still begins in the same way.
        key = _key(GAME, own[0]["advice"]["position"], own[0]["action"])
        result = Result(datetime.now(UTC), GAME, len(own), len(own) - len(found), loss, error)
        self.keep(learner, Entry(key, result, found))

    def keep_answer(
        self, learner: str, advice: Json, action: str, attempt: str | None = None
    ) -> None:
        """A wrong answer joins the learner's mistakes, at the back; a right one mends it.

        An `attempt` counts once, so that a request can be repeated.
        """
        choice = next(choice for choice in advice["choices"] if choice["action"] == action)
        now, asked, right = datetime.now(UTC), _mistake(advice), choice["mark"] is None
        key = _key(asked.position, action, attempt or now.timestamp())
        result = Result(now, asked.kind, 1, int(right), choice["loss"], choice["loss_error"])
        self.keep(
            learner, Entry(key, result, mended=asked) if right else Entry(key, result, missed=asked)
        )

    def mistake_to_ask(
        self, learner: str, kind: str | None, number: int, after: Json | None = None
    ) -> dict[str, Any] | None:
        """An old mistake, if the drill of this number is to be one. Never the one just `after`."""
        waiting = [] if number % _EVERY else self.mistakes(learner, kind)
        return next((position for position in waiting if position != after), None)


def _mistake(advice: Json) -> Mistake:
    return Mistake(_key(advice["position"]), advice["kind"], advice["position"])


def _key(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]
