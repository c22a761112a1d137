"""A throwaway PostgreSQL on loopback, for the load benchmark and the tests."""

import itertools
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path


def binaries():
    """The folder that holds `initdb`, or None. Debian keeps it off the path."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).resolve().parent if found else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Cluster:
    """Made on entering a `with`, and deleted on leaving it."""

    def __init__(self, *, durable=True):
        self._bin = binaries()
        if self._bin is None:
            raise OSError("PostgreSQL is not installed: initdb was not found")
        self._settings = [] if durable else ["-c", "fsync=off"]
        self._password = secrets.token_hex(12)
        self._count = itertools.count()
        self.port = free_port()
        self.process = None

    def __enter__(self):
        # PostgreSQL refuses to run as root, and another user may not reach root's TMPDIR.
        root = hasattr(os, "geteuid") and os.geteuid() == 0
        self._folder = Path(tempfile.mkdtemp(prefix="ecarte-pg-", dir="/tmp" if root else None))
        self._as = {"cwd": self._folder}
        password = self._folder / "password"
        password.write_text(self._password)
        if root:
            self._as["user"] = "nobody"
            for path in (self._folder, password):
                shutil.chown(path, "nobody")
        try:
            options = "-U ecarte -A scram-sha-256 -E UTF8 --no-locale --no-sync --pwfile password"
            command = [self._bin / "initdb", "-D", "data", *options.split()]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **self._as)
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder, ignore_errors=True)

    def start(self):
        import psycopg

        where = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        log = self._folder / "log"
        with log.open("ab") as output:
            command = [self._bin / "postgres", "-D", "data", *where, *self._settings]
            self.process = subprocess.Popen(command, stdout=output, stderr=output, **self._as)
        deadline = time.monotonic() + 60
        while True:
            try:
                psycopg.connect(self.url("postgres")).close()
                return
            except psycopg.OperationalError:
                if self.process.poll() is not None or time.monotonic() > deadline:
                    raise OSError(f"PostgreSQL did not start:\n{log.read_text()}") from None
                time.sleep(0.05)

    def crash(self):
        """Stop with no checkpoint, so that the next start has to recover from the log."""
        if self.process and self.process.poll() is None:
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait()

    def url(self, name, user="ecarte"):
        return f"postgresql://{user}:{self._password}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        """An ordinary user with an empty schema of its own: a whole database takes far longer."""
        import psycopg

        name = f"games{next(self._count)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE USER {name} PASSWORD '{self._password}'")
            connection.execute(f"CREATE SCHEMA AUTHORIZATION {name}")
        return self.url("postgres", name)
