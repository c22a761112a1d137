"""What a player is asked at each turn, and what `?` says about it."""

from __future__ import annotations

from typing import NamedTuple

from ecarte.cli.table.scene import Scene
from ecarte.cli.words import count, king_of, suit_name
from ecarte.core.actions import ANNOUNCE
from ecarte.core.deal import STOCK_SIZE
from ecarte.core.scoring import doubled_by_refusing, doubled_by_standing
from ecarte.core.view import barred_cards


class Choice(NamedTuple):
    key: str
    name: str
    effect: str


class Question(NamedTuple):
    prompt: str
    choices: list[Choice]
    explanation: list[str]
    """Paragraphs."""


def question(scene: Scene) -> Question:
    ask = {"propose": _propose, "answer": _answer, "discard": _discard, "play": _play}
    return ask[scene.view.phase](scene)


def _propose(scene: Scene) -> Question:
    view, other = scene.view, scene.names[scene.view.dealer]
    propose = "ask to change cards"
    if view.stock_size == STOCK_SIZE:
        doubled = _doubled(scene, doubled_by_standing(view.dealer))
        if_refused = _doubled(scene, doubled_by_refusing(view.dealer, view.rules))
        stand = f"play these cards; {doubled}"
        proposing = f"If it is refused, you play these cards and {if_refused}."
        standing = f"It doubles the dealer: {doubled}, instead of 1. "
        if if_refused == doubled:
            propose += "; a refusal doubles the dealer too"
            standing += "A refusal would do the same."
        else:
            standing += "So it takes a strong hand."
    else:
        stand = "play these cards; nobody is doubled"
        proposing = "If it is refused, you play these cards."
        standing = "Cards have been changed, so nobody is doubled: three tricks score 1."
    return Question(
        "Propose or stand?",
        [Choice("1", "Propose", propose), Choice("2", "Stand", stand)],
        [
            "You need three of the five tricks. Propose asks to change some cards. If it is "
            f"accepted, you must change at least one, and {other} may change too. {proposing}",
            f"Stand starts the play, and you lead. {standing}",
        ],
    )


def _answer(scene: Scene) -> Question:
    view, other = scene.view, scene.names[1 - scene.view.seat]
    if view.stock_size == STOCK_SIZE:
        seat = doubled_by_refusing(view.dealer, view.rules)
        refuse = f"play these cards; {_doubled(scene, seat)}"
        who = "you" if seat == view.seat else other
        refusing = f"It doubles {who}: {_doubled(scene, seat)}, instead of 1."
    else:
        refuse = "play these cards; nobody is doubled"
        refusing = "Cards have been changed, so nobody is doubled: three tricks score 1."
    return Question(
        "Accept or refuse?",
        [Choice("1", "Accept", "you may both change cards"), Choice("2", "Refuse", refuse)],
        [
            f"You need three of the five tricks. Accept lets {other} change one to five cards; "
            "you see how many, then change up to five of yours. Nobody is doubled after that.",
            f"Refuse starts the play, and {other} leads. {refusing}",
        ],
    )


def _discard(scene: Scene) -> Question:
    sizes = [len(action.cards) for action in scene.view.legal_actions]
    least, most = min(sizes), max(sizes)
    how_many = count(most, "card") if most == 1 else f"1 to {most} cards"
    choices = [
        Choice("", "Discard", f"{how_many}, by number or name, as in {_example(scene, most)}")
    ]
    if least == 0:
        choices.append(Choice("0", "Keep", "all five"))
    return Question(
        "Discard which?",
        choices,
        [
            "Your discards go face down, and you draw as many from the stock, which holds "
            f"{scene.view.stock_size}. Your opponent learns only how many. "
            + ("You proposed, so you must change a card." if least else "You need not change any."),
            "Most players keep trumps and kings, and throw the rest.",
        ],
    )


def _play(scene: Scene) -> Question:
    view = scene.view
    assert view.turn_up is not None
    barred = barred_cards(view)
    free = [(n, card) for n, card in enumerate(scene.hand, 1) if card not in barred]
    verb = "Play" if view.lead else "Lead"
    if len(free) == 1:
        shortcut = ", or just press Enter" if len(view.legal_actions) == 1 else ""
        choices = [Choice(str(free[0][0]), verb, f"{free[0][1].label}{shortcut}")]
    elif barred:
        choices = [Choice("", verb, " or ".join(f"[{n}] {card.label}" for n, card in free))]
    else:
        choices = [Choice("", verb, f"any card, by number or name, as in {_example(scene, 1)}")]

    void = "must trump if able" if view.rules.must_trump else "may play any card"
    explanation = [
        f"Cards rank K Q J A 10 9 8 7, and {suit_name(view.turn_up.suit)} beat the other suits. "
        "The second player must follow suit, with a higher card if able, and without that suit "
        f"{void}. The winner of a trick leads to the next.",
        "Three or four tricks score 1, and all five score 2."
        + ("" if view.doubled is None else f" In this deal {_doubled(scene, view.doubled)}."),
    ]
    if ANNOUNCE in view.legal_actions:
        king = king_of(view.turn_up).label
        offer = f"{king}, the king of trumps, for 1 point, before you play"
        choices.insert(0, Choice("a", "Announce", offer))
        explanation.append(
            f"Announce scores 1 for {king}, and you then play any legal card. It tells your "
            "opponent that you hold the king. Play a card first and the point is lost"
            + ("." if view.lead else f", unless that card is {king} itself.")
        )
    return Question("Your card?" if view.lead else "Your lead?", choices, explanation)


def _doubled(scene: Scene, seat: int) -> str:
    who = "you" if seat == scene.view.seat else scene.names[seat]
    return f"three tricks would score 2 for {who}"


def _example(scene: Scene, most: int) -> str:
    chosen = list(enumerate(scene.hand, 1))[-min(2, most) :]
    numbers = " ".join(str(number) for number, _ in chosen)
    return f"{numbers} or {' '.join(str(c).replace('T', '10').lower() for _, c in chosen)}"
