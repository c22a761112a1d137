import io
import sys
from typing import NamedTuple

import pytest

from ecarte.cli.run import run
from ecarte.store import writing as _writing
from tests.cli.terminal import Terminal


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def ecarte(monkeypatch):
    """Runs the command in this process, as if through pipes. `input` is text, bytes or a stream."""
    monkeypatch.setenv("COLUMNS", "80")
    for name in "FORCE_COLOR", "TTY_COMPATIBLE", "ECARTE_DEBUG", "_ECARTE_PROGRAM":
        monkeypatch.delenv(name, raising=False)

    def call(*args, input="", encoding="utf-8"):
        typed = input.encode(encoding) if isinstance(input, str) else input
        stdin = io.TextIOWrapper(io.BytesIO(typed), encoding) if isinstance(typed, bytes) else typed
        out, err = (io.TextIOWrapper(io.BytesIO(), encoding, newline="\n") for _ in range(2))
        with monkeypatch.context() as patch:
            for name, stream in ("stdin", stdin), ("stdout", out), ("stderr", err):
                patch.setattr(sys, name, stream)
            patch.setattr(sys, "path", list(sys.path))
            status = run([str(arg) for arg in args])
        texts = (stream.detach().getvalue().decode(encoding) for stream in (out, err))
        return Result(status, *texts)

    return call


@pytest.fixture
def rig(monkeypatch):
    """Fixes the first packs of seeded games in this process. By default seat 0 speaks first."""

    def fix(*packs, dealer=1):
        shuffle = _writing.seeded_pack
        monkeypatch.setattr(_writing, "seeded_dealer", lambda seed: dealer)
        monkeypatch.setattr(
            _writing, "seeded_pack", lambda seed, n: packs[n] if packs[n:] else shuffle(seed, n)
        )

    return fix


@pytest.fixture
def terminal():
    """Starts the real command in a terminal of its own."""
    if sys.platform == "win32":
        pytest.skip("needs a pseudo-terminal")
    opened = []

    def start(*args, **options):
        opened.append(Terminal(args, **options))
        return opened[-1]

    yield start
    for each in opened:
        each.close()
