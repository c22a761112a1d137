"""The examples, and what is said when an extra is missing."""

import importlib
import re
import runpy
import sys
from pathlib import Path

import pytest
from threadpoolctl import threadpool_limits

from ecarte import CLASSIC
from ecarte.arena import play_match

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("openspiel_search", r"Deal 3: ISMCTS [+-]\d"),
        ("pettingzoo_game", r"player_\d wins\s+player_\d gets [+-]1\nplayer_\d gets [+-]1"),
        ("batch_policy", r"Seat 0 won \d{3,} of \d{3,} games"),
    ],
)
def test_an_example_runs_and_repeats(name, ending, capsys):
    outputs = []
    for _ in range(2):
        with threadpool_limits(1):  # Idle BLAS threads spin, and slow the other tests.
            runpy.run_path(ROOT / "examples" / f"{name}.py", run_name="__main__")
        outputs.append(capsys.readouterr().out)
    assert outputs[0] == outputs[1]
    assert re.search(f"{ending}\n$", outputs[0])


def test_the_example_bot_beats_random_play_and_is_the_one_in_the_docs():
    match = play_match(
        "examples.my_bot:TrumpCounter", "random", games=200, rules=CLASSIC, seed=1, workers=1
    )
    assert match.interval[0] > 0.5
    code = (ROOT / "examples" / "my_bot.py").read_text(encoding="utf-8").split("\n\n", 1)[1]
    assert code in (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("module", "library", "extra"),
    [
        ("ecarte.envs.openspiel", "pyspiel", "openspiel"),
        ("ecarte.envs.pettingzoo", "gymnasium", "pettingzoo"),
        ("ecarte.arena.cluster", "distributed", "cluster"),
    ],
)
def test_a_missing_extra_says_how_to_install_it(module, library, extra, monkeypatch):
    for name in [name for name in sys.modules if name.startswith(module)]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(ImportError, match=re.escape(f'pip install ".[{extra}]"')):
        importlib.import_module(module)
