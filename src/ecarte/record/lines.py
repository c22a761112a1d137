"""What one line of a record says, however it was typed. Unreadable text is a ValueError."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ecarte.core.actions import Action
from ecarte.core.cards import Card, parse_cards, quote
from ecarte.record.record import TAG_NAME


class Tags(NamedTuple):
    pairs: tuple[tuple[str, str], ...]


class Heading(NamedTuple):
    number: int


class Field(NamedTuple):
    name: str
    """Dealer, Score, Hand 1, Hand 2, Turn-up or Stock."""
    value: str


class Turn(NamedTuple):
    seat: int
    words: str
    hinted: bool


class Prose(NamedTuple):
    """None of the above: a title, or a mistake."""

    text: str


Line = Tags | Heading | Field | Turn | Prose

_INVISIBLE = "\xad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\ufeff\ufe0e\ufe0f"
_DASHES = "‐‑‒–—―−⁃﹘﹣－⸺⸻"
_TIDY = str.maketrans(_DASHES, "-" * len(_DASHES), _INVISIBLE)
_LONGEST = 1000

_GAP = rf"[\s{_INVISIBLE}]*+"
_QUOTE = "[\"“”„‟″＂«»'‘’‚]"
_OPENING = rf"{_GAP}[\[［]{_GAP}"
_CLOSING = rf"{_GAP}[\]］]"
_STANDARD = r"(?:format|rules|player\s?[12])"
_NAMED = rf"{_OPENING}({TAG_NAME}){_GAP}[:=]?{_GAP}"
# The strict form goes first: only there may a value hold a quote followed by a bracket.
_TAG_FORMS = (
    re.compile(rf'{_NAMED}"((?:[^"\\]++|\\.)*+)"{_CLOSING}'),
    re.compile(rf"{_NAMED}«\s?([^»\[]*?)\s?»{_CLOSING}"),
    re.compile(rf"{_NAMED}{_QUOTE}(.*?){_QUOTE}{_CLOSING}"),
    re.compile(rf"(?i){_OPENING}({_STANDARD})[\s:=]++([^\"“”\[\]]++)\]"),
)
# Other text in brackets, such as [Bob's game], may be a title.
_TAG_START = re.compile(rf"(?i){_OPENING}(?:{_STANDARD}\b|[^;]*?(?:[\"“”„«]|\s['‘’]))")
_LINE_END = re.compile(rf"{_GAP}(?:;|$)")

_HEADING = re.compile(r"(?i)deal ?[:#]? ?([0-9]{1,9}) ?[:.]?")
_FIELD = re.compile(r"(?i)(dealer|score|hand[ -]*[12]|turn[ -]*up|stock) ?: ?(.*)", re.ASCII)
_FIELD_NAMES = {
    name.lower().replace(" ", "").replace("-", ""): name
    for name in ("Dealer", "Score", "Hand 1", "Hand 2", "Turn-up", "Stock")
}
_TURN = re.compile(r"(?i)(?:player ?)?([12]) ?: ?(.*?)( ?\( ?hint ?\))?\.?")
_ACTION = re.compile(r"(?i)(propose|stand|accept|refuse|discard|announce|play|resign)s?\b:?(.*)")
_SCORE = re.compile(r"([0-9]{1,9}) ?(?:-+|[:/,]|to) ?([0-9]{1,9})", re.IGNORECASE)


def read_line(text: str) -> Line | None:
    """None for a comment, or a line with nothing visible on it."""
    if _TAG_START.match(text):
        return Tags(tuple(_tags(text)))
    text = text.partition(";")[0].rstrip()
    if len(text) > _LONGEST:
        text = " ".join(text.split(maxsplit=_LONGEST))
    return Prose(text) if len(text) > _LONGEST else _body_line(text)


def tidy(text: str) -> str:
    """With one kind of space and dash, and nothing invisible."""
    if not text.isascii() and len(text) <= _LONGEST:
        text = unicodedata.normalize("NFKC", text.translate(_TIDY))
    return " ".join(text.split())


def _tags(text: str) -> Iterator[tuple[str, str]]:
    place = 0
    while not _LINE_END.match(text, place):
        tag = next(filter(None, (form.match(text, place) for form in _TAG_FORMS)), None)
        if tag is None:
            raise ValueError(f'{quote(text[place:])} is not a tag: write it as [Name "value"]')
        yield tag[1], re.sub(r'\\([\\"])', r"\1", tag[2]).replace("\t", " ")
        place = tag.end()


@lru_cache(maxsize=1024)  # Most lines of a long file are the same hundred moves.
def _body_line(typed: str) -> Line | None:
    text = tidy(typed)
    if turn := _TURN.fullmatch(text):
        return Turn(int(turn[1]) - 1, turn[2], bool(turn[3]))
    if field := _FIELD.fullmatch(text):
        return Field(_FIELD_NAMES[re.sub("[ -]", "", field[1].lower())], field[2].rstrip(". "))
    if heading := _HEADING.fullmatch(text):
        return Heading(int(heading[1]))
    return Prose(text) if text else None


@lru_cache(maxsize=1024)
def read_action(words: str) -> Action | None:
    """None for a resignation, which is not an action."""
    found = _ACTION.fullmatch(words)
    if not found:
        raise ValueError(
            f"{quote(words)} is not an action: write propose, stand, accept, refuse, "
            "discard and its cards, announce, play and a card, or resign"
        )
    kind, rest = found[1].casefold(), found[2].strip()
    if kind == "resign":
        if rest:
            raise ValueError("'resign' stands alone: start a comment with ;")
        return None
    if kind == "discard" and rest.lower() in ("none", "nothing"):
        rest = ""
    return Action.parse(f"{kind} {rest.replace('-', ' ')}")


def read_cards(text: str) -> tuple[Card, ...]:
    return parse_cards(text.replace("-", " "))


def read_dealer(text: str) -> int:
    seat = text.lower().removeprefix("player").strip()
    if seat not in ("1", "2"):
        raise ValueError(f"The dealer is player 1 or 2, not {quote(text)}")
    return int(seat) - 1


def read_score(text: str) -> tuple[int, int]:
    score = _SCORE.fullmatch(text)
    if not score:
        raise ValueError(f"{quote(text)} is not a score: write it as 3-4, player 1 first")
    return int(score[1]), int(score[2])
