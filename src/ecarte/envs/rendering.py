"""A seat's view as text, for the environments that render."""

import warnings
from collections.abc import Iterable

from ecarte.core import Card, View

AGENTS = ("player_0", "player_1")
RENDER_MODES = ("ansi", "human")


def check_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"render_mode is 'ansi', 'human' or None, not {mode!r}")
    return mode


def rendered(view: View, mode: str | None) -> str | None:
    if mode == "ansi":
        return _table(view)
    if mode == "human":
        print(_table(view), end="\n\n")
    else:
        advice = "Nothing is rendered without a render_mode: give 'ansi' or 'human'"
        warnings.warn(advice, stacklevel=3)
    return None


def _table(view: View) -> str:
    def named(cards: Iterable[Card]) -> str:
        return " ".join(map(str, cards)) or "-"

    lines = ["Score {}-{}, playing to {}".format(*view.scores, view.rules.target)]
    if view.turn_up:
        lines.append(
            f"{AGENTS[view.dealer]} dealt, turn-up {view.turn_up}, stock {view.stock_size}"
        )
        if view.doubled is not None:
            lines[-1] += f", {AGENTS[view.doubled]} is doubled"
        for seat, agent in enumerate(AGENTS):
            moves = [move for move in view.history if move.seat == seat]
            lines.append(
                f"{agent}: exchanged {sum(move.exchanged for move in moves)}, "
                f"played {named(move.cards[0] for move in moves if move.kind == 'play')}, "
                f"tricks {view.tricks_won[seat]}"
            )
        lines.append(f"{AGENTS[view.seat]} holds {named(view.hand)}")
    if view.winner is not None:
        lines.append(f"{AGENTS[view.winner]} wins")
    elif view.phase == "discard":
        lines.append("To choose: a discard")
    elif view.legal_actions:
        lines.append(f"To choose: {', '.join(map(str, view.legal_actions))}")
    return "\n".join(lines)
