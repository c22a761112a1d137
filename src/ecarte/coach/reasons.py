"""Why one choice beats another: the facts in which they differ, and their sentences."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ecarte.coach.figures import Choice
from ecarte.core import ANNOUNCE, Action, Card, View
from ecarte.engine import Estimate, bridge
from ecarte.engine import kernel as k
from ecarte.texts import Text, Value, say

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


def compare(view: View, best: Choice, rival: Choice, king: Estimate | None) -> tuple[Reason, ...]:
    """`king` is the chance that the opponent holds the king of trumps, if that is still open."""
    if rival is best:
        return (Reason("forced"),)
    if best.action.kind == "declare":
        return (Reason("declares"),)
    if not rival.loss.beyond_noise:
        return (Reason("close" if rival.loss.error or rival.loss.value else "equal"),)
    found = [*_certainties(view, best.action, rival.action), *_gaps(best, rival)]
    reasons = [reason for reason in found if reason.favours][:_MOST_IN_FAVOUR]
    reasons = reasons or [Reason("chance", True, best.chance, rival.chance)]
    reasons += [reason for reason in found if not reason.favours][:1]
    if king is not None:
        reasons.append(Reason("opponent_king", True, king))
    return tuple(reasons)


def state_after(view: View, action: Action) -> list[int]:
    """The deal as the seat would see it. Neither a discard nor a declaration matters here."""
    s = bridge.state_of(view)
    if action.kind not in ("discard", "declare", "waive"):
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


def sentences(
    reasons: Iterable[Reason], view: View, best: Action, rival: Action
) -> tuple[Text, ...]:
    """A message for each reason. Only the first that compares figures names the two choices."""
    ours, theirs = action_name(best, view, "doing"), action_name(rival, view, "doing")
    told, named = [], False
    for code, favours, one, other in reasons:
        if one and other:
            figures: dict[str, Value] = {"fact": code, "ours": _rough(one), "theirs": _rough(other)}
            text = Text("reason-compared-again", figures)
            if not named:
                text = Text("reason-compared", {**figures, "best": ours, "rival": theirs})
            named = True
        elif one:
            text = Text(f"reason-{code}", {"ours": _rough(one)})
        elif code.startswith("doubles"):
            doubler = ours if favours == (code == "doubles_you") else theirs
            text = Text(f"reason-{code}", {"action": doubler})
        else:
            text = Text(f"reason-{code}", {"best": ours, "rival": theirs})
        told.append(text if favours else Text("reason-price", {"reason": text}))
    return tuple(told)


def prose(texts: Iterable[Text], word: Callable[[Text], str] = say) -> str:
    return " ".join(sentence[0].upper() + sentence[1:] for sentence in map(word, texts))


def action_name(action: Action, view: View, form: str = "name") -> Text:
    """`lead K♥`, or in the form `doing`, `leading K♥`. Of a discard, the trumps come first."""
    kind: str = action.kind
    if kind == "play" and view.lead is None:
        kind = "lead"
    elif kind == "discard" and not action.cards:
        kind = "keep"
    cards = " ".join(map(str, trumps_first(action, view)))
    return Text(f"action-{form}", {"kind": kind, "cards": cards})


def trumps_first(action: Action, view: View) -> list[Card]:
    trumps = view.turn_up and view.turn_up.suit
    return sorted(action.cards, key=lambda card: card.suit != trumps)


def _rough(figure: Estimate) -> Text:
    return Text("figure-rough", {"value": figure.value, "points": round(100 * figure.error)})
