"""Weighing the choices in a position."""

from ecarte.coach.advice import Advice
from ecarte.coach.facts import facts_after, opponent_king
from ecarte.coach.figures import Choice
from ecarte.coach.readiness import check_available
from ecarte.core import DECLARE, WAIVE, Action, View
from ecarte.engine import Estimate, Plan, analyse, bridge, chance_at, rounded
from ecarte.texts import InputError

DOUBT = 0.05
"""How often the opponent is taken to play unlike the network."""

_MOST_EFFORT = 100
_LEAST_TO_RACE = 0.1
"""Of effort. Below it, the race's first round would cost more than all the measuring."""


def advise(
    view: View, considering: Action | str | None = None, *, seed: int = 0, effort: float = 1.0
) -> Advice:
    """Every choice open to the seat, ranked by its chance of winning the game.

    Unpromising discards are measured roughly, except the one that the player is `considering`.
    The same view and seed give the same figures; four times the `effort` halves their errors.
    """
    if not isinstance(view, View):
        raise ValueError(f"The coach judges a seat's View, not {type(view).__name__}")
    if not view.legal_actions:
        raise InputError("nothing_to_choose")
    if isinstance(considering, str):
        considering = Action.parse(considering)
    if considering is not None and considering not in view.legal_actions:
        raise InputError("not_a_choice", action=str(considering))
    plan = plan_for(effort)
    if only_declaring_matters(view):
        return _on_declaring(view)

    check_available()
    analysis = analyse(
        view, plan, seed, considering=None if considering == DECLARE else considering
    )
    choices = [
        Choice(action, value, loss, facts_after(view, action, trial))
        for action, value, loss, _, trial in analysis.moves
    ]
    if DECLARE in view.legal_actions:  # The point is counted already, and he keeps his turn.
        choices.insert(1, Choice(DECLARE, choices[0].chance, Estimate(0.0), choices[0].facts))
    return Advice(view, tuple(choices), opponent_king(view, analysis.worlds))


def plan_for(effort: float) -> Plan:
    if not 0 < effort <= _MOST_EFFORT:
        raise ValueError(f"effort must be above 0 and at most {_MOST_EFFORT}, not {effort!r}")
    return Plan(
        DOUBT,
        race_work=round(50_000 * effort) if effort >= _LEAST_TO_RACE else 0,
        first_worlds=max(40, round(200 * effort)),
        measuring_work=240_000 * effort,
        most_worlds=5000 * effort,
    )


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
