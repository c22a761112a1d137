"""A learner's record, and his loss per decision over time."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any

from rich.text import Text

from ecarte.cli.coaching.verdict import Cell, columns
from ecarte.cli.words import count

QUESTIONS = {
    "stand": "Stand or propose?",
    "refuse": "Accept or refuse?",
    "discard": "What to discard?",
    "lead": "What to lead?",
    "reply": "What to play second?",
}
_LONGEST_BAR = 30

Tally = Mapping[str, Any]


def standing(progress: Mapping[str, Any]) -> Iterator[Text]:
    named = [(QUESTIONS[kind], tally) for kind, tally in progress["kinds"].items()]
    named += [("All drills", progress["drills"])]
    named += [(count(progress["games"]["count"], "reviewed game"), progress["games"])]
    heading: list[Cell] = [Text(title, "dim") for title in ("", "Right", "Loss per decision")]
    rows = [[name, _right(tally), _loss(tally)] for name, tally in named if tally["count"]]
    yield Text("Your record", "bold")
    yield from columns([heading, *rows], "<>>")
    yield from _over_time("drills", progress["drills_over_time"])
    yield from _over_time("games", progress["games_over_time"])


def _over_time(what: str, tallies: Sequence[Tally]) -> Iterator[Text]:
    if len(tallies) < 2:
        return
    worst = max(tally["loss_per_decision"][0] for tally in tallies) or 1
    rows: list[list[Cell]] = [
        [
            Text(f"{datetime.fromisoformat(tally['last']).astimezone():%Y-%m-%d}", "dim"),
            _right(tally),
            _loss(tally),
            Text("█" * round(_LONGEST_BAR * tally["loss_per_decision"][0] / worst), "cyan"),
        ]
        for tally in tallies
    ]
    yield Text()
    yield Text(f"Loss per decision in {what}, the latest last", "bold")
    yield from columns(rows, "<>><")


def _right(tally: Tally) -> str:
    return f"{tally['sound']} of {tally['decisions']}"


def _loss(tally: Tally) -> str:
    loss, error = tally["loss_per_decision"]
    return f"{100 * loss:.2f}% ± {100 * error:.2f}"
