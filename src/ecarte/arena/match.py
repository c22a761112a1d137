"""A match between two bots, and its result."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable
from contextlib import closing, nullcontext
from dataclasses import dataclass

from ecarte.arena.games import Entrant, Fixture, name_of
from ecarte.arena.interval import interval
from ecarte.arena.sharing import Crew
from ecarte.bots import find
from ecarte.core import HOUSE, Rules
from ecarte.dealing import fresh_seed
from ecarte.record import replacing
from ecarte.texts import InputError

_MOST_GAMES = 10**12


@dataclass(frozen=True, slots=True)
class Match:
    """The result of a match, from the first bot's side."""

    bots: tuple[str, str]
    rules: Rules
    seed: int
    pairs: tuple[int, int, int]
    """In how many pairs it won both games, one, and neither."""

    @property
    def games(self) -> int:
        return 2 * sum(self.pairs)

    @property
    def wins(self) -> int:
        return 2 * self.pairs[0] + self.pairs[1]

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of `win_rate`."""
        return interval(*self.pairs)


def play_match(
    first: Entrant,
    second: Entrant,
    *,
    games: int = 1000,
    rules: Rules = HOUSE,
    seed: int | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Callable[[int], None] | None = None,
    records: str | os.PathLike[str] | None = None,
) -> Match:
    """Play a duplicate match between two bots, each given as its name, its class or a policy.

    It runs on `workers` processes (one a core unless told), or on the Dask scheduler at the
    address `cluster`; neither changes the result. `progress` is told the games finished so far.
    Once the match is over, every game is in the file `records`.
    """
    check_terms(games, rules)
    crew = Crew(workers, cluster)
    for entrant in first, second:
        find(entrant)
    seed = fresh_seed() if seed is None else seed
    fixture = Fixture((first, second), rules, seed, fresh_seed(), records is not None)
    wins: Counter[int] = Counter()
    with nullcontext() if records is None else replacing(records) as file, closing(crew):
        for tally in crew.play(fixture, 0, games // 2):
            wins.update(tally.wins)
            if file:
                file.write(tally.records.encode())
            if progress:
                progress(2 * wins.total())
    return Match((name_of(first), name_of(second)), rules, seed, (wins[2], wins[1], wins[0]))


def check_terms(games: int, rules: Rules) -> None:
    if type(games) is not int or games < 2 or games % 2:
        raise InputError("odd_games", games=repr(games))
    if games > _MOST_GAMES:
        raise InputError("too_many_games", most=_MOST_GAMES)
    if not isinstance(rules, Rules):
        raise ValueError(f"Expected Rules, not {rules!r}: to read text, use Rules.parse")
