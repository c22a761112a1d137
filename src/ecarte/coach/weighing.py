"""Weighing the choices in a position."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ecarte.coach.advice import Advice
from ecarte.coach.causes import cause
from ecarte.coach.facts import are_equals, facts_after, opponent_king
from ecarte.coach.figures import Choice
from ecarte.coach.readiness import check_available
from ecarte.core import DECLARE, WAIVE, Action, View
from ecarte.engine import (
    Estimate,
    Goal,
    Plan,
    analyse,
    bridge,
    chance_at,
    opponent_after,
    ranked,
    rounded,
)
from ecarte.texts import InputError

_MOST_EFFORT = 100


def advise(
    view: View,
    considering: Action | str | None = None,
    *,
    seed: int = 0,
    effort: float = 1.0,
    earlier: Iterable[View] = (),
) -> Advice:
    """Every choice open to the seat, ranked by its chance of winning the game.

    Unpromising discards are measured roughly, except the one that the player is `considering`.
    The view at the seat's last turn in each `earlier` deal tells what kind of player it faces.
    The same arguments give the same figures; four times the `effort` halves their errors.
    """
    earlier = tuple(earlier)
    for each in view, *earlier:
        if not isinstance(each, View):
            raise ValueError(f"The coach judges a seat's View, not {type(each).__name__}")
    if not all(each.seat == view.seat and each.legal_actions for each in earlier):
        raise ValueError("An earlier view must be the same seat's, at one of its own turns")
    if not view.legal_actions:
        raise InputError("nothing_to_choose")
    if isinstance(considering, str):
        considering = Action.parse(considering)
    if considering is not None and considering not in view.legal_actions:
        raise InputError("not_a_choice", action=str(considering))
    return _weigh(view, considering, earlier, plan_for(effort), seed)


def judge(
    view: View, action: Action, earlier: Sequence[View], *, seed: int = 0, effort: float = 1.0
) -> Advice:
    """As `advise`, but the work stops as soon as the action is seen to earn no mark."""
    plan = plan_for(effort)
    first, rough = max(40, round(300 * effort)), max(16, round(30 * effort))
    plan = plan._replace(goal=Goal.GRADE, first_worlds=first, rough_worlds=rough)
    return _weigh(view, action, earlier, plan, seed)


def plan_for(effort: float) -> Plan:
    if not 0 < effort <= _MOST_EFFORT:
        raise ValueError(f"effort must be above 0 and at most {_MOST_EFFORT}, not {effort!r}")
    few = max(40, round(200 * effort))
    return Plan(Goal.RANK, 240_000 * effort, 5600 * effort, first_worlds=few, rough_worlds=few)


def _weigh(
    view: View, considering: Action | None, earlier: Sequence[View], plan: Plan, seed: int
) -> Advice:
    if only_declaring_matters(view):
        return _on_declaring(view)
    check_available()
    standing_for = distinct(view)
    analysis = analyse(
        view,
        plan,
        seed,
        opponent=opponent_after(earlier),
        among=[*dict.fromkeys(standing_for.values())],
        considering=considering and standing_for.get(considering),
    )
    best, choices = analysis.best, []
    for action, value, loss, spread, _, trial in analysis.moves:
        choice = Choice(action, value, loss, facts_after(view, action, trial), spread=spread)
        for each in (each for each, tried in standing_for.items() if tried == action):
            why = cause(view, best.action, each, best.trial, trial) if choice.is_worse else []
            choices.append(replace(choice, action=each, cause=tuple(why)))
    if DECLARE in view.legal_actions:  # The point is counted already, and he keeps his turn.
        choices.insert(1, Choice(DECLARE, choices[0].chance, Estimate(0.0), choices[0].facts))
    return Advice(view, tuple(choices), opponent_king(view, analysis.worlds), analysis.spread)


def distinct(view: View) -> dict[Action, Action]:
    """For each move, the one to try. Equal cards differ only through the network's later habits."""
    moves = ranked(view)
    if view.phase != "play":
        return {move: move for move in moves}
    return {
        move: next(m for m in moves if m == move or are_equals(view, m, move)) for move in moves
    }


def only_declaring_matters(view: View) -> bool:
    """The tricks are over, or the turn-up's point wins the game whatever they bring (rule 20)."""
    return view.phase == "declare" or bridge.wins_by_declaring(view)


def chance_after_declaring(view: View, points: int = 1) -> Estimate:
    """The seat's chance if the deal ended now, with so many more points for the dealer."""
    first, second = view.scores
    scores = (first, second + points) if view.dealer else (first + points, second)
    return chance_at(view.rules, 1 - view.dealer, scores, view.seat)


def _on_declaring(view: View) -> Advice:
    best, choices = chance_after_declaring(view), []
    for action in sorted(view.legal_actions, key=lambda action: action != DECLARE):
        chance = chance_after_declaring(view, 0) if action == WAIVE else best
        choices.append(Choice(action, chance, rounded(best.value - chance.value), {}))
    return Advice(view, tuple(choices), None)
