"""What a game in the browser has besides its cards: an id, seats held by tokens, rematches."""

import secrets
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sqlalchemy import bindparam, select

from ecarte.core.rules import Rules
from ecarte.store.errors import NoSuchGameError
from ecarte.store.saved import FRIEND, Saved, Summary
from ecarte.store.schema import games
from ecarte.store.store import Store
from ecarte.store.writing import advance, dealt, insert_game, update_game

_ID_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"
_ID_LENGTH = 12
_among = games.c.table_id.in_(bindparam("ids", expanding=True))
_NUMBER = select(games.c.number).where(games.c.table_id == bindparam("id"))
_SUMMARIES = select(games).where(_among)
_PROGRESS = select(games.c.table_id, games.c.version, games.c.rematch).where(_among)


class Tables:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._database = store.database

    def create(
        self,
        rules: Rules,
        players: tuple[str, str],
        opponent: str,
        token_hash: str,
        invite_hash: str | None = None,
    ) -> Saved:
        """A table with seat 0 taken. It is dealt at once, unless it waits for a friend."""
        columns = {"table_id": _new_id(), "token_hash0": token_hash, "invite_hash": invite_hash}
        with self._database.writing() as connection:
            saved = insert_game(connection, rules, players, opponent, None, **columns)
            if opponent == FRIEND:
                return saved
            return advance(connection, saved, dealt(saved.game, None))

    def load(self, table_id: str) -> Saved:
        rows = self._database.read(_NUMBER, {"id": table_id}) if _is_id(table_id) else ()
        if not rows:
            raise NoSuchGameError(table_id)
        return self._store.load(rows[0].number)

    def take_seat(self, saved: Saved, seat: int, name: str, token_hash: str) -> Saved:
        """Fill the empty seat of a waiting table, and deal."""
        names, hashes = list(saved.players), list(saved.token_hashes)
        names[seat], hashes[seat] = name, token_hash
        seated = replace(saved, players=(names[0], names[1]), token_hashes=(hashes[0], hashes[1]))
        columns = {f"name{seat}": name, f"token_hash{seat}": token_hash}
        with self._database.writing() as connection:
            return advance(connection, seated, dealt(saved.game, None), (), **columns)

    def offer_rematch(self, saved: Saved, seat: int) -> Saved:
        """The finished game, pointing to its one rematch, at which `seat` has sat down."""
        offer = select(games.c.rematch, games.c.rematch_by).where(games.c.number == saved.number)
        with self._database.writing() as connection:
            table_id, by = connection.execute(offer.with_for_update()).one()
            if table_id is None:
                table_id, by = _new_id(), seat
                holder = seat if saved.opponent == FRIEND else 0
                columns = {
                    "table_id": table_id,
                    f"token_hash{holder}": saved.token_hashes[holder],
                    "tally0": saved.games_won[0],
                    "tally1": saved.games_won[1],
                }
                new = insert_game(
                    connection, saved.rules, saved.players, saved.opponent, None, **columns
                )
                if saved.opponent != FRIEND:
                    advance(connection, new, dealt(new.game, None))
                update_game(connection, saved, {"rematch": table_id, "rematch_by": by})
        return replace(saved, rematch=table_id, rematch_by=by)

    def summaries(self, table_ids: Sequence[str]) -> list[Summary]:
        return [
            summary
            for ids in _batches(table_ids)
            for summary in self._store.summarise(_SUMMARIES.params(ids=ids))
        ]

    def progress(self, table_ids: Sequence[str]) -> dict[str, tuple[int, str | None]]:
        """Each table's version and rematch: enough to tell whether a copy is up to date."""
        return {
            row.table_id: (row.version, row.rematch)
            for ids in _batches(table_ids)
            for row in self._database.read(_PROGRESS, {"ids": ids})
        }

    def forget_abandoned(self, days: int) -> int:
        """Delete unfinished tables that have not moved for so long, and say how many."""
        abandoned = games.delete().where(
            games.c.table_id.is_not(None),
            games.c.winner.is_(None),
            games.c.updated < time.time() - days * 86_400,
        )
        with self._database.writing() as connection:
            return connection.execute(abandoned).rowcount


def _new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


def _is_id(text: str) -> bool:
    return len(text) == _ID_LENGTH and not text.strip(_ID_LETTERS)


def _batches(table_ids: Sequence[str]) -> Iterator[list[str]]:
    ids = [table_id for table_id in table_ids if _is_id(table_id)]
    return (ids[start : start + 500] for start in range(0, len(ids), 500))
