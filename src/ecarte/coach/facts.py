"""What the imagined deals show besides the chance of winning: the stuff of reasons."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ecarte.coach.figures import Estimate, measured
from ecarte.coach.reasons import state_after
from ecarte.core.actions import Action
from ecarte.core.view import View
from ecarte.engine import bridge
from ecarte.engine import kernel as k
from ecarte.engine.solver import vole_counts

if TYPE_CHECKING:
    from ecarte.engine.search import Worlds

_MOST_POINTS = 3
"""That the hands can score in a deal (rule 18)."""


def facts_after(
    view: View,
    action: Action,
    worlds: Worlds,
    chances: NDArray[np.float64],
    tricks: NDArray[np.int8],
) -> dict[str, Estimate]:
    s, seat, facts = state_after(view, action), view.seat, {}
    played = tricks != k.NONE  # The king can end a game before the tricks do.
    if played.any():
        out, won = type(worlds)(worlds.states[played], worlds.weights[played]), tricks[played]
        facts["point"] = measured(out, won >= 3)
        # Nobody plays for a vole that is worth nothing, so its chance would mislead.
        if vole_counts(s, seat) and not view.tricks_won[1 - seat]:
            facts["vole"] = measured(out, won == 5)
        if vole_counts(s, 1 - seat) and not view.tricks_won[seat]:
            facts["vole_against"] = measured(out, won == 0)
    if action.kind == "discard" and _king_is_unseen(s):
        in_stock = worlds.states[:, k.STOCK] >> k.king_of_trumps(s) & 1
        facts["king_drawn"] = measured(worlds, in_stock * len(action.cards) / view.stock_size)
    for name, who, result in ("game_won", seat, 1.0), ("game_lost", 1 - seat, 0.0):
        if view.scores[who] + _MOST_POINTS >= view.rules.target and (chances == result).any():
            facts[name] = measured(worlds, chances == result)
    return facts


def opponent_king(view: View, worlds: Worlds) -> Estimate | None:
    s, other = bridge.state_of(view), 1 - view.seat
    king = k.king_of_trumps(s)
    # One who has played without announcing it all but never has it.
    if not _king_is_unseen(s) or s[k.PLAYED + other]:
        return None
    return measured(worlds, worlds.states[:, k.HAND + other] >> king & 1)


def _king_is_unseen(s: list[int]) -> bool:
    return bool(s[k.STOCK] >> k.king_of_trumps(s) & 1) and s[k.ANNOUNCED] == k.NONE
