"""A time for each move, and a reserve that runs once it is gone.

A clock is told only whose turn it is and when, so nothing about it can depend on a hidden card.
"""

from __future__ import annotations

from datetime import datetime, timedelta
from typing import NamedTuple

from ecarte.texts import InputError

LONGEST = timedelta(days=14)
"""For a move, and for a reserve."""
RESULT_SECONDS = 10
"""Added to the first move after a deal's result, which takes a while to read."""


class Clock(NamedTuple):
    """Times are in seconds. It runs for the seat on turn, which its methods are given."""

    move: float
    reserve: float
    reserves: tuple[float, float]
    """What each seat had left when this move began."""
    deadline: datetime | None = None
    """When the flag falls. None while the clock is stopped."""

    @staticmethod
    def of(move: float, reserve: float = 0) -> Clock:
        most = LONGEST.total_seconds()
        if not (1 <= move <= most and 0 <= reserve <= most):
            raise InputError("bad_clock", days=LONGEST.days)
        return Clock(move, reserve, (reserve, reserve))

    def started(self, seat: int, now: datetime, extra: float = 0) -> Clock:
        deadline = now + timedelta(seconds=self.move + extra + self.reserves[seat])
        return Clock(self.move, self.reserve, self.reserves, deadline)

    def stopped(self, seat: int | None, now: datetime) -> Clock:
        return Clock(self.move, self.reserve, self.left(seat, now)[1])

    def resumed(self, seat: int | None, now: datetime) -> Clock:
        """With the move's time afresh, and whatever this move took of the reserve given back."""
        if self.deadline is None or seat is None:
            return self
        return max(self, self.started(seat, now))  # They differ only in their deadlines.

    def left(self, seat: int | None, now: datetime) -> tuple[float, tuple[float, float]]:
        """Of this move's time, and of each reserve."""
        if self.deadline is None or seat is None:
            return self.move, self.reserves
        total = max(0.0, (self.deadline - now).total_seconds())
        reserve = min(total, self.reserves[seat])
        first, second = self.reserves
        return total - reserve, (first, reserve) if seat else (reserve, second)
