"""From rows back to a game: every action is replayed through the rules."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Row, and_, bindparam, select

from ecarte.core.game import Game
from ecarte.store.database import Database
from ecarte.store.errors import NoSuchGameError, trouble
from ecarte.store.saved import Saved, summary_fields
from ecarte.store.schema import actions, games, packs

RESIGN = "resign"

# One statement, so that the game's row and its actions are of the same instant.
_new_actions = and_(actions.c.game == games.c.number, actions.c["index"] >= bindparam("known"))
_GAME = (
    select(games, actions.c.seat, actions.c.action)
    .select_from(games.outerjoin(actions, _new_actions))
    .where(games.c.number == bindparam("number"))
    .order_by(actions.c["index"])
)
_PACKS = (
    select(packs.c.cards, packs.c.salt)
    .where(packs.c.game == bindparam("number"), packs.c.deal >= bindparam("known"))
    .order_by(packs.c.deal)
)


def read_game(database: Database, number: int, known: Saved | None = None) -> Saved:
    """The game as it stands, reading only what has happened since `known`."""
    count = max(known.version - 1, 0) if known else 0
    rows = database.read(_GAME, {"number": number, "known": count}) if 0 < number < 2**63 else ()
    if not rows:
        raise NoSuchGameError(number)
    if known and rows[0].version < known.version:  # A backup was restored.
        return read_game(database, number)
    try:
        return _replay(database, rows, known)
    except (ValueError, TypeError, AttributeError, OverflowError, IndexError):
        raise trouble("damaged", database.place, f"game {number} breaks the rules") from None


def _replay(database: Database, rows: Sequence[Row[Any]], known: Saved | None) -> Saved:
    fields = summary_fields(rows[0])
    game = known.game if known else Game.new(fields["rules"], rows[0].first_dealer)
    salts = list(known.salts) if known else []
    unread: list[Any] = []

    def dealt(game: Game) -> Game:
        if game.phase != "deal":
            return game
        if not unread:
            unread.extend(database.read(_PACKS, {"number": fields["number"], "known": len(salts)}))
        cards, salt = unread.pop(0)
        salts.append(salt)
        return game.deal(cards.split())

    version = known.version if known else 0
    if fields["version"]:
        game, version = dealt(game), max(version, 1)
    for row in rows:
        if row.action is not None:
            game = game.resign(row.seat) if row.action == RESIGN else dealt(game.apply(row.action))
            version += 1
    if (version, game.scores) != (fields["version"], fields["scores"]):
        raise ValueError("Actions are missing")
    return Saved(**fields, game=game, salts=tuple(salts))
