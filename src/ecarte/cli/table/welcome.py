"""The screen before the first deal: all that a newcomer needs in order to start."""

from __future__ import annotations

from rich.text import Text

from ecarte.cli.table import cards, felt
from ecarte.cli.table.screen import Screen
from ecarte.cli.words import Names, count
from ecarte.core.cards import PACK, Suit
from ecarte.core.rules import Rules

_WIDTHS = range(65, 80)


def welcome(screen: Screen, names: Names, rules: Rules) -> list[Text]:
    players = f"{names[0]} against {names[1]}"
    terms = f"{rules} rules, first to {count(rules.target, 'point')}"
    coached = names.you is not None
    advice = screen.wrapped(
        [
            Text("Take three of the five tricks to score. First you may ask to change cards."),
            Text("The king is the highest card, and the ace ranks below the jack."),
            Text(),
            *(
                Text.assemble((f"{key:>7}  ", "bold cyan"), effect)
                for key, effect in [
                    ("?", "explains any choice, and what it risks"),
                    *[("hint", "ranks your choices; tutor warns you before a mistake")] * coached,
                    ("rules", "shows the rules in full"),
                    ("q", "quits; the game is saved at every move"),
                ]
            ),
            Text(),
        ]
    )
    hearts = [cards.face(card, screen.colour) for card in PACK if card.suit is Suit.HEARTS]
    banner = [
        Text(),
        Text("É C A R T É", cards.GOLD),
        Text(),
        *cards.side_by_side(hearts),
        Text(f"{'highest':<57}lowest", cards.FAINT),
        Text(players, "bold"),
        Text(terms, cards.FAINT),
        Text(),
    ]
    width = min(screen.console.width - 1, _WIDTHS[-1])
    if width not in _WIDTHS or len(banner) + 1 + len(advice) > screen.rows:
        return [*screen.wrapped([Text("Écarté", "bold"), Text(f"{players}; {terms}.")]), *advice]
    for row in banner:
        row.pad_left(max(0, width - row.cell_len) // 2)
    return [*(felt.filled(row, width, cards.FELT) for row in banner), Text(), *advice]
