"""The coach at the table: a hint when asked, and a word before a serious mistake."""

from __future__ import annotations

from rich.text import Text

from ecarte.cli.coaching.waiting import wait_for_coach
from ecarte.cli.table.scene import Scene
from ecarte.cli.table.screen import Screen
from ecarte.cli.words import coloured
from ecarte.core.actions import Action
from ecarte.core.view import View

_SHOWN = 5


def check_coach(against_computer: bool) -> None:
    from ecarte.coach.weighing import check_available

    if not against_computer:
        raise ValueError("Hints and the tutor are off against a friend")
    check_available()


class Tutor:
    def __init__(self, screen: Screen, *, watching: bool) -> None:
        self._screen = screen
        self.watching = watching
        self._warned: tuple[View, Action] | None = None

    def hint(self, scene: Scene) -> list[Text]:
        from ecarte import coach
        from ecarte.cli.coaching.verdict import prose, ranking

        self._wait(scene)
        advice = coach.advise(scene.view)
        table = ranking(advice, _SHOWN, self._screen.console.width)
        return [*table, prose(advice.explain())]

    def objection(self, scene: Scene, action: Action) -> list[Text]:
        """Nothing, unless the action is a serious mistake that the player has not just repeated."""
        view = scene.view
        choosing = len(view.legal_actions) > 1 and action in view.legal_actions
        if not (self.watching and choosing) or self._warned == (view, action):
            return []
        from ecarte import coach
        from ecarte.cli.coaching.verdict import MARK_STYLES, name_of, prose
        from ecarte.coach.figures import SERIOUS

        self._wait(scene)
        choice = coach.advise(view, action).choice(action)
        if choice.mark not in SERIOUS:
            return []
        self._warned = view, action
        warning = Text.assemble(
            coloured(f"Tutor: to {name_of(action, view)} is a "),
            (choice.mark, MARK_STYLES[choice.mark]),
            prose(f". It takes {choice.loss} off your chance."),
        )
        return [warning, Text("Think again, type hint, or repeat it to go ahead.", "dim")]

    def _wait(self, scene: Scene) -> None:
        def say(sentence: str) -> None:
            if self._screen.live:
                self._screen.show(scene, [Text(sentence, "dim")])

        wait_for_coach(say)
