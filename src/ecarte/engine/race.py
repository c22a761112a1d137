"""Sharing out the work: a move gets more worlds for as long as something hangs on it."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from ecarte.engine.estimate import NOISE, Estimate
from ecarte.engine.search import Search
from ecarte.engine.worlds import Trial

LEAST_MARKED = 0.01
"""The least loss that earns a mark."""

_LIKELY = 2.0
"""Standard errors within which a figure is taken to lie, in deciding what needs no more work."""
_NEGLIGIBLE = 0.001
_UNSEEN = 4
_OVERTIME = 5
"""So many times the work may be spent on a loss that is large but uncertain."""


def _is_unclear(loss: Estimate) -> bool:
    """Large, but it could be noise."""
    return loss.value >= LEAST_MARKED and not loss.beyond_noise


class Goal(Enum):
    CHOOSE = "find the best move"
    RANK = "measure every candidate"
    GRADE = "find what one move loses: precisely, but only if that is much"


class Plan(NamedTuple):
    goal: Goal
    work: float
    """As `Search.work` counts it."""
    most_worlds: float = float("inf")
    first_worlds: int = 200
    candidates: int = 6
    """How many moves race, in the order given."""
    rough_worlds: int = 0
    """For each of the other moves, which joins the race if it does well."""
    margin: float = 2.0
    """Standard errors by which a move must lead the first, to be called the best. Without them,
    the best of many noisy figures would flatter itself."""


class Race:
    """`best` is the winner, and has the longest of the `trials`."""

    def __init__(self, search: Search, plan: Plan, moves: Sequence[int], played: int) -> None:
        self._search, self._plan, self._played = search, plan, played
        self._sizes: dict[int, int] = {}
        self.trials: dict[int, Trial] = {}
        self.best = moves[0]
        self._run([*dict.fromkeys([*self._candidates(moves), played])])
        if plan.goal is Goal.RANK:
            self._clear_up([*self.trials], _OVERTIME * plan.work)
        elif plan.goal is Goal.GRADE:
            self._clear_up([played], _OVERTIME * plan.work)
            self._clear_up(list(moves[: plan.candidates]), plan.work / 8)

    def loss(self, move: int) -> Estimate:
        return self._lead(self.best, move)

    def _lead(self, move: int, other: int) -> Estimate:
        return self.trials[move].lead_over(self.trials[other])

    def _try(self, moves: Sequence[int], size: int) -> None:
        for move in moves:
            if size > self._sizes.get(move, 0):
                self._sizes[move], self.trials[move] = size, self._search.trial(move, size)

    def _candidates(self, moves: Sequence[int]) -> list[int]:
        plan = self._plan
        chosen, others = moves[: plan.candidates], moves[plan.candidates :]
        if not (others and plan.rough_worlds):
            return [*chosen]
        self._try([self.best, *others], plan.rough_worlds)
        leads = {move: self._lead(move, self.best) for move in others}
        promising = [move for move, lead in leads.items() if lead.value > lead.error]
        return [*chosen, *sorted(promising, key=lambda move: -leads[move].value)[:2]]

    def _run(self, racing: list[int]) -> None:
        plan, size = self._plan, self._plan.first_worlds
        while True:
            self._try(racing, size)
            leads = {move: self._lead(move, self.best) for move in racing}
            leader = max(racing, key=lambda move: leads[move].value)
            if leads[leader].beyond_noise:
                self.best = leader
            racing = [move for move in racing if self._stays(move, leader)]
            more = min(size * min(2, plan.work / self._search.work), plan.most_worlds)
            if more < 1.1 * size or self.trials[leader].worlds.complete or self._is_over(racing):
                break
            size = round(more)
        # A player's own move needs no margin: it was not picked for its figure.
        margin = 0.0 if plan.goal is Goal.GRADE and leader == self._played else plan.margin
        if leader in racing and leads[leader].value > margin * leads[leader].error:
            self.best = leader

    def _stays(self, move: int, leader: int) -> bool:
        goal = self._plan.goal
        if goal is Goal.RANK or move == self.best or (goal is Goal.GRADE and move == self._played):
            return True
        if goal is Goal.CHOOSE:
            return self._may_lead(move, leader, _NEGLIGIBLE / 4, NOISE) or move == leader
        may_be_best = move == leader or self._may_lead(move, leader, _NEGLIGIBLE)
        return may_be_best and self._may_earn_a_mark(move)

    def _is_over(self, racing: list[int]) -> bool:
        if self._plan.goal is Goal.GRADE:
            return not any(self._may_earn_a_mark(move) for move in racing if move != self._played)
        # Where every move comes to the same, probably nothing hangs on the choice.
        return not any(
            self.loss(move).error or self._may_lead(move, self.best, _NEGLIGIBLE)
            for move in racing
            if move != self.best
        )

    def _may_lead(self, move: int, other: int, by: float, errors: float = _LIKELY) -> bool:
        lead, error = self._lead(move, other)
        return lead + errors * max(error, self.trials[move].worlds.least_error) >= by

    def _may_earn_a_mark(self, better: int) -> bool:
        # A loss may lie all in a few worlds, and a small sample that has none of them looks sure.
        unseen = _UNSEEN * self.trials[better].worlds.least_error
        return self._may_lead(better, self._played, LEAST_MARKED - unseen)

    def _clear_up(self, moves: list[int], work: float) -> None:
        while self._search.work < work:
            moves = [move for move in moves if _is_unclear(self.loss(move))]
            if not moves:
                return
            for move in moves:
                self._try([self.best, move], 2 * self._sizes[move])
