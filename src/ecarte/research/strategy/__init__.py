"""The rule hands, recomputed: a study of `expert`, and a card that a person can learn.

Reading the shipped study imports nothing slow. `study` computes one, and `publish` writes it up.
"""

import json
from functools import cache
from pathlib import Path

from ecarte.research.strategy.shape import Strategy

SHIPPED = Path(__file__).with_name("strategy.json")


@cache
def shipped() -> Strategy:
    strategy: Strategy = json.loads(SHIPPED.read_text(encoding="utf-8"))
    return strategy
