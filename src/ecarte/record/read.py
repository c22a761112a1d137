"""Splitting a file into its games, and telling a title from a mistake."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import IO

from ecarte.record.errors import RecordError
from ecarte.record.lines import MOVE_WORDS, Field, Line, Prose, Tags, Turn, is_value, read_lines
from ecarte.record.record import Record, standard_tag
from ecarte.record.replay import Replay
from ecarte.record.text import numbered_lines, streamed_lines
from ecarte.texts import Text

_TITLE_LINES = 200
_LIKE_A_MOVE = re.compile(
    r"(?i)\W*+(?:(?:player ?)?([0-9]{0,2})|\w++ ?:)\W*+"
    rf"(?:{MOVE_WORDS}|hand|turn\W*+up|stock)s?\b\W*+(.*)"
)
_LIKE_A_TAG = re.compile(
    r"(?i)\W*+(?:format\W*+[0-9]|rules\W*+(?:house|classic)|player ?[12] ?[:=\"“])"
)


def loads(text: str | bytes) -> Record:
    """The one game in a text, or in a file's bytes."""
    games = _games(numbered_lines(text))
    _, record = next(games)
    if second := next(games, None):
        raise RecordError(second[0], Text("record-second_game"))
    return record


def loads_all(text: str | bytes) -> list[Record]:
    """Every game in a text, or in a file's bytes. There is at least one."""
    return [record for _, record in _games(numbered_lines(text))]


def stream(file: IO[bytes]) -> Iterator[Record]:
    """Every game in an open file, one at a time, so that it may be of any size."""
    return (record for _, record in _games(streamed_lines(file)))


def _games(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, Record]]:
    replay: Replay | None = None
    held: list[tuple[int, Line]] = []  # A title if tags follow it; otherwise read like any line.
    last = 0
    for number, line in read_lines(lines):
        is_apart, last = bool(held) or number > last + 1, number
        title: list[tuple[int, Line]] = []
        if isinstance(line, Tags):
            title, held = held, []
            if replay and _opens_game(line, replay):
                yield replay.first_line, replay.finish()
                replay = None
        elif len(held) < _TITLE_LINES and _may_be_title(line, replay, is_apart):
            held.append((number, line))
            continue
        elif replay is None and isinstance(line, Field):
            # A game with no tags at all starts at its first deal.
            title = list(takewhile(lambda each: isinstance(each[1], Prose), held))
            del held[: len(title)]
        replay = replay or Replay(held[0][0] if held else number, title)
        while held:
            replay.take(*held.pop(0))
        replay.take(number, line)
    if replay is None and not held:
        raise RecordError(1, Text("record-empty"))
    replay = replay or Replay(held[0][0], [])
    for number, line in held:
        replay.take(number, line)
    yield replay.first_line, replay.finish()


def _opens_game(tags: Tags, replay: Replay) -> bool:
    if replay.past_tags:
        return True
    return "Format" in replay.standard_tags and standard_tag(tags.pairs[0][0]) == "Format"


def _may_be_title(line: Line, before: Replay | None, is_apart: bool) -> bool:
    """Whether the line can be dropped without losing a mistyped part of a game."""
    if isinstance(line, Prose):
        move = _LIKE_A_MOVE.match(line.text)
        is_move = move and (is_value(move[2]) or (move[1] and not move[2]))
        if is_move or _LIKE_A_TAG.match(line.text):
            return False
        return before is None or before.is_over or (before.past_tags and is_apart and not move)
    if isinstance(line, Turn):
        return before is None and not _LIKE_A_MOVE.match(line.words)
    return before is None and (not isinstance(line, Field) or line.name in ("Dealer", "Score"))
