"""The decisions of a game, and the grade of one."""

from typing import NamedTuple

from ecarte.coach.advice import Advice
from ecarte.coach.weighing import judge, only_declaring_matters
from ecarte.core import DECLARE, Action, Game, View, earlier_views


class Turn(NamedTuple):
    """A decision, with all that its grade may depend on."""

    deal: int
    move: int
    view: View
    action: Action
    earlier: tuple[View, ...]


def turns_of(game: Game) -> list[Turn]:
    """The turns to be graded."""
    turns, seen = [], [earlier_views(game, seat) for seat in (0, 1)]
    for now, move in game.replay():
        if move is not None and move.kind != "declare":
            view, action = now.view(move.seat), Action(move.kind, move.cards)
            if len({*view.legal_actions} - {DECLARE}) > 1 and not only_declaring_matters(view):
                deal, made = len(now.deals), len(now.deals[-1].moves)
                turns.append(Turn(deal, made, view, action, seen[move.seat][: deal - 1]))
    return turns


def grade(turn: Turn, seed: int = 0, effort: float = 1.0) -> Advice:
    return judge(turn.view, turn.action, turn.earlier, seed=seed, effort=effort)
