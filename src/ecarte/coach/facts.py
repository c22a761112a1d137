"""What the imagined deals show besides the chance of winning: the stuff of reasons."""

from ecarte.coach.reasons import state_after
from ecarte.core import Action, View
from ecarte.engine import Estimate, Trial, Worlds, bridge, vole_counts
from ecarte.engine import kernel as k

_MOST_POINTS = 3
"""That the hands can score in a deal (rule 18)."""


def facts_after(view: View, action: Action, trial: Trial) -> dict[str, Estimate]:
    worlds, chances, tricks = trial
    s, seat, facts = state_after(view, action), view.seat, {}
    played = tricks != k.NONE  # The king can end a game before the tricks do.
    if played.any():
        out, won = Worlds(worlds.states[played], worlds.weights[played]), tricks[played]
        facts["point"] = out.estimate(won >= 3)
        # Nobody plays for a vole that is worth nothing, so its chance would mislead.
        if vole_counts(s, seat) and not view.tricks_won[1 - seat]:
            facts["vole"] = out.estimate(won == 5)
        if vole_counts(s, 1 - seat) and not view.tricks_won[seat]:
            facts["vole_against"] = out.estimate(won == 0)
    if action.kind == "discard" and _king_is_unseen(s):
        in_stock = worlds.states[:, k.STOCK] >> k.king_of_trumps(s) & 1
        facts["king_drawn"] = worlds.estimate(in_stock * len(action.cards) / view.stock_size)
    scores = bridge.state_of(view)[k.SCORE :]
    for name, who, result in ("game_won", seat, 1.0), ("game_lost", 1 - seat, 0.0):
        if scores[who] + _MOST_POINTS >= view.rules.target and (chances == result).any():
            facts[name] = worlds.estimate(chances == result)
    return facts


def opponent_king(view: View, worlds: Worlds) -> Estimate | None:
    s, other = bridge.state_of(view), 1 - view.seat
    king = k.king_of_trumps(s)
    # One who has played without announcing it all but never has it.
    if not _king_is_unseen(s) or s[k.PLAYED + other]:
        return None
    return worlds.estimate(worlds.states[:, k.HAND + other] >> king & 1)


def _king_is_unseen(s: list[int]) -> bool:
    return bool(s[k.STOCK] >> k.king_of_trumps(s) & 1) and s[k.ANNOUNCED] == k.NONE
