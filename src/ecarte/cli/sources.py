"""Where a command finds games: in a file, on standard input, or among the saved ones."""

from __future__ import annotations

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from ecarte import record
from ecarte.cli.console import program
from ecarte.record import Record

if TYPE_CHECKING:
    from ecarte.store import Saved, Store, Summary


def open_store(database: str | None) -> Store:
    from ecarte.store import Store  # The slowest of all the imports before a game.

    return Store(database)


def is_saved_game(source: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,18}", source)) and not Path(source).is_file()


def read_records(source: str, database: str | None = None) -> list[Record]:
    """`source` is a path, `-`, or the number of a saved game if no file has that name."""
    if is_saved_game(source):
        return [saved_record(int(source), database)]
    try:
        if source == "-":
            return record.loads_all(sys.stdin.buffer.read(record.MAX_BYTES + 1))
        return record.load_all(source)
    except record.RecordError as error:
        raise ValueError(f"{'standard input' if source == '-' else source}: {error}") from error


def saved_record(number: int | None, database: str | None = None) -> Record:
    """A saved game without its deal in play; by default, the last played."""
    with open_store(database) as store:
        return store.record(load_saved(store, number))


def begun_first(games: list[Summary]) -> list[Summary]:
    """A game left at its title screen is not what anyone means by the last game."""
    return sorted(games, key=lambda game: game.version <= 1)


def load_saved(store: Store, number: int | None) -> Saved:
    if number is None:
        if not (latest := begun_first(store.summaries())):
            raise ValueError(f"There are no saved games yet. To start one: {program()} play")
        number = latest[0].number
    return store.load(number)
