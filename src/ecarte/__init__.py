"""Écarté, the two-player, 32-card trick game."""

from ecarte.core.actions import Action, Move
from ecarte.core.cards import PACK, Card, Rank, Suit
from ecarte.core.deal import Deal
from ecarte.core.errors import IllegalActionError
from ecarte.core.game import Game
from ecarte.core.rules import CLASSIC, HOUSE, Rules
from ecarte.core.scoring import Award
from ecarte.core.tricks import Trick
from ecarte.core.view import View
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
    "Suit",
    "Trick",
    "View",
    "shuffled_pack",
]
