"""`ecarte arena`: a duplicate match between two bots."""

from __future__ import annotations

import logging
import os
import sys
from contextlib import redirect_stdout
from typing import TYPE_CHECKING, Annotated

import typer

from ecarte.cli.console import print_json, printable, progress
from ecarte.cli.options import JsonOption, RulesOption, SeedOption, allow_local_bots
from ecarte.core.rules import HOUSE

if TYPE_CHECKING:
    from ecarte.arena import Match


def arena(
    first: Annotated[
        str,
        typer.Argument(metavar="BOT", help="The bot to rate: a name, or package.module:Class."),
    ],
    second: Annotated[str, typer.Argument(metavar="OPPONENT", help="The bot that it plays.")],
    games: Annotated[int, typer.Option(metavar="N", help="How many games: an even number.")] = 1000,
    rules: RulesOption = HOUSE,
    seed: SeedOption = None,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="How many processes. One a core unless given.")
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Rate one bot against another in a duplicate match.

    Each set of cards is played twice with the seats swapped, which cancels most of the luck.
    The built-in bots are random, novice, book, sampler, expert and master.
    """
    from ecarte.arena import play_match

    allow_local_bots(first, second)
    if cluster is not None and not os.environ.get("ECARTE_DEBUG"):
        logging.disable(logging.ERROR)  # Dask logs a traceback for each fault that we explain.
    # A bot's module may print as it loads.
    with progress("Games", games) as update, redirect_stdout(sys.stderr):
        match = play_match(
            first,
            second,
            games=games,
            rules=rules,
            seed=seed,
            workers=workers,
            cluster=cluster,
            progress=update,
        )
    if as_json:
        print_json(_as_json(match))
    else:
        print(printable(_in_words(match)))


def _as_json(match: Match) -> dict[str, object]:
    return {
        "games": match.games,
        "win_rate": match.win_rate,
        "interval": match.interval,
        "wins": match.wins,
        "pairs": dict(zip(("won", "split", "lost"), match.pairs, strict=True)),
        "bots": match.bots,
        "rules": str(match.rules),
        "seed": match.seed,
    }


def _in_words(match: Match) -> str:
    first, second = match.bots
    won, split, lost = match.pairs
    low, high = match.interval
    if low <= 0.5 <= high:
        verdict = "This match cannot tell them apart. Four times the games halves the interval."
    else:
        verdict = f"{first if low > 0.5 else second} is the stronger."
    places = 2 if high - low < 0.01 else 1
    return (
        f"{first} won {match.wins:,} of {match.games:,} games against {second}: "
        f"{match.win_rate:.{places}%} (95% interval {low:.{places}%} to {high:.{places}%}).\n"
        f"Pairs: {won:,} won, {split:,} split, {lost:,} lost. "
        f"Rules: {match.rules}. Seed: {match.seed}.\n"
        f"{verdict}"
    )
