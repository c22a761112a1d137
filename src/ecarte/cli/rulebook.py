"""The rules in prose, for someone who has never played."""

from __future__ import annotations

import textwrap

from rich.text import Text

from ecarte.cli.words import coloured, count
from ecarte.core.rules import Rules


def lay_out(rules: Rules, width: int) -> list[list[Text]]:
    """Each section as lines no wider than `width`, with a blank one after it."""
    return [
        [
            Text(heading, "bold"),
            *(coloured(line) for point in points for line in _wrapped(point, min(width, 80))),
            Text(),
        ]
        for heading, points in _sections(rules).items()
    ]


def _wrapped(point: str, width: int) -> list[str]:
    return textwrap.wrap(point, max(width - 1, 20), initial_indent="- ", subsequent_indent="  ")


def _sections(rules: Rules) -> dict[str, list[str]]:
    turn_up = {"king": "If it is a king", "any_but_ace": "Unless it is an ace"}
    refusal = {"dealer": "the dealer is", "non_dealer": "the non-dealer is"}
    void = "you must trump if you can" if rules.must_trump else "play any card: you need not trump"
    return {
        f"Écarté, {rules} rules": [
            "Two players hold five cards each, change the poor ones if both agree, and play five "
            "tricks. Whoever takes three or more scores.",
            f"The first to reach {count(rules.target, 'point')} wins at once, even in mid-deal.",
        ],
        "The deal": [
            "There are 32 cards. Every suit ranks K Q J A 10 9 8 7: the king is highest, and the "
            "ace sits between the jack and the ten.",
            "The first dealer is chosen at random, and then you take turns. Each gets five cards.",
            "The next card is turned up, and its suit is trumps. "
            f"{turn_up[rules.turn_up_scores]}, the dealer scores 1. Nobody ever draws it.",
            "The other 21 cards, face down, are the stock.",
        ],
        "The exchange": [
            "The non-dealer may stand, and play starts; or propose, which asks to change cards.",
            "The dealer may refuse a proposal, and play starts; or accept it, without knowing how "
            "many cards are wanted.",
            "Once it is accepted, the non-dealer discards 1 to 5 cards face down and draws as "
            "many. Then the dealer does the same with 0 to 5. Each sees only the other's number.",
            "The non-dealer may propose again, as often as the dealer accepts. Nobody may discard "
            "more than the stock holds, and when it is empty play starts.",
        ],
        "The king": [
            "If you hold the king of trumps, you may announce it for 1 point just before you play "
            "your first card. After that it is too late. You may also keep it secret.",
            "Leading that king to the first trick announces it.",
        ],
        "The play": [
            "A trick is one card from each player. The non-dealer leads any card to the first, "
            "and the winner of each trick leads to the next.",
            "You must follow suit if you can, and with a higher card if you have one. If 10♥ is "
            "led and you hold A♥ and 7♥, you must play A♥.",
            f"If you have none of the suit led, {void}.",
            "The higher trump wins the trick; with no trump, the higher card of the suit led.",
        ],
        "The score": [
            "Three or four tricks score 1 (the point). All five score 2 (the vole).",
            "When no cards were changed, one player is doubled, and scores 2 for three tricks or "
            "more. The vole adds nothing to that, and the other player scores as usual.",
            "If the non-dealer stood without proposing, the dealer is doubled. If the dealer "
            f"refused the first proposal, {refusal[rules.refusal_doubles]} doubled.",
            "After any exchange, nobody is doubled.",
        ],
    }
