"""What the coach keeps: reviews and their drafts, and each learner's mistakes and results."""

import json
import time
import zlib
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Table, select

from ecarte.learners import MOST_ROWS, Entry, Json, Learners, Mistake, Result
from ecarte.store.schema import mistakes, results, review_claims, reviews
from ecarte.store.store import Store
from ecarte.store.writing import note_player, put

MOST_REVIEWS = 5000
CLAIM_SECONDS = 10
"""A process that has not renewed its claim on a review for this long is taken to be dead."""


class Coaching(Learners):
    def __init__(self, store: Store) -> None:
        self._database = store.database

    def review(self, key: str) -> dict[str, Any] | None:
        rows = self._database.read(select(reviews.c.body).where(reviews.c.key == key))
        try:
            return dict(json.loads(zlib.decompress(rows[0].body))) if rows else None
        except (zlib.error, ValueError, TypeError):
            return None  # It can be computed again.

    def keep_review(self, key: str, review: Json, replacing: str | None = None) -> None:
        """A draft is kept in the same way, until the review of its whole game replaces it."""
        body = zlib.compress(json.dumps(review).encode())
        newest = select(reviews.c.created).order_by(reviews.c.created.desc())
        last_kept = newest.offset(MOST_REVIEWS - 1).limit(1).correlate(None).scalar_subquery()
        with self._database.writing() as connection:
            row = {"key": key, "body": body, "created": time.time()}
            put(connection, reviews, row, "body", "created")
            if replacing:
                connection.execute(reviews.delete().where(reviews.c.key == replacing))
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

    def renew_claim(self, key: str) -> None:
        claim = review_claims.update().where(review_claims.c.key == key)
        with self._database.writing() as connection:
            connection.execute(claim.values(updated=time.time()))

    def drop_claim(self, key: str) -> None:
        with self._database.writing() as connection:
            connection.execute(review_claims.delete().where(review_claims.c.key == key))

    def is_claimed(self, key: str) -> bool:
        alive = review_claims.c.updated >= time.time() - CLAIM_SECONDS
        claim = select(review_claims.c.key).where(review_claims.c.key == key, alive)
        return bool(self._database.read(claim))

    def keep(self, learner: str, entry: Entry) -> None:
        figures = entry.result._asdict()
        own = {"learner": learner, "updated": figures.pop("when").timestamp()}

        def row(mistake: Mistake) -> Json:
            position = json.dumps(mistake.position)
            return {**own, **mistake._asdict(), "position": position, "mended": False}

        with self._database.writing() as connection:
            note_player(connection, learner, time.time())
            for mistake in entry.found:
                put(connection, mistakes, row(mistake))
            if entry.missed:
                put(connection, mistakes, row(entry.missed), "mended", "updated")
            if entry.mended:
                this = mistakes.c.learner == learner, mistakes.c.key == entry.mended.key
                connection.execute(mistakes.update().where(*this).values(mended=True))
            put(connection, results, {**own, **figures, "key": entry.key}, *figures)
            for table in mistakes, results:
                _trim(connection, table, learner)

    def mistakes(self, learner: str, kind: str | None = None) -> list[dict[str, Any]]:
        query = select(mistakes.c.position).where(mistakes.c.learner == learner, ~mistakes.c.mended)
        if kind is not None:
            query = query.where(mistakes.c.kind == kind)
        rows = self._database.read(query.order_by(mistakes.c.updated, mistakes.c.key))
        return [json.loads(row.position) for row in rows]

    def results(self, learner: str) -> list[Result]:
        query = select(results).where(results.c.learner == learner).order_by(results.c.updated)
        return [
            Result(
                datetime.fromtimestamp(row.updated, UTC),
                *(row.kind, row.decisions, row.sound, row.loss, row.error),
            )
            for row in self._database.read(query)
        ]


def _trim(connection: Connection, table: Table, learner: str) -> None:
    own = table.c.learner == learner
    newest = select(table.c.updated).where(own).order_by(table.c.updated.desc())
    last_kept = newest.offset(MOST_ROWS - 1).limit(1).correlate(None).scalar_subquery()
    connection.execute(table.delete().where(own, table.c.updated < last_kept))
