"""`ecarte games`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ecarte.cli.console import console, print_json, program
from ecarte.cli.options import JsonOption

if TYPE_CHECKING:
    from ecarte.store import Summary


def games(as_json: JsonOption = False) -> None:
    """List your saved games, with their results."""
    from ecarte.store import Store

    with Store() as store:
        saved = store.summaries()[::-1]  # The latest last, where it will not scroll away.
    if as_json:
        for game in saved:
            print_json(_as_json(game))
    elif saved:
        _print_table(saved)
    else:
        print(f"There are no saved games yet. To start one: {program()} play")


def _as_json(game: Summary) -> dict[str, object]:
    return {
        "game": game.number,
        "players": game.players,
        "scores": game.scores,
        "winner": game.winner,
        "resigned": game.resigned,
        "rules": str(game.rules),
        "played": game.updated.isoformat(timespec="seconds"),
    }


def _print_table(saved: list[Summary]) -> None:
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    table.add_column("Game", justify="right", no_wrap=True)
    table.add_column("Played", style="dim", no_wrap=True)
    for heading in "Players", "Score", "Result", "Rules":
        table.add_column(heading, no_wrap=heading == "Score", overflow="fold")
    for game in saved:
        table.add_row(
            str(game.number),
            f"{game.updated.astimezone():%Y-%m-%d}",
            " v ".join(game.players),
            "-".join(map(str, game.scores)),
            Text(_result(game), "cyan" if game.winner is None else ""),
            str(game.rules),
        )
    screen = console()
    if not screen.is_terminal:
        screen.width = 1000  # One line for each game, for grep.
    screen.print(table)
    if screen.is_terminal:
        next_steps = (
            f"To go on: {program()} play --resume GAME. To look back: {program()} replay GAME."
        )
        screen.print(f"\n{next_steps}", style="dim")


def _result(game: Summary) -> str:
    from ecarte.store import FRIEND

    if game.resigned is not None:
        return f"{game.players[game.resigned]} resigned"
    if game.winner is not None:
        return f"{game.players[game.winner]} won"
    return "in play in a browser" if game.opponent == FRIEND else "unfinished"
