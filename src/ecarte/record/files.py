"""Records on disk."""

import os
import secrets
import shutil
from pathlib import Path

from ecarte.record.read import loads, loads_all
from ecarte.record.record import Record
from ecarte.record.text import MAX_BYTES, check_size
from ecarte.record.write import Writable, dumps


def load(path: str | os.PathLike[str]) -> Record:
    """The one game in a file."""
    return loads(_contents(path))


def load_all(path: str | os.PathLike[str]) -> list[Record]:
    """Every game in a file."""
    return loads_all(_contents(path))


def dump(record: Writable, path: str | os.PathLike[str]) -> None:
    """Write `dumps(record)` to a file, replacing what it held all at once or not at all."""
    data, file = dumps(record).encode(), Path(path)
    if file.exists() and not (file.is_file() and os.access(file, os.W_OK)):
        # A pipe or a device cannot be swapped for another, and a read-only file must refuse.
        file.write_bytes(data)
        return
    try:
        _swap_in(data, Path(os.path.realpath(file)))
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None  # Not the draft's.


def _swap_in(data: bytes, target: Path) -> None:
    draft = target.with_name(f".{secrets.token_hex(8)}.draft")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _contents(path: str | os.PathLike[str]) -> bytes:
    with Path(path).open("rb") as file:
        check_size(os.fstat(file.fileno()).st_size)
        return file.read(MAX_BYTES + 1)  # A pipe does not know its size.
