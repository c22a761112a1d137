"""Worker processes on this machine."""

from __future__ import annotations

import os
import pickle
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

import loky

from ecarte.arena.games import Fixture, Tally, play_pairs
from ecarte.core import Game
from ecarte.texts import InputError, NamedError, Text

Result = TypeVar("Result")

# For libraries that a bot loads only once it is playing.
_ONE_THREAD = {f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL", "NUMBA")} | {
    "VECLIB_MAXIMUM_THREADS": "1"
}


class WorkerLostError(Exception):
    """A process died with games in hand."""


class WorkerError(NamedError, ChildProcessError):
    """A process died, and no game is to blame."""


class Pool(Protocol):
    def size(self) -> int: ...

    def start(self, job: Callable[..., Result], *args: Any) -> Callable[[], Result]:
        """Begin this call, and return the function that waits for it."""
        ...

    def close(self) -> None:
        """Abandon whatever is still being played."""
        ...


class LocalPool:
    def __init__(self, workers: int) -> None:
        self._workers, self._other_threads = workers, set(threading.enumerate())
        env = _ONE_THREAD | {"PYTHONHASHSEED": "0"}  # A set of suits has one order in them all.
        self._executor = loky.ProcessPoolExecutor(
            workers, initializer=_settle_in, initargs=(os.getpid(),), env=env
        )
        with _ctrl_c_ignored():  # The first task starts the workers, which inherit this.
            self._executor.submit(int)

    def size(self) -> int:
        return self._workers

    def start(self, job: Callable[..., Result], *args: Any) -> Callable[[], Result]:
        with _noticing_deaths():
            future = self._executor.submit(job, *args)

        def wait() -> Result:
            try:
                with _noticing_deaths():
                    result: Result = future.result()
            except pickle.PicklingError as error:
                raise InputError("bot_not_portable") from error
            return result

        return wait

    def close(self) -> None:
        self._executor.shutdown(kill_workers=True)
        # The feeder frees a semaphore as it ends. If our exit cuts that short, loky warns aloud.
        for thread in set(threading.enumerate()) - self._other_threads:
            if thread.name == "QueueFeederThread":
                thread.join(timeout=1)


def inquest(fixture: Fixture, pairs: range) -> Tally:
    """Play again the pairs that were in hand when a worker died, writing down every position.

    If a bot kills this worker too, the last position is the evidence. If not, the death was
    an accident and the results stand.
    """
    with tempfile.TemporaryDirectory() as folder, closing(LocalPool(1)) as pool:
        diary = Path(folder, "position")
        try:
            return pool.start(play_pairs, fixture, pairs, partial(_write_down, diary))()
        except WorkerLostError:
            if not diary.exists():
                raise WorkerError("worker_died") from None
            number, seat, game = pickle.loads(diary.read_bytes())
            raise fixture.fault(number, seat, game, Text("arena-killed")) from None


def _write_down(diary: Path, number: int, seat: int, game: Game) -> None:
    draft = diary.with_suffix(".draft")
    draft.write_bytes(pickle.dumps((number, seat, game)))
    draft.replace(diary)


@contextmanager
def _noticing_deaths() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor as error:
        raise WorkerLostError from error


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _settle_in(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl-C and ends its workers.
    # What a bot prints must not get into the result.
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    threading.Thread(target=_leave_with, args=(parent,), daemon=True).start()


def _leave_with(parent: int) -> None:
    """A match that is killed outright cannot end its workers, so they watch for that."""
    while sys.platform == "win32" or os.getppid() == parent:
        time.sleep(1)
    os._exit(1)
