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
from ecarte.core import HOUSE
from ecarte.texts import Value, catalogue, current_language, say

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
    with progress(say("arena-games"), games) as update, redirect_stdout(sys.stderr):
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
    low, high = match.interval
    places, percent = 2 if high - low < 0.01 else 1, catalogue(current_language()).percent
    values: dict[str, Value] = {"first": first, "second": second}
    values |= {"wins": match.wins, "games": match.games}
    values |= {"rules": str(match.rules), "seed": str(match.seed)}
    values |= zip(("won", "split", "lost"), match.pairs, strict=True)
    for name, share in ("rate", match.win_rate), ("low", low), ("high", high):
        values[name] = percent(round(100 * share, places) / 100, places)
    stronger = first if low > 0.5 else second if high < 0.5 else None
    verdict = say("arena-stronger", name=stronger) if stronger else say("arena-level")
    return f"{say('arena-result', **values)}\n{verdict}"
