"""Reading what has happened in a deal, as a player tells it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple, cast

from ecarte.core.actions import Kind
from ecarte.core.cards import Card, parse_cards, quote

MOST_MOVES = 100
"""More than any deal has."""

_WORDS = {
    "propose": "propose proposes proposed",
    "stand": "stand stands stood",
    "accept": "accept accepts accepted",
    "refuse": "refuse refuses refused",
    "announce": "announce announces announced",
    "play": "play plays played lead leads led",
    "discard": "discard discards discarded change changes changed take takes took",
    "keep": "keep keeps kept",
    "draw": "draw draws drew for",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split()}
_WORD = re.compile(rf"\b({'|'.join(_KINDS)})\b", re.IGNORECASE)
_ALL = r"(?:all\s+five|all\s+5|all|five)\b"
_IDLE = re.compile(r"\b(i|he|she|they|and|then|the|king|cards?)\b|[;.]", re.IGNORECASE)


class PositionError(ValueError):
    """No deal could have gone like this. `code` is stable; `move` counts from 1, or is None."""

    def __init__(self, code: str, sentence: str, move: int | None = None) -> None:
        super().__init__(code, sentence, move)
        self.code, self.move = code, move

    def __str__(self) -> str:
        return str(self.args[1])


class Told(NamedTuple):
    """A move, with nothing yet said of who made it."""

    kind: Kind
    cards: tuple[Card, ...] = ()
    size: int = 0
    drawn: tuple[Card, ...] = ()

    def __str__(self) -> str:
        cards = [card.label for card in self.cards]
        return " ".join([self.kind, *(cards or [str(self.size)] * (self.kind == "discard"))])


def read_cards(given: str | Iterable[Card | str]) -> tuple[Card, ...]:
    try:
        if isinstance(given, str):
            return parse_cards(given)
        return tuple(card if isinstance(card, Card) else Card.parse(card) for card in given)
    except ValueError as error:
        raise PositionError("unreadable", str(error)) from None


def read_moves(given: str | Iterable[str]) -> list[Told]:
    """`propose, accept, discard 7C 8D draw KS 9H, discard 2, stand, QD, KD`."""
    text = given if isinstance(given, str) else ", ".join(given)
    if len(text) > 40 * MOST_MOVES:
        raise PositionError("unreadable", "That is more than can happen in one deal")
    before, *parts = _WORD.split(_IDLE.sub(" ", text))
    moves = _plays(before)
    for word, rest in zip(parts[::2], parts[1::2], strict=True):
        kind = _KINDS[word.lower()]
        if kind == "discard":
            told, rest = _discard(rest)
            moves.append(told)
        elif kind == "keep":
            if not (kept := re.match(rf"\s*(,|$|{_ALL})", rest, re.IGNORECASE)):
                raise PositionError("unreadable", "Say what was discarded, not what was kept")
            moves.append(Told("discard"))
            rest = rest[kept.end() :]
        elif kind == "draw":
            if not moves or not moves[-1].cards or moves[-1].kind != "discard":
                raise PositionError(
                    "unreadable", "A draw follows your discard, as in 'discard 7C 8D draw KS 9H'"
                )
            cards, size = read_cards(rest), moves[-1].size
            if len(cards) < size:
                raise PositionError(
                    "draw_size", f"You discarded {size} but drew {len(cards)}", len(moves)
                )
            moves[-1], rest = (
                moves[-1]._replace(drawn=cards[:size]),
                " ".join(map(str, cards[size:])),
            )
        elif kind != "play":
            moves.append(Told(cast(Kind, kind)))
        moves += _plays(rest)
    return moves


def _discard(text: str) -> tuple[Told, str]:
    """A number or some cards, and what is left of the text."""
    if everything := re.match(rf"\s*{_ALL}", text, re.IGNORECASE):
        return Told("discard", size=5), text[everything.end() :]
    if number := re.match(r"\s*(\d{1,2}|none)\b(?!\s*[♠♤♥♡❤♦♢♣♧])", text, re.IGNORECASE):
        size = int(number[1]) if number[1].isdigit() else 0
        return Told("discard", size=size), text[number.end() :]
    cards = read_cards(text)
    return Told("discard", cards, len(cards)), ""


def _plays(text: str) -> list[Told]:
    try:
        return [Told("play", (card,)) for card in parse_cards(text)]
    except ValueError:
        raise PositionError(
            "unreadable",
            f"Cannot read {quote(text.strip(' ,'))}: a move is propose, stand, accept, refuse, "
            "'discard 7C 8D' (yours), 'discard 2' (your opponent's), announce, or a card like KH",
        ) from None
