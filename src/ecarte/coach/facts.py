"""What the imagined deals show besides the chance of winning: the stuff of reasons."""

import math
from collections.abc import Mapping

from ecarte.coach.figures import Reason
from ecarte.core import Action, View
from ecarte.engine import Estimate, Trial, Worlds, bridge, vole_counts
from ecarte.engine import kernel as k
from ecarte.engine import worlds as w

Facts = Mapping[str, Estimate]

WANTED = {
    "point": True,
    "vole": True,
    "vole_against": False,
    "king_drawn": True,
    "game_won": True,
    "game_lost": False,
}
"""Each fact, and whether a player wants more of it. Of two equal gaps the earlier is told."""

_LEAST_GAP = 0.01
_WORTH_SUSPECTING = 0.03
"""The chance of a hidden king below which his silence is taken to have told."""
_MOST_POINTS = 3
"""That the hands can score in a deal (rule 18)."""


def facts_after(view: View, action: Action, trial: Trial) -> dict[str, Estimate]:
    (worlds, outcomes), seat, facts = trial, view.seat, {}
    s, played = state_after(view, action), outcomes[:, w.PLAYED_OUT] > 0
    if played.any():
        out, tricks = (worlds, outcomes) if played.all() else (worlds[played], outcomes[played])
        facts["point"] = out.estimate(tricks[:, w.POINT])
        # Nobody plays for a vole that is worth nothing, so its chance would mislead.
        if vole_counts(s, seat) and not s[k.WON + 1 - seat]:
            facts["vole"] = out.estimate(tricks[:, w.VOLE])
        if vole_counts(s, 1 - seat) and not s[k.WON + seat]:
            facts["vole_against"] = out.estimate(tricks[:, w.VOLE_AGAINST])
    if action.kind == "discard" and _king_is_unseen(s):
        in_stock = worlds.states[:, k.STOCK] >> k.king_of_trumps(s) & 1
        facts["king_drawn"] = worlds.estimate(in_stock * len(action.cards) / view.stock_size)
    for name, who, column in ("game_won", seat, w.GAME_WON), ("game_lost", 1 - seat, w.GAME_LOST):
        if s[k.SCORE + who] + _MOST_POINTS >= view.rules.target and outcomes[:, column].any():
            facts[name] = worlds.estimate(outcomes[:, column])
    return facts


def widest_gaps(best: Facts, rival: Facts) -> list[Reason]:
    """The facts that clearly differ, the widest gap first."""
    gaps: list[tuple[float, Reason]] = []
    for name, wanted in WANTED.items():
        if (ours := best.get(name)) and (theirs := rival.get(name)):
            gap = ours.value - theirs.value
            # Where the point decides the game, the two facts are one: tell it once.
            repeated = any(abs(abs(gap) - told) < _LEAST_GAP / 2 for told, _ in gaps)
            clear = abs(gap) >= max(_LEAST_GAP, 2 * math.hypot(ours.error, theirs.error))
            if clear and not (repeated and name.startswith("game")):
                gaps.append((abs(gap), Reason(name, (gap > 0) == wanted, ours, theirs)))
    return [reason for _, reason in sorted(gaps, key=lambda each: -each[0])]


def opponent_king(view: View, worlds: Worlds) -> Estimate | None:
    s, other = bridge.state_of(view), 1 - view.seat
    if not _king_is_unseen(s):
        return None
    held = worlds.estimate(worlds.states[:, k.HAND + other] >> k.king_of_trumps(s) & 1)
    return None if s[k.PLAYED + other] and held.value < _WORTH_SUSPECTING else held


def are_equals(view: View, one: Action, other: Action) -> bool:
    """Whether they play two cards of a suit between which the opponent can hold none."""
    if not one.kind == other.kind == "play" or one.cards[0].suit != other.cards[0].suit:
        return False
    s = bridge.state_of(view)
    high, low = sorted(action.cards[0].index for action in (one, other))
    if high == k.king_of_trumps(s) and k.may_announce(s, view.seat):
        return False
    return not s[k.STOCK] & ~s[k.LACKS + 1 - view.seat] & (1 << low) - (1 << high)


def state_after(view: View, action: Action) -> list[int]:
    """The deal as the seat would see it. Neither a discard nor a declaration matters here."""
    s = bridge.state_of(view)
    if action.kind not in ("discard", "declare", "waive"):
        k.apply(s, bridge.move_of(action))
    return s


def _king_is_unseen(s: list[int]) -> bool:
    return bool(s[k.STOCK] >> k.king_of_trumps(s) & 1) and s[k.ANNOUNCED] == k.NONE
