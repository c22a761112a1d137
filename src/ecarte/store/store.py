"""Starting, playing, listing and exporting saved games."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Select, select

from ecarte.core.actions import Action
from ecarte.core.rules import Rules
from ecarte.store.database import Database
from ecarte.store.errors import StoreError, trouble
from ecarte.store.migrate import migrate
from ecarte.store.reading import RESIGN, read_game
from ecarte.store.saved import FRIEND, Saved, Summary, summary_fields
from ecarte.store.schema import games, hints
from ecarte.store.writing import advance, commit, dealt, insert_game

if TYPE_CHECKING:
    from ecarte.record import Record


class Store:
    """Each change is committed before it returns, or raises `StoreError` and changes nothing.

    Threads and processes may share a database: of two changes to one version, one is `StaleError`.
    """

    def __init__(self, address: str | Path | None = None, *, prepared: bool = False) -> None:
        """Open a file or a URL, by default the player's own saved games.

        `prepared` says that it has been opened before, and need not even be reachable just now.
        """
        self.database = Database(address)
        if prepared:
            return
        try:
            self.database.check()
            migrate(self.database)
            self.database.adopt()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Store:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    def ping(self) -> None:
        self.database.read(select(games.c.number).limit(1))

    def create(
        self, rules: Rules, players: tuple[str, str], opponent: str, seed: int | None = None
    ) -> Saved:
        """A new game, already dealt: from the seed, or else from the system's random source."""
        with self.database.writing() as connection:
            saved = insert_game(connection, rules, players, opponent, seed)
            return advance(connection, saved, dealt(saved.game, seed))

    def load(self, number: int) -> Saved:
        return read_game(self.database, number)

    def refresh(self, saved: Saved) -> Saved:
        return read_game(self.database, saved.number, saved)

    def resume(self, number: int) -> Saved:
        """Like `load`, for the terminal to play on."""
        saved = self.load(number)
        if saved.opponent == FRIEND:
            raise StoreError(
                "friends_table",
                f"Game {number} is a table between friends: its seats are taken only in a browser",
            )
        return saved

    def act(self, saved: Saved, *actions: Action | str) -> Saved:
        """Take these actions, all or none, and make the next deal if one falls due."""
        game, steps = saved.game, []
        for given in actions:
            action = given if isinstance(given, Action) else Action.parse(given)
            seat, game = game.turn, dealt(game.apply(action), saved.seed)
            assert seat is not None
            steps.append((seat, str(action)))
        return commit(self.database, saved, game, steps)

    def resign(self, saved: Saved, seat: int) -> Saved:
        return commit(self.database, saved, saved.game.resign(seat), [(seat, RESIGN)])

    def mark_hint(self, saved: Saved) -> None:
        """Note for good that the decision now due had a hint. Call it before showing the hint."""
        index = saved.version - 1
        row = select(games.c.number).where(games.c.number == saved.number).with_for_update()
        mark = select(hints).where(hints.c.game == saved.number, hints.c["index"] == index)
        with self.database.writing() as connection:
            connection.execute(row)
            if connection.execute(mark).first() is None:
                connection.execute(hints.insert(), {"game": saved.number, "index": index})

    def summaries(self, limit: int | None = None) -> list[Summary]:
        """Games that have begun, the last played first."""
        latest = games.c.updated.desc(), games.c.number.desc()
        return self.summarise(
            select(games).where(games.c.version > 0).order_by(*latest).limit(limit)
        )

    def summarise(self, query: Select[*tuple[object, ...]]) -> list[Summary]:
        rows = self.database.read(query)
        try:
            return [Summary(**summary_fields(row)) for row in rows]
        except (ValueError, TypeError, AttributeError, OverflowError):
            raise trouble("damaged", self.database.place) from None

    def record(self, saved: Saved) -> Record:
        """The game for export: a deal still in play is left out."""
        from ecarte.record import Record

        query = select(hints.c["index"]).where(hints.c.game == saved.number)
        marked = {row[0] for row in self.database.read(query)}
        places = [
            (number, move)
            for number, deal in enumerate(saved.game.deals)
            for move in range(len(deal.moves))
        ]
        hinted = frozenset(place for index, place in enumerate(places) if index in marked)
        tags = (("Date", saved.created.astimezone().strftime("%Y-%m-%d")),)
        players = saved.players[0], saved.players[1] or "Player 2"  # A friend yet to join.
        return Record(saved.game, players, tags, hinted).without_deal_in_play()
