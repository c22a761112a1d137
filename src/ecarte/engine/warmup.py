"""Compile the search in the background, so that nobody waits for it."""

import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache

from ecarte.core import PACK, Game
from ecarte.engine import kernel, network
from ecarte.engine.cache import cache_folder
from ecarte.engine.search import Search
from ecarte.engine.styles import STRANGER
from ecarte.extras import IN_BROWSER, can_search

_loaded = threading.Event()
_failures: list[str] = []


def search_is_ready() -> bool:
    """Whether search would run at once. If not, this starts compiling it, and does not wait."""
    if IN_BROWSER:
        return True
    if not _loaded.is_set() and can_search():
        _get_ready()
    return _loaded.is_set()


def search_failure() -> str | None:
    """Why search will never be ready, once that is known."""
    return _failures[0] if _failures else None


def load_search() -> None:
    """Load the compiled search, or compile it here and now."""
    Search(Game.new().deal(PACK).view(1), network.shipped(), 0, STRANGER).trial(kernel.STAND, 1)
    _loaded.set()
    with suppress(OSError):
        if not _is_kept():
            (cache_folder() / "compiled").write_bytes(_inventory())


def compile_in_turn() -> None:
    """Programs started together compile once between them: the others find the cache filled."""
    from filelock import FileLock

    with FileLock(cache_folder() / "compiling.lock"):
        load_search()


def _inventory() -> bytes:
    names = "*.draw_worlds-*.nb?", "*.play_all-*.nb?"
    files = sorted(path for name in names for path in cache_folder().rglob(name))
    return "".join(f"{path.name} {path.stat().st_size}\n" for path in files).encode()


def _is_kept() -> bool:
    """Whether the search's files are as they were when it last loaded."""
    with suppress(OSError):
        return b"" != _inventory() == (cache_folder() / "compiled").read_bytes()
    return False


@cache
def _get_ready() -> None:
    if _is_kept():
        _try_loading()
    else:
        threading.Thread(target=_compile_elsewhere, daemon=True).start()


def _compile_elsewhere() -> None:
    # The compiler holds the GIL, so it gets a process of its own, which may outlive a short game.
    quiet = subprocess.DEVNULL
    with suppress(OSError):
        command = [sys.executable, "-Pc", f"import {__name__} as it; it.compile_in_turn()"]
        subprocess.run(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
    _try_loading()  # If the disk kept nothing, this compiles it after all.


def _try_loading() -> None:
    try:
        load_search()
    except Exception as error:  # Kept for whoever is waiting, who may be in another thread.
        _failures.append(str(error))
