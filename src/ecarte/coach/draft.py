"""A review in the making, which can be shown, kept, and taken up again as its game goes on."""

import hashlib
from collections.abc import Mapping
from typing import Any

from ecarte.coach.graded import Decision
from ecarte.coach.grading import Turn, grade, turns_of
from ecarte.coach.reviewing import edition
from ecarte.record import Record

Json = dict[str, Any]


class Draft:
    """A grade is named after all that it depends on, so it serves any record that has its turn."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.turns = {_name(turn): turn for turn in turns_of(record.game)}
        self.grades: dict[str, Json] = {}

    @property
    def key(self) -> str:
        """The same however far the game has gone."""
        return f"draft {next(iter(self.turns), '')}"

    def take(self, grades: Mapping[str, Json]) -> None:
        """Those of them that are this record's."""
        self.grades |= {name: grades[name] for name in self.turns if name in grades}

    def missing(self) -> list[tuple[str, Turn]]:
        return [(name, turn) for name, turn in self.turns.items() if name not in self.grades]

    def decisions(self) -> list[Json]:
        """As the review will have them, up to the first that is missing."""
        decisions = []
        for name, turn in self.turns.items():
            if name not in self.grades:
                break
            hinted = (turn.deal - 1, turn.move) in self.record.hinted
            decisions.append(self.grades[name] | {"hinted": hinted})
        return decisions


def grade_for_draft(turn: Turn, effort: float = 1.0) -> Json:
    return Decision(turn.deal, turn.move, turn.action, grade(turn, 0, effort), False).to_dict()


def _name(turn: Turn) -> str:
    return hashlib.sha256(f"{edition()} {turn!r}".encode()).hexdigest()[:32]
