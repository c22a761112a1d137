"""A graded game: its decisions, each player's account, and the graph of their chances."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from ecarte.coach.advice import Advice
from ecarte.coach.figures import THRESHOLDS, Choice, Mark, mean, negated, total
from ecarte.core import Action
from ecarte.engine import Estimate, chance_at
from ecarte.record import Record


@dataclass(frozen=True)
class Decision:
    """A turn with a choice. Whether to declare the turn-up is not counted as one."""

    deal: int
    """Counted from 1, as in a record."""
    move: int
    """Its index in the deal's `moves`."""
    action: Action
    advice: Advice
    hinted: bool

    @property
    def seat(self) -> int:
        return self.advice.view.seat

    @property
    def best(self) -> Action:
        """The action taken, if none was found better."""
        return self.advice.best.action if self.loss.value else self.action

    @property
    def loss(self) -> Estimate:
        return self._chosen.loss

    @property
    def mark(self) -> Mark | None:
        return self._chosen.mark

    def to_dict(self) -> dict[str, Any]:
        """In JSON's types."""
        return {
            "deal": self.deal,
            "move": self.move,
            "seat": self.seat,
            "action": str(self.action),
            "best": str(self.best),
            "loss": self.loss.value,
            "loss_error": self.loss.error,
            "mark": self.mark,
            "hinted": self.hinted,
            "advice": self.advice.to_dict(),
        }

    @property
    def _chosen(self) -> Choice:
        return self.advice.choice(self.action)


class Point(NamedTuple):
    """A seat's chance once `move` moves of a deal have been made. None is before the cards."""

    deal: int
    move: int | None
    chance: Estimate


@dataclass(frozen=True)
class Account:
    """Where a player's chance went: `start + luck + opponent's loss - loss = end`."""

    start: Estimate
    end: Estimate
    """1 or 0, or the chance left when the record stops or a player resigns."""
    luck: Estimate
    loss: Estimate
    decisions: int
    loss_per_decision: Estimate
    marks: dict[Mark, int]


@dataclass(frozen=True)
class Review:
    record: Record
    decisions: tuple[Decision, ...]
    _ends: tuple[Estimate, Estimate]

    def graph(self, seat: int) -> tuple[Point, ...]:
        """The seat's chance as far as it could know: before each deal, and around its decisions."""
        game, points = self.record.game, []
        for number, deal in enumerate(game.deals, 1):
            before = chance_at(game.rules, deal.dealer, deal.scores_before, seat)
            points.append(Point(number, None, before))
            for each in self.decisions:
                if (each.deal, each.seat) == (number, seat):
                    points.append(Point(number, each.move, each.advice.best.chance))
                    points.append(Point(number, each.move + 1, each._chosen.chance))
        last = len(game.deals[-1].moves) if game.deals else None
        return (*points, Point(max(1, len(game.deals)), last, self._ends[seat]))

    def account(self, seat: int) -> Account:
        own = [each for each in self.decisions if each.seat == seat]
        loss = total(each.loss for each in own)
        given = total(each.loss for each in self.decisions if each.seat != seat)
        start, end = self.graph(seat)[0].chance, self._ends[seat]
        return Account(
            start=start,
            end=end,
            luck=total([end, negated(start), loss, negated(given)]),
            loss=loss,
            decisions=len(own),
            loss_per_decision=mean(each.loss for each in own),
            marks={mark: sum(each.mark == mark for each in own) for mark in THRESHOLDS},
        )

    def to_dict(self) -> dict[str, Any]:
        """In JSON's types."""
        game = self.record.game
        return {
            "players": list(self.record.players),
            "rules": str(game.rules),
            "scores": list(game.scores),
            "winner": game.winner,
            "resigned": game.resigned,
            "decisions": [each.to_dict() for each in self.decisions],
            "accounts": [_account_dict(self.account(seat)) for seat in (0, 1)],
            "graphs": [
                [
                    {"deal": deal, "move": move, "chance": chance, "chance_error": error}
                    for deal, move, (chance, error) in self.graph(seat)
                ]
                for seat in (0, 1)
            ],
        }


def _account_dict(account: Account) -> dict[str, Any]:
    fields = vars(account).items()
    return {name: list(each) if isinstance(each, Estimate) else each for name, each in fields}
