"""A league: a duplicate match between every two bots, all on the same cards."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from ecarte.arena.games import Fixture
from ecarte.arena.journal import Journal
from ecarte.arena.match import Match, check_terms
from ecarte.arena.sharing import Crew
from ecarte.bots import find
from ecarte.core import HOUSE, Rules, quote
from ecarte.dealing import fresh_seed
from ecarte.texts import InputError

_MOST_BOTS = 64
_MOST_GAMES = 10**9
"""In all. A byte is kept for each pair."""


class Standing(NamedTuple):
    bot: str
    rating: float
    """On the Elo scale, with the league's mean at 0."""
    interval: tuple[float, float]
    """The 95% interval of `rating`."""


@dataclass(frozen=True, slots=True)
class League:
    standings: tuple[Standing, ...]
    """The best first."""
    matches: tuple[Match, ...]

    def match(self, bot: str, opponent: str) -> Match:
        """The match between these two, from the side of `bot`."""
        for match in self.matches:
            if match.bots == (bot, opponent):
                return match
            if match.bots == (opponent, bot):
                return Match((bot, opponent), match.rules, match.seed, match.pairs[::-1])
        raise ValueError(f"This league has no match between {bot!r} and {opponent!r}")


def play_league(
    bots: Sequence[str],
    *,
    games: int = 1000,
    rules: Rules = HOUSE,
    seed: int | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Callable[[int], None] | None = None,
    resume: str | Path | None = None,
) -> League:
    """Play `games` between every two of these named bots, as `play_match` would, and rate them.

    With a folder to `resume` from, results are kept there until the league is over, and the same
    call goes on from them. `progress` is told the games finished, first those found there.
    """
    from ecarte.arena.ratings import ratings  # It loads NumPy, which a match does without.

    _check(bots, games, rules)
    crew, pairings = Crew(workers, cluster), list(combinations(bots, 2))
    wins = [bytearray() for _ in pairings]
    journal = None if resume is None else Journal(Path(resume), bots, games, rules, seed)
    if journal and (kept := journal.read(wins)) is not None:
        seed = kept
    seed, occasion = fresh_seed() if seed is None else seed, fresh_seed()

    def report() -> None:
        if progress:
            progress(2 * sum(map(len, wins)))

    report()
    with closing(crew):
        for number, (entrants, results) in enumerate(zip(pairings, wins, strict=True)):
            fixture = Fixture(entrants, rules, seed, occasion)
            for tally in crew.play(fixture, len(results), games // 2):
                if journal:
                    journal.write(seed, number, len(results), tally.wins)
                results.extend(tally.wins)
                report()

    standings = [
        Standing(bot, rating, (rating - margin, rating + margin))
        for bot, rating, margin in zip(bots, *ratings(len(bots), wins), strict=True)
    ]
    matches = [
        Match(entrants, rules, seed, (results.count(2), results.count(1), results.count(0)))
        for entrants, results in zip(pairings, wins, strict=True)
    ]
    if journal:
        journal.discard()
    return League(tuple(sorted(standings, key=lambda each: -each.rating)), tuple(matches))


def _check(bots: Sequence[str], games: int, rules: Rules) -> None:
    if isinstance(bots, str) or not all(isinstance(bot, str) for bot in bots):
        raise ValueError("A league takes a list of names, such as ['book', 'my_bot:Class']")
    if not 2 <= len(bots) <= _MOST_BOTS:
        raise InputError("league_size", most=_MOST_BOTS, bots=len(bots))
    check_terms(games, rules)
    if games * len(bots) * (len(bots) - 1) // 2 > _MOST_GAMES:
        raise InputError("league_games", most=_MOST_GAMES)
    for bot in bots:
        if bots.count(bot) > 1:
            raise InputError("league_twice", name=quote(bot))
        find(bot)
