"""A saved game as a value."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from ecarte.core.cards import Card
from ecarte.core.game import Game
from ecarte.core.rules import Rules

LOCAL = "local"
"""The opponent is a person at the same keyboard or screen."""
FRIEND = "friend"
"""The opponent is a person on another device."""
COMPUTER = 1
"""The seat that a bot takes."""


@dataclass(frozen=True, slots=True)
class Summary:
    """What a list of games shows, and who may sit down. It names no card."""

    number: int
    """What the terminal calls the game."""
    table_id: str | None
    """What the browser calls it; None if it was begun in the terminal."""
    rules: Rules
    players: tuple[str, str]
    opponent: str
    """`LOCAL`, `FRIEND` or a bot's name."""
    seed: int | None
    token_hashes: tuple[str | None, str | None]
    invite_hash: str | None
    tally: tuple[int, int]
    """Games won by each seat before this one, in a run of rematches."""
    rematch: str | None
    rematch_by: int | None
    created: datetime
    updated: datetime
    version: int
    """0 until the cards are dealt, then one more than the number of actions."""
    scores: tuple[int, int]
    turn: int | None
    winner: int | None
    resigned: int | None

    @property
    def against_computer(self) -> bool:
        return self.opponent not in (LOCAL, FRIEND)

    @property
    def games_won(self) -> tuple[int, int]:
        """The tally with this game counted."""
        return self.tally[0] + (self.winner == 0), self.tally[1] + (self.winner == 1)


@dataclass(frozen=True, slots=True)
class Saved(Summary):
    """A game exactly as it was committed. Once begun, it is never between deals."""

    game: Game
    salts: tuple[str, ...]
    """One for each deal."""


_parse_rules = lru_cache(128)(Rules.parse)


def summary_fields(row: Any) -> dict[str, Any]:
    return {
        "number": row.number,
        "table_id": row.table_id,
        "rules": _parse_rules(row.rules),
        "players": (row.name0, row.name1),
        "opponent": row.opponent,
        "seed": None if row.seed is None else int(row.seed),
        "token_hashes": (row.token_hash0, row.token_hash1),
        "invite_hash": row.invite_hash,
        "tally": (row.tally0, row.tally1),
        "rematch": row.rematch,
        "rematch_by": row.rematch_by,
        "created": datetime.fromtimestamp(row.created, UTC),
        "updated": datetime.fromtimestamp(row.updated, UTC),
        "version": row.version,
        "scores": (row.score0, row.score1),
        "turn": row.turn,
        "winner": row.winner,
        "resigned": row.resigned,
    }


def pack_text(pack: Sequence[Card]) -> str:
    return " ".join(map(str, pack))


def pack_hash(pack: Sequence[Card], salt: str) -> str:
    """Shown when a deal starts. With the salt, shown at its end, it proves the pack unchanged."""
    return hashlib.sha256(f"{salt}:{pack_text(pack)}".encode()).hexdigest()
