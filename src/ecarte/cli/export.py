"""`ecarte export`."""

import sys
from pathlib import Path
from typing import Annotated

import typer


def export(
    game: Annotated[
        int | None,
        typer.Argument(
            metavar="GAME", help="Its number in `ecarte games`. By default, the last played."
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="Write a new file instead of printing."
        ),
    ] = None,
) -> None:
    """Print a saved game as a record. A deal still in play is left out."""
    from ecarte.cli.sources import saved_record
    from ecarte.record import dumps

    record = saved_record(game)
    # As bytes: a record is UTF-8, whatever the console is.
    data = dumps(record).encode()
    if record.game.winner is None:
        print("The game is unfinished, so its deal in play is left out.", file=sys.stderr)
    if output is None:
        sys.stdout.buffer.write(data)
        return
    try:
        with output.open("xb") as file:
            file.write(data)
    except FileExistsError:
        raise ValueError(f"{output} already exists, and was left as it was") from None
    print(f"Wrote {output}")
