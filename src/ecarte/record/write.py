"""The one strict form in which records are written."""

from collections.abc import Iterable, Iterator

from ecarte.core.actions import Action
from ecarte.core.cards import Card
from ecarte.core.deal import Deal
from ecarte.core.game import Game
from ecarte.record.record import FORMAT, Record

Writable = Record | Game | Iterable[Record | Game]


def dumps(record: Writable) -> str:
    """The text of a record or a game, or of several. A deal in play is written too, face up."""
    several = record if isinstance(record, Iterable) else [record]
    records = (each if isinstance(each, Record) else Record(each) for each in several)
    return "\n".join("\n".join(_lines(each)) + "\n" for each in records)


def _lines(record: Record) -> Iterator[str]:
    game = record.game
    for name, value in (
        ("Format", str(FORMAT)),
        ("Player1", record.players[0]),
        ("Player2", record.players[1]),
        ("Rules", str(game.rules)),
        *record.tags,
    ):
        escaped = value.replace("\\", "\\\\").replace('"', '\\"')
        yield f'[{name} "{escaped}"]'
    if not game.deals:
        yield from _heading(1, game.dealer, game.scores)
    for index, deal in enumerate(game.deals):
        yield from _heading(index + 1, deal.dealer, deal.scores_before)
        yield from _cards(deal)
        for place, move in enumerate(deal.moves):
            mark = " (hint)" if (index, place) in record.hinted else ""
            yield f"{move.seat + 1}: {Action(move.kind, move.cards)}{mark}"
    if game.resigned is not None:
        yield f"{game.resigned + 1}: resign"


def _heading(number: int, dealer: int, scores: tuple[int, int]) -> tuple[str, ...]:
    return "", f"Deal {number}", f"Dealer: {dealer + 1}", f"Score: {scores[0]}-{scores[1]}"


def _cards(deal: Deal) -> Iterator[str]:
    # Hands stay in the order dealt, so that the pack comes back as it was.
    hands = {1 - deal.dealer: deal.pack[:5], deal.dealer: deal.pack[5:10]}
    yield f"Hand 1: {_spell(hands[0])}"
    yield f"Hand 2: {_spell(hands[1])}"
    yield f"Turn-up: {deal.turn_up}"
    if stock := deal.pack[11:]:
        yield f"Stock: {_spell(stock)}"


def _spell(cards: tuple[Card, ...]) -> str:
    return " ".join(map(str, cards))
