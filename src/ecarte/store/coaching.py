"""What the coach keeps: reviews, and each learner's mistakes and results.

A learner is any text. Reviews and advice come and go in the form of their `to_dict`.
"""

import hashlib
import json
import time
import zlib
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, select

from ecarte.store.schema import mistakes, results, review_claims, reviews
from ecarte.store.store import Store
from ecarte.store.writing import note_player, put

MOST_REVIEWS = 5000
MOST_ROWS = 10_000
"""Of mistakes, and of results, for one learner. The oldest go first."""
CLAIM_SECONDS = 30
"""Without progress for this long, the process that claimed a review is taken to be dead."""

_EVERY = 3
"""Every so many drills, one is an old mistake."""

Json = Mapping[str, Any]


class Result(NamedTuple):
    when: datetime
    kind: str
    """Of drill, or `game`."""
    decisions: int
    sound: int
    """How many of them earned no mark."""
    loss: float
    error: float


class Coaching:
    def __init__(self, store: Store) -> None:
        self._database = store.database

    def review(self, key: str) -> dict[str, Any] | None:
        rows = self._database.read(select(reviews.c.body).where(reviews.c.key == key))
        try:
            return dict(json.loads(zlib.decompress(rows[0].body))) if rows else None
        except (zlib.error, ValueError, TypeError):
            return None  # It can be computed again.

    def keep_review(self, key: str, review: Json) -> None:
        body = zlib.compress(json.dumps(review).encode())
        newest = select(reviews.c.created).order_by(reviews.c.created.desc())
        last_kept = newest.offset(MOST_REVIEWS - 1).limit(1).correlate(None).scalar_subquery()
        with self._database.writing() as connection:
            row = {"key": key, "body": body, "created": time.time()}
            put(connection, reviews, row, "body")
            connection.execute(reviews.delete().where(reviews.c.created < last_kept))
            connection.execute(review_claims.delete().where(review_claims.c.key == key))

    def claim_review(self, key: str) -> bool:
        """Whether to compute it: not if it is kept already, or another process is at it."""
        lapsed = review_claims.c.updated < time.time() - CLAIM_SECONDS
        with self._database.writing() as connection:
            connection.execute(review_claims.delete().where(lapsed))
            row = {"key": key, "done": 0, "total": 0, "updated": time.time()}
            claimed = put(connection, review_claims, row)
        # Looked for second, because keeping a review is what ends its claim.
        return claimed and self.review(key) is None

    def advance_review(self, key: str, done: int, total: int) -> None:
        claim = review_claims.update().where(review_claims.c.key == key)
        with self._database.writing() as connection:
            connection.execute(claim.values(done=done, total=total, updated=time.time()))

    def review_progress(self, key: str) -> tuple[int, int] | None:
        """Decisions done and in all; None unless a process is computing it."""
        alive = review_claims.c.updated >= time.time() - CLAIM_SECONDS
        rows = self._database.read(select(review_claims).where(review_claims.c.key == key, alive))
        return (rows[0].done, rows[0].total) if rows else None

    def learn_from(self, learner: str, review: Json, seat: int) -> None:
        """Count a seat's play as the learner's, and keep its mistakes. Doing it twice adds none."""
        own = [decision for decision in review["decisions"] if decision["seat"] == seat]
        if not own:
            return
        marked = [decision["advice"] for decision in own if decision["mark"]]
        loss, error = review["accounts"][seat]["loss"]
        # A game that has gone further since its last review still begins in the same way.
        key = _key("game", own[0]["advice"]["position"], own[0]["action"])
        with self._database.writing() as connection:
            note_player(connection, learner, time.time())
            for advice in marked:
                position = advice["position"]
                row = _row(learner, _key(position), advice["kind"])
                row |= {"position": json.dumps(position), "mended": False}
                put(connection, mistakes, row)
            _keep_result(connection, _row(learner, key, "game"), len(own), len(marked), loss, error)
            _trim(connection, mistakes, learner)

    def mistakes(self, learner: str, kind: str | None = None) -> list[dict[str, Any]]:
        """Positions not yet answered rightly, the one that has waited longest first."""
        query = select(mistakes.c.position).where(mistakes.c.learner == learner, ~mistakes.c.mended)
        if kind is not None:
            query = query.where(mistakes.c.kind == kind)
        rows = self._database.read(query.order_by(mistakes.c.updated, mistakes.c.key))
        return [json.loads(row.position) for row in rows]

    def mistake_to_ask(
        self, learner: str, kind: str | None, number: int, after: Json | None = None
    ) -> dict[str, Any] | None:
        """An old mistake, if the drill of this number is to be one. Never the one just `after`."""
        waiting = [] if number % _EVERY else self.mistakes(learner, kind)
        return next((position for position in waiting if position != after), None)

    def keep_answer(
        self, learner: str, advice: Json, action: str, attempt: str | None = None
    ) -> None:
        """A wrong answer joins the learner's mistakes, at the back; a right one mends it.

        An `attempt` counts once, so that a request can be repeated.
        """
        choice = next(choice for choice in advice["choices"] if choice["action"] == action)
        position, wrong = advice["position"], choice["mark"] is not None
        mistake = _row(learner, _key(position), advice["kind"])
        key = _key(position, action, attempt or time.time())
        with self._database.writing() as connection:
            note_player(connection, learner, time.time())
            if wrong:
                mistake |= {"position": json.dumps(position), "mended": False}
                put(connection, mistakes, mistake, "mended", "updated")
                _trim(connection, mistakes, learner)
            else:
                this = mistakes.c.learner == learner, mistakes.c.key == mistake["key"]
                connection.execute(mistakes.update().where(*this).values(mended=True))
            row = _row(learner, key, advice["kind"])
            _keep_result(connection, row, 1, wrong, choice["loss"], choice["loss_error"])

    def results(self, learner: str) -> list[Result]:
        """The oldest first."""
        query = select(results).where(results.c.learner == learner).order_by(results.c.updated)
        return [
            Result(
                datetime.fromtimestamp(row.updated, UTC),
                *(row.kind, row.decisions, row.sound, row.loss, row.error),
            )
            for row in self._database.read(query)
        ]


def _key(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]


def _row(learner: str, key: str, kind: str) -> dict[str, Any]:
    return {"learner": learner, "key": key, "kind": kind, "updated": time.time()}


def _keep_result(
    connection: Connection, row: Json, decisions: int, marked: int, loss: float, error: float
) -> None:
    figures = {"decisions": decisions, "sound": decisions - marked, "loss": loss, "error": error}
    put(connection, results, {**row, **figures}, *figures)
    _trim(connection, results, row["learner"])


def _trim(connection: Connection, table: Table, learner: str) -> None:
    own = table.c.learner == learner
    newest = select(table.c.updated).where(own).order_by(table.c.updated.desc())
    last_kept = newest.offset(MOST_ROWS - 1).limit(1).correlate(None).scalar_subquery()
    connection.execute(table.delete().where(own, table.c.updated < last_kept))
