"""Connections and transactions, on SQLite or PostgreSQL."""

import errno
import os
import sqlite3
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, Executable, Row, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from ecarte.store.errors import StoreError, explain, trouble

POOL_SIZE = 8
LOCK_WAIT = 5
"""Seconds to wait for another writer."""

# Checking every page takes a few milliseconds a megabyte. Past this, reading finds the damage.
_CHECKED_BYTES = 32_000_000
_ENGINE = {
    # Reads are single statements and need no transaction; `writing` begins its own.
    "isolation_level": "AUTOCOMMIT",
    "hide_parameters": True,
    "pool_size": POOL_SIZE,
    "max_overflow": 2,
}


def default_path() -> Path:
    home = os.environ.get("ECARTE_HOME")
    folder = Path(home).expanduser() if home else user_data_path("ecarte", appauthor=False)
    return folder / "games.db"


class Database:
    """Whatever goes wrong inside `read`, `reading` or `writing` comes out as a `StoreError`."""

    def __init__(self, address: str | Path | None) -> None:
        url = _parse(default_path() if address is None else address)
        self.is_sqlite = url.drivername == "sqlite"
        self._writer = threading.Lock()
        if self.is_sqlite:
            self._path = Path(url.database or "").expanduser().absolute()
            self.place = str(self._path)
            _check_writable(self._path)
            self.engine = _sqlite_engine(self._path)
        else:
            shown = url.set(drivername="postgresql").difference_update_query(["password"])
            self.place = shown.render_as_string(hide_password=True)
            self.engine = _postgresql_engine(url)

    def check(self) -> None:
        """Find a damaged file before anything is written to it."""
        size = self._path.stat().st_size if self.is_sqlite else 0
        if size == 1:  # SQLite takes this for an empty file, and would write over it.
            raise trouble("damaged", self.place)
        if 0 < size < _CHECKED_BYTES:
            with self.reading() as connection:
                if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                    raise trouble("damaged", self.place)

    def adopt(self) -> None:
        """Once a file is known to be ours, let its readers and its writer work side by side."""
        if self.is_sqlite:
            # Processes that start together can collide here; any one of them is enough.
            with suppress(StoreError), self.reading() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    def read(
        self, query: Executable, values: Mapping[str, Any] | None = None
    ) -> Sequence[Row[Any]]:
        with self.reading() as connection:
            try:
                return connection.execute(query, values).all()
            except DBAPIError as error:
                _reconnect(connection, error)
                return connection.execute(query, values).all()

    run = read
    """The same for a statement that writes, and is safe to repeat."""

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except SQLAlchemyError as error:
            raise explain(error, self.place) from None

    @contextmanager
    def writing(self, *, foreign_keys: bool = True) -> Iterator[Connection]:
        """One transaction, on disk by the time the block ends."""
        begin = "BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN"
        with self._turn_to_write(), self.reading() as connection:
            if self.is_sqlite and not foreign_keys:
                # SQLite alters a table by copying it, and dropping the old one would cascade.
                connection.detach()
                connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
            try:
                connection.exec_driver_sql(begin)
            except DBAPIError as error:
                _reconnect(connection, error)
                connection.exec_driver_sql(begin)
            yield connection
            connection.commit()

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        """SQLite has one writer, and the others poll for it. Threads do better in a queue."""
        if not self.is_sqlite:
            yield
            return
        if not self._writer.acquire(timeout=LOCK_WAIT):
            raise trouble("locked", self.place)
        try:
            yield
        finally:
            self._writer.release()

    def close(self) -> None:
        self.engine.dispose()


def _reconnect(connection: Connection, error: DBAPIError) -> None:
    """A pooled connection is found dead only when it is used, as after a database restart."""
    if not error.connection_invalidated:
        raise error
    connection.rollback()


def _parse(address: str | Path) -> URL:
    if isinstance(address, Path) or "://" not in address:
        url = URL.create("sqlite", database=str(address))
    else:
        try:
            url = make_url(address)
        except (ArgumentError, ValueError):
            url = URL.create("unreadable")
    backend = url.get_backend_name()
    if backend in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if backend == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(drivername="sqlite")
    raise StoreError(
        "bad_address",
        "A database is a file's path, sqlite:///PATH or postgresql://USER@HOST/NAME",
    )


def _check_writable(path: Path) -> None:
    """Asked first, because SQLite leaves its side files behind when it finds out for itself."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # It holds the cards of games in play.
        writable = all(
            os.access(p, os.W_OK) and p.stat().st_mode & 0o222 for p in (path, path.parent)
        )
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise trouble("full", str(path)) from None
        if error.errno not in (errno.EACCES, errno.EPERM, errno.EROFS):
            raise trouble("unavailable", str(path), str(error)) from None
        writable = False
    if not writable:
        raise trouble("read_only", str(path))


def _sqlite_engine(path: Path) -> Engine:
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, connect_args={"timeout": LOCK_WAIT}, **_ENGINE)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = FULL")

    return engine


def _postgresql_engine(url: URL) -> Engine:
    # A database that vanishes without a word is noticed within about twenty seconds.
    defaults = {
        "application_name": "ecarte",
        "client_encoding": "utf8",
        "connect_timeout": "5",
        "keepalives_idle": "10",
        "keepalives_interval": "3",
        "keepalives_count": "3",
        "tcp_user_timeout": "20000",
        "options": f"-c lock_timeout={LOCK_WAIT}s -c idle_in_transaction_session_timeout=30s",
    }
    try:
        return create_engine(url.set(query={**defaults, **url.query}), **_ENGINE)
    except ImportError:
        raise StoreError(
            "no_driver",
            "PostgreSQL needs the postgres extra: in a clone, run "
            "'uv sync --extra postgres' or 'pip install \".[postgres]\"'",
        ) from None
