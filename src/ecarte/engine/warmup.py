"""Compile the search in the background, so that nobody waits for it."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache
from importlib.util import find_spec

from ecarte.core.cards import PACK
from ecarte.core.game import Game
from ecarte.engine.cache import cache_folder

_loaded = threading.Event()
_failures: list[Exception] = []


def can_search() -> bool:
    """False where Numba is not installed."""
    return find_spec("numba") is not None


def search_is_ready() -> bool:
    """Whether search would run at once. If not, this starts compiling it, and does not wait.

    Raises ValueError if it never will.
    """
    if not _loaded.is_set() and can_search():
        _get_ready()
        if _failures:
            raise ValueError(f"The search could not be loaded: {_failures[0]}") from _failures[0]
    return _loaded.is_set()


def load_search() -> None:
    """Load the compiled search, or compile it here and now."""
    from ecarte.engine import kernel, network
    from ecarte.engine.search import Search

    search = Search(Game.new().deal(PACK).view(1), network.shipped(), seed=0, doubt=0.1)
    search.play([kernel.STAND], search.draw(1))
    _loaded.set()
    with suppress(OSError):
        (cache_folder() / "compiled").touch()


@cache
def _get_ready() -> None:
    if os.path.exists(cache_folder() / "compiled"):  # noqa: PTH110 - never raises, unlike Path's.
        _try_loading()
    else:
        threading.Thread(target=_compile_elsewhere, daemon=True).start()


def _compile_elsewhere() -> None:
    # The compiler holds the GIL, so it gets a process of its own, which may outlive a short game.
    quiet = subprocess.DEVNULL
    with suppress(OSError):
        command = [sys.executable, "-P", "-m", __name__]
        subprocess.run(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
    _try_loading()


def _try_loading() -> None:
    try:
        load_search()
    except Exception as error:  # Kept for whoever is waiting, who may be in another thread.
        _failures.append(error)


if __name__ == "__main__":
    from filelock import FileLock

    # Programs started together compile once between them: the others find the cache filled.
    with FileLock(cache_folder() / "compiling.lock"):
        load_search()
