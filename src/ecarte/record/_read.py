"""Splitting a file into its games, and telling a title from a mistake."""

import re
from collections.abc import Iterator

from ecarte.core.cards import quote
from ecarte.record._errors import RecordError
from ecarte.record._lines import Field, Heading, Line, Prose, Tags, Turn, read_line
from ecarte.record._record import Record, standard_tag
from ecarte.record._replay import Replay
from ecarte.record._text import numbered_lines

_TITLE_LINES = 200
_LIKE_A_GAME = re.compile(
    r"(?i)\W*(?:(?:player ?)?[0-9]{0,2}|\w+ ?:)\W*"
    r"(?:propose|stand|accept|refuse|discard|announce|play|resign|hand|turn\W*up|stock)s?\b"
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
    for number, line in _without_titles(text):
        if isinstance(line, Prose):
            raise _unreadable(number, line)
        if replay is None or (isinstance(line, Tags) and _opens_game(line, replay)):
            if replay:
                yield replay.first_line, _finished(replay)
            replay = Replay(number)
        try:
            if isinstance(line, Tags):
                for name, value in line.pairs:
                    replay.tag(name, value)
            else:
                replay.take(number, line)
        except ValueError as error:
            raise RecordError(number, str(error)) from None
    if replay is None:
        raise RecordError(1, "There is no game here: the record is empty")
    yield replay.first_line, _finished(replay)


def _opens_game(tags: Tags, replay: Replay) -> bool:
    if replay.past_tags:
        return True
    return "Format" in replay.standard_tags and standard_tag(tags.pairs[0][0]) == "Format"


def _finished(replay: Replay) -> Record:
    if not replay.past_tags and not replay.standard_tags:
        raise RecordError(replay.first_line, "This tag belongs to no game: put it above 'Deal 1'")
    return replay.finish()


def _without_titles(text: str | bytes) -> Iterator[tuple[int, Line]]:
    """Drop the text above each game's tags, unless it may be a slip in the game before."""
    held: list[tuple[int, Line]] = []
    previous: tuple[int, Line] | None = None
    for number, typed in numbered_lines(text):
        try:
            line = read_line(typed)
        except ValueError as error:
            raise RecordError(number, str(error)) from None
        if line is None:
            continue
        if isinstance(line, Tags):
            held.clear()
        elif len(held) < _TITLE_LINES and _may_be_title(number, line, previous, bool(held)):
            held.append((number, line))
            continue
        elif held:
            yield from held if previous else _from_first_deal(held, line)
            held.clear()
        previous = number, line
        yield previous
    yield from held


def _may_be_title(
    number: int, line: Line, previous: tuple[int, Line] | None, in_title: bool
) -> bool:
    if isinstance(line, Field) and line.name not in ("Dealer", "Score"):
        return False
    if previous is None:
        return not (isinstance(line, Turn) and _LIKE_A_GAME.match(line.words))
    if not isinstance(line, Prose) or _LIKE_A_GAME.match(line.text):
        return False
    # Text that runs straight on from a game is more likely a mistyped line of it.
    return in_title or (number > previous[0] + 1 and not isinstance(previous[1], Tags))


def _from_first_deal(held: list[tuple[int, Line]], line: Line) -> list[tuple[int, Line]]:
    """A game with no tags at all still has its title dropped."""
    if not isinstance(line, Field):
        return held
    starts = (place for place, (_, each) in enumerate(held) if isinstance(each, Heading | Field))
    return held[next(starts, len(held)) :]


def _unreadable(number: int, line: Prose) -> RecordError:
    return RecordError(
        number,
        f'Cannot read {quote(line.text)}: expected a tag such as [Rules "house"], '
        "'Deal 1', 'Dealer:', 'Score:', 'Hand 1:', 'Hand 2:', 'Turn-up:', 'Stock:', "
        "a move such as '1: play KH', or a comment after ;",
    )
