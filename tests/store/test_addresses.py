"""An address is connected to or refused, and its secrets are never shown."""

from contextlib import closing

import pytest
from sqlalchemy import make_url, text

from benchmarks._postgres import free_port
from ecarte.store import Store, StoreError
from ecarte.store.database import Database


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "address",
    [
        "mysql://me:secret@localhost/games",
        "postgresql:/me:secret@localhost/games",
        "postgresql//me:secret@localhost/games",
        "jdbc:postgresql://localhost/games?password=secret",
        "postgresql://me:secret@localhost/games?nonsense=1",
        "me:secret@localhost/games",
        "127.0.0.1:5432/games",
        "host=localhost password='secret",
        "Server=localhost;Password=secret",
        "sqlite:/games.db",
        "sqlite://",
        "sqlite:///:memory:",
        "://",
        "",
    ],
)
def test_a_mistyped_address_is_refused_and_makes_no_file(address, tmp_path):
    with pytest.raises(StoreError, match="A database is") as error:
        Store(address)
    assert "secret" not in str(error.value)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("address", "file"),
    [("club.db", "club.db"), ("./a=b.db", "a=b.db"), ("sqlite:///old/a b.db", "old/a b.db")],
)
def test_a_file_is_named_by_its_path_or_its_url(address, file, tmp_path):
    Store(address).close()
    assert (tmp_path / file).stat().st_size


@pytest.mark.parametrize(
    "form",
    [
        "host=127.0.0.1 port={port} dbname=postgres user={user} password={password}",
        "postgresql://{user}:{password}@127.0.0.1:{closed},127.0.0.1:{port}/postgres",
        "postgres://127.0.0.1:{port}/postgres?user={user}&password={password}",
        "postgresql+psycopg://{user}:{password}@/postgres?host=127.0.0.1&port={port}",
        "postgresql://{user}:{password}@127.0.0.1:{port}/postgres?sslpassword={password}",
        "postgresql://{user}:{password}@127.0.0.1:{port}/postgres?options=-c+work_mem%3D5MB",
    ],
)
def test_libpqs_addresses_connect_and_keep_the_lock_timeout(form, cluster):
    url = make_url(cluster.new_database())
    parts = {"user": url.username, "password": url.password, "port": url.port}
    with Store(form.format(**parts, closed=free_port())) as store:
        assert store.database.read(text("SHOW lock_timeout")) == [("5s",)]
        assert url.password not in store.database.place


def test_a_socket_is_named_by_its_folder(cluster, tmp_path):
    folder = str(tmp_path).replace("/", "%2F")
    with pytest.raises(StoreError, match=rf"socket .{tmp_path}/\.s\.PGSQL"):
        Store(f"postgresql://me@{folder}/games")


def test_a_password_may_hold_what_a_url_should_escape(cluster):
    address = cluster.new_database()
    url, password = make_url(address), "12/a@b?c+d:e"
    with closing(Database(address)) as database, database.writing() as connection:
        connection.exec_driver_sql(f"ALTER USER {url.username} PASSWORD '{password}'")
    with Store(address.replace(url.password, password)) as store:
        assert f"host=127.0.0.1 port={url.port} dbname=postgres" in store.database.place
