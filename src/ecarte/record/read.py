"""Splitting a file into its games, and telling a title from a mistake."""

import re
from collections.abc import Iterator
from itertools import dropwhile

from ecarte.core.cards import quote
from ecarte.record.errors import RecordError
from ecarte.record.lines import Field, Line, Prose, Tags, Turn, read_line
from ecarte.record.record import Record, standard_tag
from ecarte.record.replay import Replay
from ecarte.record.text import numbered_lines

_TITLE_LINES = 200
_LIKE_A_MOVE = re.compile(
    r"(?i)\W*+(?:(?:player ?)?[0-9]{0,2}|\w++ ?:)\W*+"
    r"(?:propose|stand|accept|refuse|discard|announce|play|resign|hand|turn\W*+up|stock)s?\b"
)
_LIKE_A_TAG = re.compile(
    r"(?i)\W*+(?:format\W*+[0-9]|rules\W*+(?:house|classic)|player ?[12] ?[:=\"“])"
)


def loads(text: str | bytes) -> Record:
    """The one game in a text, or in a file's bytes."""
    games = _games(text)
    _, record = next(games)
    if second := next(games, None):
        raise RecordError(second[0], "A second game starts here, where only one was expected")
    return record


def loads_all(text: str | bytes) -> list[Record]:
    """Every game in a text, or in a file's bytes. There is at least one."""
    return [record for _, record in _games(text)]


def _games(text: str | bytes) -> Iterator[tuple[int, Record]]:
    replay: Replay | None = None
    held: list[tuple[int, Line]] = []  # A title if tags follow it; otherwise read like any line.
    last = 0
    for number, line in _lines(text):
        is_apart, last = bool(held) or number > last + 1, number
        if isinstance(line, Tags):
            held.clear()
            if replay and _opens_game(line, replay):
                yield replay.first_line, _finished(replay)
                replay = None
        elif len(held) < _TITLE_LINES and _may_be_title(line, replay, is_apart):
            held.append((number, line))
            continue
        elif replay is None and isinstance(line, Field):
            # A game with no tags at all starts at its first deal.
            held = list(dropwhile(lambda each: isinstance(each[1], Prose), held))
        replay = replay or Replay(held[0][0] if held else number)
        while held:
            _take(replay, *held.pop(0))
        _take(replay, number, line)
    if replay is None and not held:
        raise RecordError(1, "There is no game here: the record is empty")
    replay = replay or Replay(held[0][0])
    for number, line in held:
        _take(replay, number, line)
    yield replay.first_line, _finished(replay)


def _lines(text: str | bytes) -> Iterator[tuple[int, Line]]:
    for number, typed in numbered_lines(text):
        try:
            line = read_line(typed)
        except ValueError as error:
            raise RecordError(number, str(error)) from None
        if line is not None:
            yield number, line


def _take(replay: Replay, number: int, line: Line) -> None:
    if isinstance(line, Prose):
        raise _unreadable(number, line)
    try:
        if isinstance(line, Tags):
            for name, value in line.pairs:
                replay.tag(name, value)
        else:
            replay.take(number, line)
    except ValueError as error:
        raise RecordError(number, str(error)) from None


def _opens_game(tags: Tags, replay: Replay) -> bool:
    if replay.past_tags:
        return True
    return "Format" in replay.standard_tags and standard_tag(tags.pairs[0][0]) == "Format"


def _finished(replay: Replay) -> Record:
    if not replay.past_tags and not replay.standard_tags:
        raise RecordError(replay.first_line, "This tag belongs to no game: put it above 'Deal 1'")
    return replay.finish()


def _may_be_title(line: Line, before: Replay | None, is_apart: bool) -> bool:
    """Whether the line can be dropped without losing a mistyped part of a game."""
    if isinstance(line, Prose):
        if _LIKE_A_TAG.match(line.text):
            return False
        if before is None or before.is_over:
            return True
        return before.past_tags and is_apart and not _LIKE_A_MOVE.match(line.text)
    if isinstance(line, Turn):
        return before is None and not _LIKE_A_MOVE.match(line.words)
    return before is None and (not isinstance(line, Field) or line.name in ("Dealer", "Score"))


def _unreadable(number: int, line: Prose) -> RecordError:
    return RecordError(
        number,
        f'Cannot read {quote(line.text)}: expected a tag such as [Rules "house"], '
        "'Deal 1', 'Dealer:', 'Score:', 'Hand 1:', 'Hand 2:', 'Turn-up:', 'Stock:', "
        "a move such as '1: play KH', or a comment after ;",
    )
