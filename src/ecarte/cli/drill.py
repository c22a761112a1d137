"""`ecarte drill`."""

from __future__ import annotations

from itertools import cycle
from typing import TYPE_CHECKING, Annotated

import typer

from ecarte.cli.console import console, print_json, program
from ecarte.cli.options import JsonOption, RulesOption, SeedOption
from ecarte.core.cards import quote
from ecarte.core.rules import HOUSE, Rules

if TYPE_CHECKING:
    from ecarte.cli.coaching.practice import Task
    from ecarte.store import Coaching

_SYNONYMS = {"propose": "stand", "accept": "refuse"}
_EVERY = 3
"""Every so many drills, one is an old mistake."""


def drill(
    kind: Annotated[
        str | None,
        typer.Argument(
            metavar="KIND", help="stand, refuse, discard, lead or reply. By default, each in turn."
        ),
    ] = None,
    count: Annotated[int, typer.Option(metavar="N", min=1, max=1000, help="How many.")] = 10,
    mistakes: Annotated[
        bool,
        typer.Option("--mistakes", help="Only those you missed, in games or drills."),
    ] = False,
    record: Annotated[
        bool, typer.Option("--record", help="Show how you have done, and stop.")
    ] = False,
    rules: RulesOption = HOUSE,
    seed: SeedOption = None,
    as_json: JsonOption = False,
) -> None:
    """Practise on hard positions, and on your own mistakes."""
    from ecarte.cli.coaching import LEARNER
    from ecarte.coach import DRILLS
    from ecarte.store import Coaching, Store

    if kind is not None and (kind := _SYNONYMS.get(kind.lower(), kind.lower())) not in DRILLS:
        raise ValueError(f"{quote(kind)} is not a drill: choose from {', '.join(DRILLS)}")
    if as_json and not record:
        raise ValueError("--json goes with --record")
    with Store() as store:
        coaching = Coaching(store)
        if record:
            _show_record(coaching, as_json)
            return
        # A seed repeats the same drills, which old mistakes would upset.
        missed = coaching.mistakes(LEARNER, kind) if mistakes or seed is None else []
        if mistakes and not missed:
            print(f"No mistakes are waiting. To find some in your last game: {program()} review")
            return
        tasks: list[Task] = list(missed[:count])
        if not mistakes:
            tasks = _mixed(kind, count, rules, seed, tasks)
        _practise(coaching, tasks)


def _mixed(
    kind: str | None, count: int, rules: Rules, seed: int | None, missed: list[Task]
) -> list[Task]:
    from ecarte.cli.coaching.practice import Fresh
    from ecarte.coach import DRILLS
    from ecarte.dealing import derive_seed, fresh_seed

    kinds, seed = cycle([kind] if kind else DRILLS), fresh_seed() if seed is None else seed
    return [
        missed.pop(0)
        if missed and not number % _EVERY
        else Fresh(next(kinds), rules, derive_seed(seed, number))
        for number in range(1, count + 1)
    ]


def _practise(coaching: Coaching, tasks: list[Task]) -> None:
    from ecarte.cli.coaching.practice import Practice
    from ecarte.cli.coaching.waiting import wait_for_coach
    from ecarte.cli.table.screen import Screen
    from ecarte.cli.table.session import Quit
    from ecarte.coach.figures import mean

    wait_for_coach()
    practice = Practice(coaching, Screen())
    try:
        practice.run(tasks)
    except (Quit, EOFError):
        pass
    finally:
        if answers := practice.answers:
            right = sum(answer.mark is None for answer in answers)
            loss = mean(answer.loss for answer in answers)
            print(f"\n{right} of {len(answers)} right, and a loss of {loss} a decision.")
            print(f"To see how you are doing: {program()} drill --record")


def _show_record(coaching: Coaching, as_json: bool) -> None:
    from ecarte.cli.coaching import LEARNER
    from ecarte.cli.coaching.standing import standing
    from ecarte.cli.words import count
    from ecarte.coach.progress import summarise

    results, waiting = coaching.results(LEARNER), len(coaching.mistakes(LEARNER))
    if as_json:
        print_json({**summarise(results), "mistakes": waiting})
    elif not results:
        print(f"There is no record yet. To begin one: {program()} drill")
    else:
        screen = console()
        for line in standing(summarise(results)):
            screen.print(line, soft_wrap=True)
        if waiting:
            again = f"{count(waiting, 'mistake')} to try again: {program()} drill --mistakes"
            screen.print(f"\n{again}", style="dim")
