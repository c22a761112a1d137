"""What runs in a helper process. A player waits while one starts, so this imports little."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from functools import partial

from ecarte.bots.manners import opponent
from ecarte.core.actions import Action
from ecarte.core.view import View
from ecarte.dealing import fresh_seed
from ecarte.engine import warmup

HUMBLE_NICENESS = 10


def start(humble: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if humble and hasattr(os, "nice"):
        os.nice(HUMBLE_NICENESS)
    when_orphaned(partial(os._exit, 0))


def when_orphaned(end: Callable[[], object]) -> None:
    """Do not outlive a parent that was killed."""
    parent = multiprocessing.parent_process()

    def watch() -> None:
        if parent is not None:
            parent.join()
            end()

    threading.Thread(target=watch, daemon=True).start()


def load_bot(name: str) -> None:
    opponent(name, 0)
    if name == "master":
        warmup.search_is_ready()


def choose(name: str, view: View) -> Action:
    action = opponent(name, fresh_seed()).choose(view)
    if action not in view.legal_actions:
        raise ValueError(f"{name} chose an illegal action")
    return action
