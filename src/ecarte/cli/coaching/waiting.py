"""The search is compiled once after installation. Start that early, and say so to whoever waits."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from ecarte.cli.console import console

GETTING_READY = "The coach is getting ready. This takes about half a minute, the first time only."


@cache
def start_early() -> None:
    def load() -> None:
        with suppress(ValueError):  # It is reported to whoever asks for the coach.
            _is_ready()

    threading.Thread(target=load, daemon=True).start()


def wait_for_coach(say: Callable[[str], object] | None = None) -> None:
    """Raises ValueError where the coach cannot run at all."""
    from ecarte.coach.weighing import check_available

    check_available()
    if _is_ready():
        return
    if say is not None:
        say(GETTING_READY)
    elif (screen := console(stderr=True)).is_terminal:
        screen.print(GETTING_READY, style="dim")
    while not _is_ready():
        time.sleep(0.1)


def _is_ready() -> bool:
    from ecarte.engine.warmup import search_is_ready

    return search_is_ready()
