"""A copy of the database as it stood at one moment, taken while people play."""

import os
import shutil
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy import inspect, text
from sqlalchemy.exc import DBAPIError

from ecarte.store.address import locate
from ecarte.store.database import Database
from ecarte.store.errors import StoreError


def back_up(address: str | Path | None, file: Path) -> None:
    """The file is new, whole, and only its owner's. The database is not even migrated."""
    if os.path.lexists(file):
        raise StoreError("backup_exists", file=str(file))
    if isinstance(where := locate(address), Path) and not where.exists():
        raise StoreError("backup_empty", place=str(where))
    with closing(Database(address)) as database:
        database.check()
        with database.reading() as connection:
            if not inspect(connection).has_table("games"):
                raise StoreError("backup_empty", place=database.place)
        try:
            with tempfile.TemporaryDirectory(prefix=".ecarte-backup-", dir=file.parent) as folder:
                copy = Path(folder, "copy").absolute()
                copy.touch(mode=0o600)
                if isinstance(where, Path):
                    _vacuum(database, copy)
                else:
                    _dump(database, where, copy)
                with copy.open("rb+") as written:
                    os.fsync(written.fileno())
                copy.rename(file)
        except OSError as error:
            reason = error.strerror or str(error)
            raise StoreError("backup_failed", file=str(file), reason=reason) from None


def _vacuum(database: Database, copy: Path) -> None:
    """It reads one snapshot, where SQLite's backup would start again after every move."""
    with database.reading() as connection:
        try:
            connection.execute(text("VACUUM INTO :copy"), {"copy": str(copy)})
        except DBAPIError as error:  # It may be the copy's disk, so the database is not blamed.
            raise OSError(str(error.orig)) from None


def _dump(database: Database, parameters: dict[str, str], copy: Path) -> None:
    """Any user may read a command line, so passwords go by the environment and a private file."""
    from psycopg.conninfo import make_conninfo

    if not (program := shutil.which("pg_dump")):
        raise StoreError("backup_needs_pg_dump")
    public, environment = dict(parameters), dict(os.environ)
    if "password" in public:
        environment["PGPASSWORD"] = public.pop("password")
    if "sslpassword" in public:
        services = copy.with_name("services")
        services.write_text(f"[ecarte]\nsslpassword={public.pop('sslpassword')}\n")
        environment |= {"PGSERVICEFILE": str(services), "PGSERVICE": "ecarte"}
    tables = database.read(text("SELECT quote_ident(current_schema()) || '.*'"))[0][0]
    options = "--format=custom", "--no-password", f"--table={tables}", f"--file={copy}"
    command = [program, *options, f"--dbname={make_conninfo('', **public)}"]
    done = subprocess.run(command, env=environment, capture_output=True, check=False)
    if done.returncode:
        raise OSError(done.stderr.decode(errors="replace").strip())
