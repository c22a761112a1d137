"""The kinds of player that the other seat may be."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from ecarte.engine.habits import BEGINNER, CLUB

NETWORK = 0


class Style(NamedTuple):
    """Compiled code gets it as a row of floats."""

    habits: int = NETWORK
    greed: float = 0.0
    """How often he asks for cards, or gives them, whatever he holds."""
    rounds: int = 0
    """For how many exchanges his greed lasts."""
    hiding: float = 0.0
    """How often he keeps quiet about a king that his habits would announce."""
    doubt: float = 0.0
    """How often a move that he has made is put down to a slip, so that none rules out a hand.
    He is taken to play on without slips."""


HABITS, GREED, ROUNDS, HIDING, DOUBT = range(len(Style._fields))

Opponent: TypeAlias = Mapping[Style, float]
"""How likely he is to be of each style."""

STRANGER: Opponent = {
    Style(NETWORK, doubt=0.01): 0.35,
    Style(NETWORK, greed=0.2, rounds=3, doubt=0.5): 0.15,
    Style(CLUB, hiding=0.03, doubt=0.04): 0.25,
    Style(CLUB, greed=0.9, rounds=3, hiding=0.03, doubt=0.04): 0.1,
    Style(BEGINNER, doubt=0.04): 0.15,
}
"""An expert, a good but erratic player, a club player, one who loves to exchange, a beginner."""
