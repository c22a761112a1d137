"""From a game to rows. Given a connection, a function works inside the caller's transaction."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, bindparam, func, select

from ecarte.core.game import Game
from ecarte.core.rules import Rules
from ecarte.dealing import seeded_dealer, seeded_pack, shuffled_pack
from ecarte.store.database import Database
from ecarte.store.errors import StaleError
from ecarte.store.notices import CHANNEL
from ecarte.store.saved import Saved, pack_text, summary_fields
from ecarte.store.schema import actions, games, packs

_PROGRESS = ("updated", "version", "score0", "score1", "turn", "winner", "resigned")
_INSERT_GAME = games.insert().returning(games)
_INSERT_ACTION = actions.insert()
_INSERT_PACK = packs.insert()
_update = games.update().where(
    games.c.number == bindparam("which"), games.c.version == bindparam("seen")
)
# PostgreSQL tells the other processes, and only if the transaction commits.
_notify = func.pg_notify(CHANNEL, bindparam("notice"))
_UPDATE = {"sqlite": _update.returning(games.c.number), "postgresql": _update.returning(_notify)}

# The usual move as one statement, which takes one round trip to PostgreSQL instead of four.
_moved = (
    _update.values({name: bindparam(f"new_{name}") for name in _PROGRESS})
    .returning(games.c.number)
    .cte("moved")
)
_step = [bindparam(f"new_{c.name}", type_=c.type) for c in actions.c if c.name != "game"]
_ONE_ACTION = (
    actions.insert()
    .from_select(list(actions.c), select(_moved.c.number, *_step))
    .returning(_notify)
)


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


def commit(database: Database, saved: Saved, game: Game, steps: Sequence[tuple[int, str]]) -> Saved:
    """`advance`, in a transaction of its own."""
    if database.is_sqlite or len(steps) != 1 or len(game.deals) > len(saved.salts):
        with database.writing() as connection:
            return advance(connection, saved, game, steps)
    after = _after(saved, game, 1)
    step = {"index": saved.version - 1, "seat": steps[0][0], "action": steps[0][1]}
    values = {f"new_{name}": value for name, value in (_progress(after) | step).items()}
    where = {"which": saved.number, "seen": saved.version, "notice": _notice(saved, after.version)}
    if not database.run(_ONE_ACTION, values | where):
        raise StaleError
    return after


def advance(
    connection: Connection,
    saved: Saved,
    game: Game,
    steps: Sequence[tuple[int, str]] = (),
    **columns: Any,
) -> Saved:
    """Write the steps, each a seat and its action, and the deals that lead to `game`."""
    after = _after(saved, game, len(steps))
    update_game(connection, saved, _progress(after) | columns)
    for index, (seat, action) in enumerate(steps, saved.version - 1):
        row = {"game": saved.number, "index": index, "seat": seat, "action": action}
        connection.execute(_INSERT_ACTION, row)
    for index in range(len(saved.salts), len(after.salts)):
        cards, salt = pack_text(game.deals[index].pack), after.salts[index]
        row = {"game": saved.number, "deal": index, "cards": cards, "salt": salt}
        connection.execute(_INSERT_PACK, row)
    return after


def update_game(connection: Connection, saved: Saved, values: dict[str, Any]) -> None:
    """Change the game's row, which locks it, unless the game has moved on since `saved`."""
    dialect = connection.dialect.name
    where: dict[str, Any] = {"which": saved.number, "seen": saved.version}
    if dialect == "postgresql":
        where["notice"] = _notice(saved, values.get("version"))
    if connection.execute(_UPDATE[dialect], values | where).first() is None:
        raise StaleError


def _after(saved: Saved, game: Game, steps: int) -> Saved:
    return replace(
        saved,
        game=game,
        salts=(*saved.salts, *(secrets.token_hex(16) for _ in game.deals[len(saved.salts) :])),
        version=max(saved.version, 1) + steps,
        scores=game.scores,
        turn=game.turn,
        winner=game.winner,
        resigned=game.resigned,
        updated=datetime.now(UTC),
    )


def _progress(saved: Saved) -> dict[str, Any]:
    when = saved.updated.timestamp()
    values = when, saved.version, *saved.scores, saved.turn, saved.winner, saved.resigned
    return dict(zip(_PROGRESS, values, strict=True))


def _notice(saved: Saved, version: int | None) -> str:
    """With no version, it says that something beside the game has changed."""
    return f"table {saved.table_id} {version or ''}"
