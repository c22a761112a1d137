"""The terminal: redrawn in place when a person is watching, and a plain transcript otherwise."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from rich.text import Text

from ecarte.cli.console import console, printable
from ecarte.cli.table import brief, cards, felt
from ecarte.cli.table.scene import Scene
from ecarte.cli.words import coloured

_HOME, _ERASE_LINE, _ERASE_BELOW = "\x1b[H", "\x1b[2K", "\x1b[J"
_ERASE_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"
# With only sixteen, which each theme changes, nothing is sure to be legible on green.
_ENOUGH_COLOURS = "256", "truecolor"
_NEWS_LINES = 2
_SHORT_NOTE = 3


class Screen:
    def __init__(self) -> None:
        if sys.platform == "win32":
            os.system("")  # Has the side effect of switching on the console's escape codes.
        self.console = console()
        self.attended = sys.stdin is not None and sys.stdin.isatty()
        """Someone is at the keyboard, and can be asked to press Enter."""
        self.live = (
            self.attended
            and sys.stdout.isatty()
            and not (self.console.is_dumb_terminal or self.console.legacy_windows)
        )
        self.colour = not self.console.no_color and self.console.color_system in _ENOUGH_COLOURS
        self.console.push_theme(cards.theme(self.colour))
        self._claimed = False
        if self.live:
            _edit_lines_without_history()

    def show(self, scene: Scene, notes: Sequence[Text] = ()) -> None:
        """The table, with what has just happened and the notes that lead up to a prompt."""
        if not self.live:
            table = brief.points(scene) if scene.ended else self._plain(scene)
            self.write([Text(), *map(coloured, scene.news()), *table, *notes])
            return
        room, below = self.rows, self.wrapped(notes)
        for table in self._layouts(scene):
            if len(table) + len(below) <= room:
                break
        spare = min(_NEWS_LINES, room - len(table) - len(below))
        # With the whole story beside the table, one line of it is enough below.
        beside = len(table) == felt.HEIGHT and self.console.width >= felt.WIDTH_WITH_STORY
        news = scene.news() if len(notes) <= _SHORT_NOTE else []
        told = self._latest(news, min(spare, 1) if beside else spare)
        # A constant height keeps the prompt from jumping about.
        self.write([*table, *[Text()] * (spare - len(told)), *told, *below])

    def write(self, lines: Iterable[Text]) -> None:
        """Replace what is on a live screen; add to a transcript."""
        with self.console.capture() as drawn:
            self.console.print(Text("\n").join(lines), soft_wrap=True)
        frame = drawn.get()
        if self.live:
            # The first frame pushes what the window held into the scrollback, unharmed.
            push = "" if self._claimed else "\n" * (self.console.height - 1)
            rows = "".join(f"{_ERASE_LINE}{row}\n" for row in frame.splitlines())
            frame, self._claimed = f"{push}{_HOME}{rows}{_ERASE_BELOW}", True
        print(frame, end="", flush=True)

    def ask(self, prompt: str) -> str:
        """What was typed, in lower case and single-spaced. Raises EOFError when input ends."""
        try:
            if sys.stdin is None:
                raise EOFError
            typed = printable(" ".join(input(f"{prompt} ").split()))
        except (EOFError, KeyboardInterrupt):
            print()
            raise
        if not (self.attended and sys.stdout.isatty()):
            print(typed)
        return typed.lower().lstrip("\ufeff")

    def conceal(self) -> None:
        """Leave no trace of a hand, on the screen or above it."""
        if self.live:
            print(_ERASE_SCREEN_AND_SCROLLBACK, end="", flush=True)
            self._claimed = True
        elif self.attended and self.console.legacy_windows:
            os.system("cls")
        elif self.attended:
            print("\n" * 4 * self.console.height)

    @property
    def rows(self) -> int:
        """Above the prompt, leaving one below it so that Enter does not scroll the screen."""
        return self.console.height - 2

    def wrapped(self, notes: Iterable[Text]) -> list[Text]:
        width = max(1, min(self.console.width, 100) - 1)
        return [line for note in notes for line in note.wrap(self.console, width)]

    def _layouts(self, scene: Scene) -> Iterator[list[Text]]:
        """From the handsomest to the smallest."""
        if self.console.width >= felt.WIDTH:
            yield felt.draw(scene, self.console, self.colour)
        position = self.wrapped(brief.position(scene))
        if scene.ended:
            yield position + self.wrapped(brief.points(scene))
            return
        if self.console.width >= felt.HAND_WIDTH:
            yield [*position, *felt.hand_on_felt(scene, self.colour)]
        yield self.wrapped(self._plain(scene))

    def _plain(self, scene: Scene) -> list[Text]:
        return brief.position(scene) + brief.hand(scene)

    def _latest(self, news: Sequence[str], rows: int) -> list[Text]:
        """As many of the last sentences as fit."""
        for start in range(len(news)):
            lines = self.wrapped([coloured(" ".join(news[start:]))])
            if len(lines) <= rows:
                return lines
        return []


def _edit_lines_without_history() -> None:
    """With a history, the up arrow would show one player what the other discarded."""
    if sys.platform != "win32":
        with suppress(ImportError):
            import readline

            readline.set_auto_history(False)
