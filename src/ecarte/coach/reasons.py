"""Why one choice beats another: what the rules make sure of, the cause, and what follows."""

from collections.abc import Iterator

from ecarte.coach.facts import state_after, widest_gaps
from ecarte.coach.figures import Choice, Reason
from ecarte.core import ANNOUNCE, Action, View
from ecarte.engine import is_unclear
from ecarte.engine import kernel as k

_MOST_IN_FAVOUR = 2


def compare(view: View, best: Choice, rival: Choice) -> tuple[Reason, ...]:
    if rival is best:
        return (Reason("forced"),)
    if best.action.kind == "declare":
        return (Reason("declares"),)
    if is_unclear(rival.loss):
        return (Reason("uncertain"),)
    if not rival.is_worse:
        return (Reason("close" if rival.loss.error or rival.loss.value else "equal"),)
    certain, gaps = (
        [*_certainties(view, best.action, rival.action)],
        widest_gaps(best.facts, rival.facts),
    )
    reasons = [reason for reason in certain if reason.favours]
    if not any(reason.code.endswith("king") for reason in reasons):  # The king needs no more.
        reasons += rival.cause
    if not any(reason.rival for reason in reasons):
        figures = [gap for gap in gaps if gap.favours][: max(1, _MOST_IN_FAVOUR - len(reasons))]
        reasons += figures or [Reason("chance", True, best.chance, rival.chance)]
    return (*reasons, *[reason for reason in (*certain, *gaps) if not reason.favours][:1])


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
