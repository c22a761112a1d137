"""Why one choice beats another: the facts in which they differ, and those facts in English."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ecarte.coach.figures import Estimate
from ecarte.core.actions import ANNOUNCE, Action
from ecarte.core.cards import Card
from ecarte.core.view import View
from ecarte.engine import bridge
from ecarte.engine import kernel as k

if TYPE_CHECKING:
    from ecarte.coach.advice import Advice, Choice

# Each fact, and whether a player wants more of it. Of two equal gaps the earlier is told.
_WANTED = {
    "point": True,
    "vole": True,
    "vole_against": False,
    "king_drawn": True,
    "game_won": True,
    "game_lost": False,
}
_LEAST_GAP = 0.01
_MOST_IN_FAVOUR = 2


class Reason(NamedTuple):
    """One way in which the best choice differs from its rival."""

    code: str
    favours: bool = True
    """False for what the best choice gives up."""
    best: Estimate | None = None
    rival: Estimate | None = None


def compare(advice: Advice, rival: Choice) -> tuple[Reason, ...]:
    best = advice.best
    if rival is best:
        return (Reason("forced"),)
    if not rival.loss.beyond_noise:
        return (Reason("close" if rival.loss.error or rival.loss.value else "equal"),)
    found = [*_certainties(advice.view, best.action, rival.action), *_gaps(best, rival)]
    reasons = [reason for reason in found if reason.favours][:_MOST_IN_FAVOUR]
    reasons = reasons or [Reason("chance", True, best.chance, rival.chance)]
    reasons += [reason for reason in found if not reason.favours][:1]
    if advice.opponent_king is not None:
        reasons.append(Reason("opponent_king", True, advice.opponent_king))
    return tuple(reasons)


def state_after(view: View, action: Action) -> list[int]:
    """The deal as the seat would see it. A discard changes nothing that is asked of it here."""
    s = bridge.state_of(view)
    if action.kind != "discard":
        k.apply(s, bridge.move_of(action))
    return s


def _certainties(view: View, best: Action, rival: Action) -> Iterator[Reason]:
    """What the rules make sure of after one choice and not after the other."""
    ours, theirs = state_after(view, best), state_after(view, rival)
    if ANNOUNCE in view.legal_actions and ours[k.ANNOUNCED] != theirs[k.ANNOUNCED]:
        scored = ours[k.ANNOUNCED] == view.seat
        yield Reason("scores_king" if scored else "hides_king")
    # Where a refusal doubles the dealer, proposing is no sure way out of standing's double.
    refusable = view.phase == "propose" and view.rules.refusal_doubles == "dealer"
    if ours[k.DOUBLED] == theirs[k.DOUBLED] or refusable:
        return
    for s, is_best in (ours, True), (theirs, False):
        seat = s[k.DOUBLED]
        # A second point is nothing to a player who needs only one.
        if seat != k.NONE and view.scores[seat] + 1 < view.rules.target:
            mine = seat == view.seat
            yield Reason("doubles_you" if mine else "doubles_opponent", favours=mine == is_best)


def _gaps(best: Choice, rival: Choice) -> list[Reason]:
    """The facts that clearly differ, the widest gap first."""
    gaps: list[tuple[float, Reason]] = []
    for name, wanted in _WANTED.items():
        if (ours := best.facts.get(name)) and (theirs := rival.facts.get(name)):
            gap = ours.value - theirs.value
            # Where the point decides the game, the two facts are one: tell it once.
            repeated = any(abs(abs(gap) - told) < _LEAST_GAP / 2 for told, _ in gaps)
            clear = abs(gap) >= max(_LEAST_GAP, math.hypot(ours.error, theirs.error))
            if clear and not (repeated and name.startswith("game")):
                gaps.append((abs(gap), Reason(name, (gap > 0) == wanted, ours, theirs)))
    return [reason for _, reason in sorted(gaps, key=lambda each: -each[0])]


_FACTS = {
    "point": "you take the point",
    "vole": "you make the vole",
    "vole_against": "your opponent makes the vole",
    "king_drawn": "you draw the king of trumps",
    "game_won": "you win the game in this deal",
    "game_lost": "you lose the game in this deal",
    "chance": "you win the game",
}
_DOING = {
    "propose": "proposing",
    "stand": "standing",
    "accept": "accepting",
    "refuse": "refusing",
    "announce": "announcing",
    "play": "playing",
    "discard": "discarding",
}


def tell(reasons: Sequence[Reason], view: View, best: Action, rival: Action) -> str:
    ours, theirs = _doing(best, view), _doing(rival, view)
    sentences, compared = [], False
    for reason in reasons:
        if reason.best and reason.rival:
            fact = f"{_FACTS[reason.code]} {_percent(reason.best)} of the time"
            sentence = f"{fact}, against {_percent(reason.rival)}"
            if not compared:
                sentence, compared = f"after {ours} {sentence} after {theirs}", True
        else:
            sentence = _plain_sentence(reason, ours, theirs)
        sentences.append(sentence if reason.favours else f"the price: {sentence}")
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def _plain_sentence(reason: Reason, ours: str, theirs: str) -> str:
    match reason.code:
        case "forced":
            return "there is no other choice"
        case "equal":
            return f"{ours} and {theirs} came to the same in every deal tried"
        case "close":
            return f"{ours} and {theirs} are too close to call"
        case "scores_king":
            return f"{ours} scores 1 for the king, which {theirs} gives up"
        case "hides_king":
            return f"{ours} keeps the king hidden, which is worth more here than its point"
        case "doubles_you":
            return f"{ours if reason.favours else theirs} makes three tricks worth 2 to you"
        case "doubles_opponent":
            doubler = theirs if reason.favours else ours
            return f"{doubler} makes three tricks worth 2 to your opponent"
    assert reason.best is not None
    return f"your opponent holds the king of trumps {_percent(reason.best)} of the time"


def _doing(action: Action, view: View) -> str:
    if action.kind == "play" and view.lead is None:
        return f"leading {action.cards[0].label}"
    if action.kind == "discard" and not action.cards:
        return "keeping all five"
    return " ".join([_DOING[action.kind], *(card.label for card in trumps_first(action, view))])


def trumps_first(action: Action, view: View) -> list[Card]:
    trumps = view.turn_up and view.turn_up.suit
    return sorted(action.cards, key=lambda card: card.suit != trumps)


def _percent(figure: Estimate) -> str:
    points = round(100 * figure.error)
    return f"{100 * figure.value:.0f}%" + (f" ±{points}" if points else "")
