"""Turns what a player types into an action. Whether it is legal is for the core to say."""

from __future__ import annotations

import re

from ecarte.cli.table.scene import Scene
from ecarte.cli.words import count
from ecarte.core.actions import ACCEPT, ANNOUNCE, PROPOSE, REFUSE, STAND, Action
from ecarte.core.cards import Card, parse_cards

_SPOKEN = {str(action): action for action in (PROPOSE, STAND, ACCEPT, REFUSE, ANNOUNCE)}
_SHORT = {
    "propose": {"1": PROPOSE, "p": PROPOSE, "2": STAND, "s": STAND},
    "answer": {"1": ACCEPT, "a": ACCEPT, "2": REFUSE, "r": REFUSE},
    "discard": dict.fromkeys(["0", "none", "keep", "discard"], Action("discard")),
    "play": {"a": ANNOUNCE, "king": ANNOUNCE},
}
# Digits that stand alone, and are not the rank in `7 ♥`.
_NUMBERS = re.compile(r"(?<![^\s,])([1-9]+)(?![^\s,]| ?[♠♤♥♡❤♦♢♣♧])")


def read_action(typed: str, scene: Scene) -> Action:
    """`typed` is in lower case. Raises ValueError with a sentence that says what to type."""
    phase = scene.view.phase
    if action := _SHORT[phase].get(typed) or _SPOKEN.get(typed):
        return action
    if phase == "propose":
        raise ValueError("Type 1 to propose or 2 to stand, or ? to have it explained")
    if phase == "answer":
        raise ValueError("Type 1 to accept or 2 to refuse, or ? to have it explained")
    if phase == "discard":
        if typed == "all":
            return Action("discard", scene.hand)
        if not typed:
            raise ValueError("Name the cards to discard, or type ? to have it explained")
        return Action("discard", _cards(typed.removeprefix("discard "), scene.hand))

    # Not while the king may be announced: a stray Enter would forfeit it.
    if not typed and len(scene.view.legal_actions) == 1:
        return scene.view.legal_actions[0]
    chosen = _cards(re.sub("^(play|lead) ", "", typed), scene.hand)
    if len(chosen) != 1:
        raise ValueError("Choose one card, by its number or its name")
    return Action("play", chosen)


def _cards(typed: str, hand: tuple[Card, ...]) -> tuple[Card, ...]:
    """Numbers and names may be mixed, and numbers run together: `13 kh`."""

    def by_name(numbers: re.Match[str]) -> str:
        for digit in numbers[0]:
            if int(digit) > len(hand):
                raise ValueError(f"There is no card {digit}: you hold {count(len(hand), 'card')}")
        return " ".join(str(hand[int(digit) - 1]) for digit in numbers[0])

    return parse_cards(_NUMBERS.sub(by_name, typed))
