"""Records on disk."""

import os
from pathlib import Path

from ecarte.record._read import loads, loads_all
from ecarte.record._record import Record
from ecarte.record._text import MAX_BYTES, check_size
from ecarte.record._write import Writable, dumps


def load(path: str | os.PathLike[str]) -> Record:
    """The one game in a file."""
    return loads(_contents(path))


def load_all(path: str | os.PathLike[str]) -> list[Record]:
    """Every game in a file."""
    return loads_all(_contents(path))


def dump(record: Writable, path: str | os.PathLike[str]) -> None:
    """Write `dumps(record)` to a file, replacing what it held."""
    data = dumps(record).encode()
    Path(path).write_bytes(data)


def _contents(path: str | os.PathLike[str]) -> bytes:
    with Path(path).open("rb") as file:
        check_size(os.fstat(file.fileno()).st_size)
        return file.read(MAX_BYTES + 1)  # A pipe does not know its size.
