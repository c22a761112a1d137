"""Écarté, the two-player, 32-card trick game."""

from ecarte.core import (
    CLASSIC,
    HOUSE,
    PACK,
    Action,
    Award,
    Card,
    Deal,
    Game,
    IllegalActionError,
    Move,
    Rank,
    Rules,
    Step,
    Suit,
    Trick,
    View,
)
from ecarte.dealing import shuffled_pack

__all__ = [
    "CLASSIC",
    "HOUSE",
    "PACK",
    "Action",
    "Award",
    "Card",
    "Deal",
    "Game",
    "IllegalActionError",
    "Move",
    "Rank",
    "Rules",
    "Step",
    "Suit",
    "Trick",
    "View",
    "shuffled_pack",
]
