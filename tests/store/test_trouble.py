"""A database that cannot be used gets a clear message, and is left as it was."""

import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import event, text

from ecarte import CLASSIC
from ecarte.store import LOCAL, Store, StoreError
from ecarte.store import database as _database


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "odd ?#% name" / "games.db"
    with Store(path) as store:
        store.act(store.create(CLASSIC, ("A", "B"), LOCAL), "stand")
    return path


def snapshot(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@contextmanager
def refusal(path, code, words):
    before = snapshot(path.parent)
    with pytest.raises(StoreError, match=words) as error:
        yield
    assert error.value.code == code
    assert str(path) in str(error.value)
    assert snapshot(path.parent) == before


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def test_the_data_folder_is_made_where_ecarte_home_says(ecarte_home):
    Store().close()
    assert [file.name for file in ecarte_home.iterdir()] == ["games.db"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"Dear diary, " * 500,
        lambda data: b"x",
        lambda data: data[: len(data) // 2],
        lambda data: data[:-8192] + b"\xff" * 8192,
    ],
    ids=["text", "one byte", "cut short", "last pages"],
)
def test_damaged(path, damage):
    path.write_bytes(damage(path.read_bytes()))
    with refusal(path, "damaged", "are damaged"):
        Store(path)


def test_newer(path):
    run_sql(path, "UPDATE alembic_version SET version_num = '9999'")
    with refusal(path, "newer", "upgrade ecarte"):
        Store(path)


@pytest.mark.parametrize("table", ["recipes", "games", "alembic_version"])
def test_another_programs(tmp_path, table):
    path = tmp_path / "games.db"
    run_sql(path, f"CREATE TABLE {table} (version_num); INSERT INTO {table} VALUES ('ab12')")
    with refusal(path, "foreign", "another program's"):
        Store(path)


@pytest.mark.skipif(sys.platform == "win32", reason="A folder has no mode on Windows")
@pytest.mark.parametrize("folder", [False, True])
def test_read_only(path, folder):
    target = path.parent if folder else path
    target.chmod(0o500)
    with refusal(path, "read_only", "read-only"):
        Store(path)
    target.chmod(0o700)


def test_locked(path, monkeypatch):
    monkeypatch.setattr(_database, "LOCK_WAIT", 0.05)
    with Store(path) as store, closing(sqlite3.connect(path)) as other:
        saved = store.load(1)
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(StoreError, match="locked"):
            store.resign(saved, 0)
        other.rollback()
        assert store.load(1) == saved
        assert store.resign(saved, 0).winner == 1


def test_full(path):
    with Store(path) as store:
        store.database.engine.dispose()

        @event.listens_for(store.database.engine, "connect")
        def no_more_pages(connection, _):
            connection.execute("PRAGMA max_page_count = 1")

        made = []
        with pytest.raises(StoreError, match="disk is full"):
            made.extend(store.create(CLASSIC, ("A", "B"), LOCAL) for _ in range(1000))
    with Store(path) as store:
        assert [store.load(s.number) for s in store.summaries()][:-1] == made[::-1]


def test_a_path_that_cannot_be_a_database(path):
    for impossible in (path.parent, path / "games.db"):
        with pytest.raises(StoreError, match="Cannot use"):
            Store(impossible)


@pytest.mark.parametrize("address", ["mysql://me:secret@x/y", "sqlite://", "://", "postgres://x:y"])
def test_an_address_that_is_not_understood(address):
    with pytest.raises(StoreError, match="A database is") as error:
        Store(address)
    assert "secret" not in str(error.value)


def test_postgresql_read_only_foreign_and_absent(cluster):
    address = cluster.new_database()
    Store(address).close()
    read_only = f"{address}?options=-c%20default_transaction_read_only%3Don"
    with Store(read_only) as store, pytest.raises(StoreError, match="read-only"):
        store.create(CLASSIC, ("A", "B"), LOCAL)
    with Store(address) as store, store.database.writing() as connection:
        connection.execute(text("DROP TABLE alembic_version"))
    with pytest.raises(StoreError, match="another program's"):
        Store(address)
    with pytest.raises(StoreError, match="does not exist") as error:
        Store(cluster.url("absent"))
    assert cluster.url("absent") not in str(error.value)
    assert "ecarte:***@" in str(error.value)


def test_postgresql_is_used_again_at_once_after_it_restarts(cluster):
    address = cluster.new_database()
    with Store(address) as reader, Store(address) as writer:
        saved = writer.create(CLASSIC, ("A", "B"), LOCAL)
        cluster.crash()
        cluster.start()
        assert writer.act(saved, "stand") == reader.load(saved.number)
