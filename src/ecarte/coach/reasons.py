"""Why one choice beats another: what the rules make sure of, the cause, and what follows."""

from collections.abc import Iterator

from ecarte.coach.facts import state_after, widest_gaps
from ecarte.coach.figures import THRESHOLDS, Choice, Reason
from ecarte.core import ANNOUNCE, Action, View
from ecarte.engine import Estimate
from ecarte.engine import kernel as k

_MOST_IN_FAVOUR = 2


def compare(view: View, best: Choice, rival: Choice, king: Estimate | None) -> tuple[Reason, ...]:
    """`king` is the chance that the opponent holds the king of trumps, if that is still open."""
    if rival is best:
        return (Reason("forced"),)
    if best.action.kind == "declare":
        return (Reason("declares"),)
    if not rival.is_worse:
        loss, error = rival.loss
        close = loss < THRESHOLDS["inaccuracy"] and loss + 2 * error < THRESHOLDS["mistake"]
        return (Reason("uncertain" if not close else "close" if loss or error else "equal"),)
    certain = [*_certainties(view, best.action, rival.action)]
    gaps = widest_gaps(best.facts, rival.facts)
    reasons = [reason for reason in certain if reason.favours]
    if not any(reason.code.endswith("king") for reason in reasons):  # The king needs no more.
        is_a_case = len(rival.cause) > 1  # Its two sentences stay together, after the rules'.
        reasons = [*reasons, *rival.cause] if is_a_case else [*rival.cause, *reasons]
    if not any(reason.rival for reason in reasons):
        figures = [gap for gap in gaps if gap.favours][: max(1, _MOST_IN_FAVOUR - len(reasons))]
        reasons += figures or [Reason("chance", True, best.chance, rival.chance)]
    reasons += [reason for reason in (*certain, *gaps) if not reason.favours][:1]
    if king is not None and view.phase in ("propose", "answer"):  # Later, a cause names it.
        reasons.append(Reason("opponent_king", True, king))
    if rival.spread >= rival.loss.value >= THRESHOLDS["inaccuracy"]:
        reasons.append(Reason("depends"))
    return tuple(reasons)


def _certainties(view: View, best: Action, rival: Action) -> Iterator[Reason]:
    """What the rules make sure of after one choice and not after the other."""
    ours, theirs = state_after(view, best), state_after(view, rival)
    if ANNOUNCE in view.legal_actions and ours[k.ANNOUNCED] != theirs[k.ANNOUNCED]:
        scored = ours[k.ANNOUNCED] == view.seat
        yield Reason("scores_king" if scored else "hides_king")
    kept = {card.index for card in rival.cards} - {card.index for card in best.cards}
    if rival.kind == "discard" and k.king_of_trumps(ours) in kept:
        yield Reason("keeps_king")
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
