import io
import sys
from typing import NamedTuple

import pytest

from ecarte import dealing
from ecarte.cli.run import run
from ecarte.texts import use_language
from tests.cli.players import PACK
from tests.cli.terminal import Terminal


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def ecarte(monkeypatch):
    """Runs the command in this process, as if through pipes. `input` is text, bytes or a stream."""
    monkeypatch.setenv("COLUMNS", "80")
    for name in (
        "FORCE_COLOR",
        "TTY_COMPATIBLE",
        "ECARTE_DEBUG",
        "_ECARTE_PROGRAM",
        "ECARTE_DATABASE",
    ):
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
        use_language("en")
        texts = (stream.detach().getvalue().decode(encoding) for stream in (out, err))
        return Result(status, *texts)

    return call


@pytest.fixture
def rig(monkeypatch):
    """Fixes the first packs of seeded games in this process. By default seat 0 speaks first."""

    def fix(*packs, dealer=1):
        shuffle = dealing.seeded_pack
        monkeypatch.setattr(dealing, "seeded_dealer", lambda seed: dealer)
        monkeypatch.setattr(
            dealing, "seeded_pack", lambda seed, n: packs[n] if packs[n:] else shuffle(seed, n)
        )

    return fix


@pytest.fixture
def two(ecarte, rig):
    """What Ann and Bob see when these answers are typed."""

    def play(answers, rules="house", packs=(PACK,), language="en"):
        rig(*packs)
        people = "--opponent", "human", "--name", "Ann", "--name", "Bob"
        typed = "".join(f"{answer}\n" for answer in answers.split("; "))
        options = "--seed", 0, "--rules", rules, "--language", language
        result = ecarte("play", *people, *options, input=typed)
        assert (result.status, result.err) == (0, "")
        return result.out.replace("\xa0", " ")

    return play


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
