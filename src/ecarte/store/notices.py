"""Short messages between the processes that share a PostgreSQL database."""

import logging
import threading
from collections.abc import Callable

from sqlalchemy import bindparam, func, select

from ecarte.store.database import Database

CHANNEL = "ecarte"
MAX_NOTICE = 7900
"""In bytes, a little under PostgreSQL's limit."""

_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("notice")))
_log = logging.getLogger("ecarte.store")


def publish(database: Database, notice: str) -> None:
    database.run(_NOTIFY, {"notice": notice})


def listen(
    database: Database,
    on_notice: Callable[[str], object],
    on_connect: Callable[[], object],
    stop: threading.Event,
) -> None:
    """Pass on notices until told to stop. Some may have been missed before each `on_connect`."""
    import psycopg

    lost = False
    while not stop.is_set():
        try:
            with database.connect() as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                if lost:
                    _log.info("The database is back")
                lost = False
                on_connect()
                while not stop.is_set():
                    for notice in connection.notifies(timeout=0.5):
                        on_notice(notice.payload)
        except psycopg.Error as error:
            if not lost:
                _log.warning("Lost the database: %s", str(error).partition("\n")[0])
            lost = True
            stop.wait(0.25)
