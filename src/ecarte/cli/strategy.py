"""`ecarte strategy`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ecarte.cli.console import console, print_json, printable, progress
from ecarte.cli.options import JsonOption, RulesOption
from ecarte.core.rules import HOUSE, PRESETS, Rules

if TYPE_CHECKING:
    from ecarte.research.strategy.shape import Study

_QUICK_EFFORT = 0.25


def strategy(
    rules: RulesOption = HOUSE,
    as_json: JsonOption = False,
    regenerate: Annotated[
        bool,
        typer.Option(
            "--regenerate",
            metavar="",
            help="Recompute both presets, and rewrite the data, the strategy page and its charts.",
        ),
    ] = False,
    into: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Where to regenerate them, if not in this clone."),
    ] = None,
) -> None:
    """Show a one-page card to learn: when to stand or refuse, what to discard and lead.

    Cards for house and classic are ready. One for other rules is worked out while you wait.
    """
    if into and not regenerate:
        raise typer.BadParameter("it goes with --regenerate", param_hint="--into")
    if regenerate:
        if as_json or rules not in PRESETS.values():
            raise typer.BadParameter(
                "it covers both presets, and takes only --into", param_hint="--regenerate"
            )
        _regenerate(into)
    elif as_json:
        print_json(_study_of(rules))
    else:
        _show(_study_of(rules))


@contextmanager
def _studying(studies: int) -> Iterator[Callable[[], None]]:
    from ecarte.research.strategy.study import STEPS

    steps = count(1)
    with progress("Playing deals", studies * STEPS) as update:
        yield lambda: update(next(steps))


def _regenerate(folder: Path | None) -> None:
    from ecarte.research.strategy.publish import regenerate

    with _studying(len(PRESETS)) as step_done:
        paths = regenerate(folder, step_done=step_done)
    for path in paths:
        print(printable(f"Wrote {path}"))


def _study_of(rules: Rules) -> Study:
    from ecarte.research.strategy import shipped

    if ready := shipped()["presets"].get(str(rules)):
        return ready

    from ecarte.engine import network
    from ecarte.research.strategy.study import study

    with _studying(1) as step_done:
        return study(rules, network.shipped(), effort=_QUICK_EFFORT, step_done=step_done)


def _show(study: Study) -> None:
    from rich.table import Table
    from rich.text import Text

    from ecarte.research.strategy import wording

    screen = console()
    screen.width = min(screen.width, 100)
    card = Table.grid(padding=(0, 2))
    card.add_column(style="bold")
    for heading, sentence in wording.card_lines(study):
        card.add_row(heading, sentence)
    screen.print(Text(f"The card for {study['rules']}", "bold underline"), "", card, "", sep="\n")
    for note in *wording.notes(study), wording.cost(study), wording.deal_worth(study):
        screen.print(note)
