"""One sitting at a saved game: whose turn it is, what they are shown, and what they may type."""

from __future__ import annotations

import time
from collections.abc import Callable

from rich.text import Text

from ecarte.cli import rulebook
from ecarte.cli.coaching.waiting import start_early
from ecarte.cli.table.answers import read_action
from ecarte.cli.table.computer import Computer
from ecarte.cli.table.questions import Choice, question
from ecarte.cli.table.scene import Scene, last_look
from ecarte.cli.table.screen import Screen
from ecarte.cli.table.tutor import Tutor, check_coach
from ecarte.cli.table.welcome import welcome
from ecarte.cli.words import Names, coloured, tell_ending
from ecarte.store import COMPUTER, Saved, StaleError, Store

PACE = 0.9
"""Seconds for each of the computer's turns, whatever it holds and however soon it decides."""

Note = list[Text]
"""What is said in reply to something typed, between the table and the next prompt."""


class Quit(Exception):
    """The player asked to stop."""


class Session:
    def __init__(self, store: Store, saved: Saved, screen: Screen, *, tutor: bool = False) -> None:
        self.store, self.saved, self.screen = store, saved, screen
        self._computer = (
            Computer(saved.opponent, COMPUTER, saved.seed) if saved.against_computer else None
        )
        self.names = Names(saved.players, 1 - COMPUTER if self._computer else None)
        self._seated = self.names.you
        """The seat whose hand may be on the screen."""
        self._told: dict[tuple[int, int], int] = {}
        """For a deal and a seat, how much of the story it had seen when it last acted."""
        self._tutor = Tutor(screen, watching=tutor)
        self._commands: dict[str, Callable[[Scene], Note]] = {
            "?": self._explain,
            "help": self._explain,
            "rules": self._show_rules,
            "resign": self._resign,
            "hint": self._hint,
            "h": self._hint,
            "tutor": self._switch_tutor,
        }

    def play(self, *, new: bool) -> None:
        """To the end of the game, unless Quit, EOFError or KeyboardInterrupt comes first."""
        if self._computer and self.screen.live:
            self._computer.start_loading()
        if new and self.screen.live:
            page = welcome(self.screen, self.names, self.saved.rules)
            self._wait(lambda: self.screen.write(page), "Press Enter to deal.")
        elif not self.screen.live:
            self.screen.write([Text("At any prompt: ? explains it, and q saves and quits.")])
        try:
            while (seat := self.saved.turn) is not None:
                deal = len(self.saved.game.deals)
                if self._computer and seat == COMPUTER:
                    self._computers_turn(self._computer)
                else:
                    self._players_turn(seat)
                if len(self.saved.game.deals) > deal:
                    self._close_deal(deal, seat)
        finally:
            self._clear_seat()
        self._close_game()

    def _scene(self, seat: int, deal: int | None = None) -> Scene:
        """The table from a seat, now or as an earlier deal left it."""
        game = self.saved.game
        deal = len(game.deals) if deal is None else deal
        over = deal < len(game.deals)
        view = last_look(game.deals[deal - 1], seat, game.rules) if over else game.view(seat)
        return Scene(view, self.names, deal, seat != self._seated, self._told.get((deal, seat), 0))

    def _computers_turn(self, computer: Computer) -> None:
        if self.screen.live:
            thinking = Text(f"{self.names[COMPUTER]} is thinking...", "dim")
            self.screen.show(self._scene(1 - COMPUTER), [thinking])
        computer.wait_until_loaded()
        due = time.monotonic() + PACE
        try:
            self.saved = self.store.act(self.saved, *computer.turn(self.saved.game))
        except StaleError:  # A browser still has this game open, and its server moved first.
            self.saved = self.store.refresh(self.saved)
        if self.screen.live:
            time.sleep(max(0, due - time.monotonic()))

    def _players_turn(self, seat: int) -> None:
        self._take_seat(seat)
        scene, before = self._scene(seat), self.saved.version
        asked = question(scene)
        choices = [offer(choice) for choice in asked.choices]
        prompt = asked.prompt
        if not self._computer:
            prompt = f"{self.names[seat]}, {prompt[0].lower()}{prompt[1:]}"
        self.screen.show(scene, choices)
        if self._computer and self.screen.live:
            start_early()
        while True:
            note = self._answer(self._ask(prompt), scene)
            if self.saved.version != before:
                break
            if self.screen.live:
                self.screen.show(scene, note + choices)
            else:
                self.screen.write(note)
        self._told[scene.deal, seat] = len(scene.story())

    def _answer(self, typed: str, scene: Scene) -> Note:
        """Carry out a command or an action. The turn is over once the saved game has moved on."""
        try:
            if command := self._commands.get(typed):
                return command(scene)
            action = read_action(typed, scene)
            if objection := self._tutor.objection(scene, action):
                self.store.mark_hint(self.saved)
                return objection
            self.saved = self.store.act(self.saved, action)
        except ValueError as error:
            return [Text.assemble(("! ", "bold red"), coloured(f"{error}.", "bold"))]
        return []

    def _explain(self, scene: Scene) -> Note:
        words = f"{'hint, tutor, ' * bool(self._computer)}rules, resign"
        also = Text(f"You may also type {words}, or q to quit and resume later.", "dim")
        paragraphs = [coloured(paragraph) for paragraph in question(scene).explanation]
        for paragraph in paragraphs:
            paragraph.highlight_regex(r"\b(Propose|Stand|Accept|Refuse|Announce)\b", "bold cyan")
        return [*paragraphs, also, Text()]

    def _hint(self, scene: Scene) -> Note:
        check_coach(self._computer is not None)
        hint = self._tutor.hint(scene)
        if len(scene.view.legal_actions) > 1:
            self.store.mark_hint(self.saved)
        return hint

    def _switch_tutor(self, _: Scene) -> Note:
        check_coach(self._computer is not None)
        self._tutor.watching = not self._tutor.watching
        state = "on, and will stop you before a mistake" if self._tutor.watching else "off"
        return [Text(f"The tutor is {state}.")]

    def _show_rules(self, _: Scene | None = None) -> Note:
        sections = rulebook.lay_out(self.saved.rules, self.screen.console.width)
        if not self.screen.live:
            return [line for section in sections for line in section]
        for page in _pages(sections, self.screen.rows):
            self.screen.write(page)
            self._ask("Press Enter to go on.")
        return []

    def _resign(self, scene: Scene) -> Note:
        if self._ask("Resign and lose the game? (y/n)") in ("y", "yes"):
            self.saved = self.store.resign(self.saved, scene.view.seat)
        return []

    def _take_seat(self, seat: int) -> None:
        """With two at one keyboard, a hand is shown only once its owner asks for it."""
        if seat == self._seated:
            return
        self._clear_seat()
        if self.screen.attended:
            name, covered = self.names[seat], self._scene(seat)
            note = [Text(f"Pass the keyboard to {name}, and look away.", "bold")]
            self._wait(
                lambda: self.screen.show(covered, note), f"{name}, press Enter to see your cards."
            )
        self._seated = seat

    def _clear_seat(self) -> None:
        if not self._computer and self._seated is not None:
            self.screen.conceal()
            self._seated = None

    def _close_deal(self, number: int, last_to_play: int) -> None:
        self._clear_seat()
        scene = self._scene(1 - COMPUTER if self._computer else last_to_play, number)
        if self.screen.attended:
            self._wait(lambda: self.screen.show(scene), "Press Enter for the next deal.")
        else:
            self.screen.show(scene)

    def _close_game(self) -> None:
        game = self.saved.game
        assert game.winner is not None
        seat = 1 - COMPUTER if self._computer else game.winner
        scene = self._scene(seat)
        style = "bold green" if seat == game.winner else "bold"
        self.screen.show(scene, [coloured(tell_ending(game, self.names), style)])

    def _wait(self, draw: Callable[[], None], prompt: str) -> None:
        while True:
            draw()
            if self._ask(prompt) not in ("rules", "?", "help"):
                return
            if note := self._show_rules():
                self.screen.write(note)

    def _ask(self, prompt: str) -> str:
        typed = self.screen.ask(prompt)
        if typed in ("q", "quit", "exit"):
            raise Quit
        return typed


def offer(choice: Choice) -> Text:
    key = f"[{choice.key}]" if choice.key else ""
    name = Text(f"{choice.name:<8}", "bold")
    return Text.assemble((f"{key:>4} ", "bold cyan"), name, " ", coloured(choice.effect))


def _pages(sections: list[list[Text]], rows: int) -> list[list[Text]]:
    """Whole sections to a page, where they fit."""
    pages: list[list[Text]] = [[]]
    for section in sections:
        if pages[-1] and len(pages[-1]) + len(section) > rows:
            pages.append([])
        pages[-1] += section
    return pages
