"""A sitting of drills: the player answers first, and then sees the figures."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from concurrent.futures import Future
from typing import Any, NamedTuple

from rich.text import Text

from ecarte import coach
from ecarte.cli.coaching import LEARNER
from ecarte.cli.coaching.verdict import MARK_STYLES, a_mark, name_of, prose, ranking
from ecarte.cli.table.answers import read_action
from ecarte.cli.table.questions import question
from ecarte.cli.table.scene import Scene
from ecarte.cli.table.screen import Screen
from ecarte.cli.table.session import Quit, offer
from ecarte.cli.words import Names, coloured
from ecarte.core.actions import Action
from ecarte.core.errors import IllegalActionError
from ecarte.core.rules import Rules
from ecarte.core.view import View, barred_cards
from ecarte.store import Coaching

_NAMES = Names(("You", "Opponent"), you=0)
_SHOWN = 4


class Fresh(NamedTuple):
    kind: str
    rules: Rules
    seed: int


Task = Fresh | dict[str, Any]
"""A drill to find, or the position of an old mistake."""


class Practice:
    def __init__(self, coaching: Coaching, screen: Screen) -> None:
        self._coaching, self._screen = coaching, screen
        self.answers: list[coach.Choice] = []

    def run(self, tasks: Sequence[Task]) -> None:
        """To the last task, unless Quit, EOFError or KeyboardInterrupt comes first."""
        coming = _look_for(tasks[0])
        for number, task in enumerate(tasks, 1):
            if self._screen.live and not coming.done():
                self._screen.console.print("Looking for a position...", style="dim")
            view = coming.result()
            if number < len(tasks):
                coming = _look_for(tasks[number])
            source = "" if isinstance(task, Fresh) else " You missed this one before."
            title = Text(f"{number} of {len(tasks)}, under {view.rules} rules.{source}", "dim")
            scene = Scene(view, _NAMES, number, label="Drill")
            self._drill(scene, title, last=number == len(tasks))

    def _drill(self, scene: Scene, title: Text, *, last: bool) -> None:
        action = self._answer(scene, title)
        advice = coach.advise(scene.view, action)
        self._coaching.keep_answer(LEARNER, advice.to_dict(), str(action))
        self.answers.append(advice.choice(action))
        note = [
            _verdict(advice, action),
            *ranking(advice, _SHOWN, self._screen.console.width, action),
            prose(advice.explain(action)),
        ]
        if self._screen.live:
            self._screen.show(scene, note)
        else:
            self._screen.write(self._screen.wrapped(note))
        if self._screen.attended and not last:
            self._ask("Press Enter for the next, or q to stop.")

    def _answer(self, scene: Scene, title: Text) -> Action:
        asked = question(scene)
        choices = [title, *map(offer, asked.choices)]
        self._screen.show(scene, choices)
        while True:
            typed = self._ask(asked.prompt)
            try:
                if typed not in ("?", "help"):
                    return _legal(read_action(typed, scene), scene.view)
                note = [*map(coloured, asked.explanation), Text()]
            except ValueError as error:
                note = [Text.assemble(("! ", "bold red"), coloured(f"{error}.", "bold"))]
            if self._screen.live:
                self._screen.show(scene, note + choices)
            else:
                self._screen.write(note)

    def _ask(self, prompt: str) -> str:
        if (typed := self._screen.ask(prompt)) in ("q", "quit", "exit"):
            raise Quit
        return typed


def _look_for(task: Task) -> Future[View]:
    """While the player thinks. Not in a pool, which would keep him waiting when he quits."""
    coming = Future[View]()

    def look() -> None:
        try:
            coming.set_result(_position(task))
        except Exception as error:
            coming.set_exception(error)

    threading.Thread(target=look, daemon=True).start()
    return coming


def _position(task: Task) -> View:
    if isinstance(task, Fresh):
        return coach.drill(task.kind, task.rules, seed=task.seed).view
    return coach.position(**task)


def _legal(action: Action, view: View) -> Action:
    if action in view.legal_actions:
        return action
    if not set(action.cards) <= set(view.hand):
        raise IllegalActionError("not_held")
    if action.kind == "play":
        raise barred_cards(view)[action.cards[0]]
    raise ValueError("That is not one of your choices here: type ? to have them explained")


def _verdict(advice: coach.Advice, action: Action) -> Text:
    choice, best = advice.choice(action), name_of(advice.best.action, advice.view)
    if choice.mark:
        fault = f"That is {a_mark(choice.mark)}."
        return Text.assemble((fault, MARK_STYLES[choice.mark]), coloured(f" Best: {best}."))
    if choice.loss.beyond_noise:
        return Text.assemble(("Near enough.", "bold green"), coloured(f" Best: {best}."))
    return Text("Right.", "bold green")
