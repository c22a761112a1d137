"""`ecarte odds`: how a hand fares against every other, with all cards face up."""

from typing import Annotated

import typer

from ecarte.cli.console import print_json
from ecarte.cli.options import JsonOption, RulesOption
from ecarte.core.cards import Card, parse_cards
from ecarte.core.rules import HOUSE


def odds(
    hand: Annotated[str, typer.Option(metavar="CARDS", help="Five cards: '7H KC QC JC 7S'.")],
    turn_up: Annotated[str, typer.Option(metavar="CARD", help="The card turned up: TH.")],
    rules: RulesOption = HOUSE,
    as_json: JsonOption = False,
) -> None:
    """Count exactly how many of the dealer's possible hands this one beats.

    The hand leads, no cards are changed, and both play perfectly with all cards face up.
    A win is three tricks or more.
    """
    cards, turned = parse_cards(hand), Card.parse(turn_up)

    from ecarte.engine.odds import count_tricks

    tally = count_tricks(cards, turned, rules)
    wins, hands = sum(tally[3:]), sum(tally)
    if as_json:
        print_json({"wins": wins, "hands": hands, "tricks": tally})
        return
    print(
        f"{' '.join(card.label for card in cards)}, with {turned.label} turned up, "
        f"beats {wins:,} of {hands:,} hands: {wins / hands:.1%}.\n\nTricks   Hands"
    )
    for tricks in reversed(range(6)):
        print(f"{tricks:6} {tally[tricks]:7,} {tally[tricks] / hands:7.1%}")
