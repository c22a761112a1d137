"""A match of several games."""

from typing import NamedTuple

from ecarte.texts import InputError

LENGTHS = (1, 3, 5, 7)


class Rubber(NamedTuple):
    """A single game is a rubber of one."""

    best_of: int
    game: int
    """Counted from 1."""
    won: tuple[int, int]
    winner: int | None


def check_best_of(best_of: int) -> int:
    if best_of not in LENGTHS:
        raise InputError("bad_best_of")
    return best_of


def rubber_after(best_of: int, before: tuple[int, int], winner: int | None, left: bool) -> Rubber:
    """From the games won before this one, and its winner. A loser who has `left` loses them all."""
    first, second = before if best_of > 1 else (0, 0)
    won = first + (winner == 0), second + (winner == 1)
    decided = left or 2 * max(won) > best_of
    return Rubber(best_of, first + second + 1, won, winner if decided else None)
