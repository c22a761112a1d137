"""The clocks that are running, found without reading their games."""

from datetime import UTC, datetime

from sqlalchemy import bindparam, func, select

from ecarte.store.database import Database
from ecarte.store.notices import CHANNEL
from ecarte.store.reading import read_clock
from ecarte.store.schema import games

_FLAGS_AT_ONCE = 500
_FALLING = (
    select(games.c.table_id, games.c.deadline)
    .where(games.c.deadline <= bindparam("by"))
    .order_by(games.c.deadline)
    .limit(_FLAGS_AT_ONCE)
)
_RUNNING = select(games).where(games.c.deadline.is_not(None))
# A clock that has been started again meanwhile needs nothing.
_POSTPONE = (
    games.update()
    .where(games.c.number == bindparam("which"), games.c.deadline == bindparam("seen"))
    .values(deadline=bindparam("until"), revision=games.c.revision + 1)
)


def falling(database: Database, by: float) -> dict[str, float]:
    return {row.table_id: row.deadline for row in database.read(_FALLING, {"by": by})}


def resume_clocks(database: Database) -> int:
    """`Resume` at every table, in one transaction. Counts those that gain by it."""
    if not database.read(_RUNNING.limit(1)):
        return 0
    with database.writing() as connection:
        # In one order, because every process does this at about the same moment.
        rows = sorted(connection.execute(_RUNNING), key=lambda row: row.number)
        now = datetime.now(UTC)
        later = [
            {"which": row.number, "seen": row.deadline, "until": deadline.timestamp()}
            for row in rows
            if (deadline := read_clock(row).resumed(row.turn, now).deadline)
            and deadline.timestamp() > row.deadline
        ]
        if later:
            connection.execute(_POSTPONE, later)
        if not database.is_sqlite:
            connection.execute(select(func.pg_notify(CHANNEL, "clocks")))
    return len(later)
