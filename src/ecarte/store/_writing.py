"""From a game to rows. Each function works inside the caller's transaction."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, bindparam, func

from ecarte._dealing import seeded_dealer, seeded_pack, shuffled_pack
from ecarte.core.game import Game
from ecarte.core.rules import Rules
from ecarte.store._errors import StaleError
from ecarte.store._notices import CHANNEL
from ecarte.store._saved import Saved, pack_text, summary_fields
from ecarte.store._schema import actions, games, packs

_INSERT_GAME = games.insert().returning(games)
_INSERT_ACTIONS = actions.insert()
_INSERT_PACKS = packs.insert()
_update = games.update().where(
    games.c.number == bindparam("game"), games.c.version == bindparam("seen")
)
# PostgreSQL tells the other processes, and only if the transaction commits.
_UPDATE = {
    "sqlite": _update.returning(games.c.number),
    "postgresql": _update.returning(func.pg_notify(CHANNEL, bindparam("notice"))),
}


def insert_game(
    connection: Connection,
    rules: Rules,
    players: tuple[str, str],
    opponent: str,
    seed: int | None = None,
    **columns: Any,
) -> Saved:
    """A game whose cards are not yet dealt."""
    dealer = random_dealer() if seed is None else seeded_dealer(seed)
    now = time.time()
    values = {
        "rules": str(rules),
        "first_dealer": dealer,
        "opponent": opponent,
        "seed": None if seed is None else str(seed),
        "name0": players[0],
        "name1": players[1],
        "created": now,
        "updated": now,
        **dict.fromkeys(("version", "score0", "score1", "tally0", "tally1"), 0),
    }
    row = connection.execute(_INSERT_GAME, values | columns).one()
    return Saved(**summary_fields(row), game=Game.new(rules, dealer), salts=())


def random_dealer() -> int:
    return secrets.randbelow(2)


def dealt(game: Game, seed: int | None) -> Game:
    """The game with its next deal made, if one is due."""
    if game.phase != "deal":
        return game
    return game.deal(shuffled_pack() if seed is None else seeded_pack(seed, len(game.deals)))


def advance(
    connection: Connection,
    saved: Saved,
    game: Game,
    steps: Sequence[tuple[int, str]] = (),
    **columns: Any,
) -> Saved:
    """Write the steps, each a seat and its action, and the deals that lead to `game`."""
    start = max(saved.version - 1, 0)
    now, version = time.time(), start + len(steps) + 1
    result = {
        "version": version,
        "turn": game.turn,
        "winner": game.winner,
        "resigned": game.resigned,
    }
    scores = {"score0": game.scores[0], "score1": game.scores[1]}
    update_game(connection, saved, result | scores | {"updated": now} | columns)
    if steps:
        rows = [
            {"game": saved.number, "index": index, "seat": seat, "action": action}
            for index, (seat, action) in enumerate(steps, start)
        ]
        connection.execute(_INSERT_ACTIONS, rows)
    salts = saved.salts
    for deal in game.deals[len(salts) :]:
        salt, cards = secrets.token_hex(16), pack_text(deal.pack)
        row = {"game": saved.number, "deal": len(salts), "cards": cards, "salt": salt}
        connection.execute(_INSERT_PACKS, row)
        salts += (salt,)
    return replace(
        saved,
        game=game,
        salts=salts,
        version=version,
        scores=game.scores,
        turn=game.turn,
        winner=game.winner,
        resigned=game.resigned,
        updated=datetime.fromtimestamp(now, UTC),
    )


def update_game(connection: Connection, saved: Saved, values: dict[str, Any]) -> None:
    """Change the game's row, which locks it, unless the game has moved on since `saved`."""
    dialect = connection.dialect.name
    where: dict[str, Any] = {"game": saved.number, "seen": saved.version}
    if dialect == "postgresql":
        # With no version, the notice says that something beside the game has changed.
        where["notice"] = f"table {saved.table_id} {values.get('version', '')}"
    if connection.execute(_UPDATE[dialect], values | where).first() is None:
        raise StaleError
