"""What the tests of the coach's commands share."""

import pytest

from ecarte.coach import weighing as _weighing
from tests.support import after, dealt

RUBBISH = "7S 8S 7D 8D 7C"
BLUNDER = after(
    dealt("KH 7S 8S 7D 7C", "QH JH AH KS KD", "8H", scores=(4, 4)),
    "stand, 7S, KS, QH, KH, 8S, AH, KD, 7D, JH, 7C",
)


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    """The real coach on fewer imagined deals, which are enough for plain blunders."""
    monkeypatch.setattr(_weighing, "_LEAST_TO_SCOUT", 2)
    monkeypatch.setattr(_weighing, "_MEASURING", 15_000)
    monkeypatch.setattr(_weighing, "_FIRST_LOOK", 60)
    monkeypatch.setattr(_weighing, "_MOST_WORLDS", 500)
