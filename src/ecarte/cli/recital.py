"""A record told from start to end, with nothing hidden."""

from collections.abc import Iterable, Iterator

from rich.cells import cell_len

from ecarte.cli.words import (
    Names,
    arranged,
    labels,
    suit_name,
    tell_award,
    tell_ending,
    tell_move,
    tell_score,
)
from ecarte.core.cards import Card
from ecarte.core.deal import Deal
from ecarte.record import Record


def recite(record: Record) -> Iterator[str]:
    """Headings start at the margin, and everything else is indented."""
    game, names = record.game, Names(record.players)
    yield f"{names[0]} v {names[1]}, {game.rules} rules"
    for tag, value in record.tags:
        yield f"  {tag}: {value}"
    for index, deal in enumerate(game.deals):
        yield ""
        yield "Deal {}, at {}-{}".format(index + 1, *deal.scores_before)
        hinted = {move for of, move in record.hinted if of == index}
        yield from (f"  {line}" for line in _deal(deal, names, hinted))
    yield ""
    if game.winner is None:
        yield f"Unfinished: {tell_score(game.scores, names)}."
    else:
        yield tell_ending(game, names)


def _deal(deal: Deal, names: Names, hinted: set[int]) -> Iterator[str]:
    def shown(cards: Iterable[Card]) -> str:
        return labels(arranged(cards, deal.turn_up))

    def holdings() -> Iterator[str]:
        width = max(map(cell_len, names.players))
        for seat in 1 - deal.dealer, deal.dealer:
            yield f"  {names[seat]}{' ' * (width - cell_len(names[seat]))}  {shown(hands[seat])}"

    hands = [set(hand) for hand in deal.dealt]
    trumps = suit_name(deal.turn_up.suit)
    yield f"{names[deal.dealer]} deals and turns up {deal.turn_up.label}: {trumps} are trumps."
    yield from holdings()
    played, trick, changed = 0, "", False
    for index, move in enumerate(deal.moves):
        told = tell_move(move, names)
        if move.drawn:
            told = f"{names[move.seat]} changes {shown(move.cards)} for {shown(move.drawn)}"
            hands[move.seat] = hands[move.seat].difference(move.cards).union(move.drawn)
            changed = True
        if index in hinted:
            told += " (after a hint)"
        if move.kind not in ("play", "announce"):
            yield f"{told}."
            if move.kind in ("stand", "refuse") and deal.doubled is not None:
                yield f"{names[deal.doubled]} is doubled."
            continue
        if changed:
            yield from holdings()
            changed = False
        trick += f", {told}" if trick else f"Trick {played // 2 + 1}: {told}"
        played += move.kind == "play"
        if move.kind == "play" and played % 2 == 0:
            winner = deal.tricks[played // 2 - 1].winner
            yield f"{trick}. {names[winner]} wins it."
            trick = ""
    if trick:
        yield f"{trick}."
    for award in deal.awards:
        yield f"{tell_award(award, deal.tricks, names)}."
