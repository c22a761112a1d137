"""Why one choice beats another: what the rules make sure of, the cause, and what follows."""

from collections.abc import Iterator

from ecarte.coach.facts import state_after, widest_gaps
from ecarte.coach.figures import THRESHOLDS, Choice, Reason, depends
from ecarte.core import ANNOUNCE, Action, View
from ecarte.engine import Estimate
from ecarte.engine import kernel as k

_MOST_IN_FAVOUR = 2


def compare(view: View, best: Choice, rival: Choice, king: Estimate | None) -> tuple[Reason, ...]:
    """By the rules and the figures. Programs read these codes, so the set of them is closed.

    `king` is the chance that the opponent holds the king of trumps, if that is still open.
    """
    if rival is best:
        return (Reason("forced"),)
    if best.action.kind == "declare":
        return (Reason("declares"),)
    if _is_close(rival):
        return (Reason("close" if any(rival.loss) else "equal"),)
    if not rival.is_worse:
        return (_by_chance(best, rival),)
    found = [*_certainties(view, best.action, rival.action), *widest_gaps(best.facts, rival.facts)]
    reasons = [reason for reason in found if reason.favours][:_MOST_IN_FAVOUR]
    reasons = reasons or [_by_chance(best, rival)]
    reasons += [reason for reason in found if not reason.favours][:1]
    if king is not None:
        reasons.append(Reason("opponent_king", True, king))
    return tuple(reasons)


def with_cause(view: View, best: Choice, rival: Choice, king: Estimate | None) -> list[Reason]:
    """The same as a player is told it: the cause, and then the figures that it leaves room for."""
    compared = compare(view, best, rival, king if view.phase in ("propose", "answer") else None)
    if compared[0].code in ("forced", "declares", "close", "equal"):
        return [*compared]
    if not rival.is_worse:
        return [Reason("uncertain")]
    reasons = [reason for reason in compared if not reason.best and reason.favours]
    figures = [reason for reason in compared if reason.rival and reason.favours]
    rest = [reason for reason in compared if reason not in (*reasons, *figures)]
    if any(reason.code.endswith("king") for reason in reasons):
        figures = []  # The king needs no other cause, and tricks would be beside the point.
    else:
        is_a_case = len(rival.cause) > 1  # Its two sentences stay together, after the rules'.
        reasons = [*reasons, *rival.cause] if is_a_case else [*rival.cause, *reasons]
    if not any(reason.rival for reason in reasons):
        reasons += figures[: max(1, _MOST_IN_FAVOUR - len(reasons))] or [_by_chance(best, rival)]
    if depends(rival) or rival.spread >= rival.loss.value >= THRESHOLDS["inaccuracy"]:
        rest.append(Reason("depends"))
    return reasons + rest


def _is_close(rival: Choice) -> bool:
    loss, error = rival.loss
    small = loss < THRESHOLDS["inaccuracy"] and loss + 2 * error < THRESHOLDS["mistake"]
    return small and not rival.is_worse


def _by_chance(best: Choice, rival: Choice) -> Reason:
    return Reason("chance", True, best.chance, rival.chance)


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
