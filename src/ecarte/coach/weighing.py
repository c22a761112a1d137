"""Weighing the choices in a position.

The best of many noisy figures flatters itself, so the favourite is picked on one set of imagined
deals and every figure is then measured on another.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ecarte.coach.advice import Advice, Choice
from ecarte.coach.facts import facts_after, opponent_king
from ecarte.coach.figures import NOISE, Estimate, measured, rounded
from ecarte.coach.readiness import check_available
from ecarte.core.actions import Action
from ecarte.core.view import View
from ecarte.dealing import derive_seed
from ecarte.engine import bridge, network
from ecarte.engine import kernel as k
from ecarte.texts import InputError

if TYPE_CHECKING:
    from ecarte.engine.search import Search, Worlds

DOUBT = 0.05
"""How often the opponent is taken to play unlike the network."""

_SCOUTING, _MEASURING = 50_000, 240_000  # In the units of `Search.work`.
_FIRST_LOOK = 200
"""Worlds in which every choice is tried."""
_MOST_WORLDS = 5000
_GLANCE = 600
_FINALISTS = 6
_MOST_EFFORT = 100
_LEAST_TO_SCOUT = 0.1
"""Of effort. Below it, the first round of scouting would cost more than all the measuring."""


class Trial(NamedTuple):
    """How one move fared in the first so many of the worlds."""

    worlds: Worlds
    chances: NDArray[np.float64]
    tricks: NDArray[np.int8]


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
    check_effort(effort)

    search = _search(view, seed)
    moves, favourite = _scout(search, view, effort)
    wanted = favourite if considering is None else bridge.move_of(considering)
    trials = _measure(search, moves, favourite, wanted, effort)
    gaps = {move: _gap(trials[favourite], trial) for move, trial in trials.items()}
    # Scouting is sometimes plainly wrong.
    better = [move for move, gap in gaps.items() if gap.value < -NOISE * gap.error]
    if better:
        favourite = min(better, key=lambda move: gaps[move].value)
        gaps = {move: _gap(trials[favourite], trial) for move, trial in trials.items()}

    top = trials[favourite]
    order = sorted(moves, key=lambda move: (max(0, gaps[move].value), move != favourite))
    choices = tuple(_choice(view, move, trials[move], top, gaps[move]) for move in order)
    return Advice(view, choices, opponent_king(view, top.worlds))


def chance_now(view: View, seed: int, effort: float) -> Estimate:
    """The seat's chance in a deal in play, whoever is to act."""
    search = _search(view, seed)
    worlds = search.draw(max(_least_worlds(effort), round(_MOST_WORLDS * effort)))
    return measured(worlds, search.play([k.NONE], worlds).chances[0])


def glance(view: View, first: Action, second: Action) -> float:
    """Roughly how much better the first action is than the second."""
    search = _search(view, seed=-1)
    worlds = search.draw(_GLANCE)
    ours, theirs = search.play([bridge.move_of(first), bridge.move_of(second)], worlds).chances
    return worlds.mean(ours - theirs)[0]


def check_effort(effort: float) -> None:
    if not 0 < effort <= _MOST_EFFORT:
        raise ValueError(f"effort must be above 0 and at most {_MOST_EFFORT}, not {effort!r}")


def _search(view: View, seed: int) -> Search:
    check_available()
    from ecarte.engine.search import Search

    # The seed comes from the view alone, so a card that the seat has not seen changes nothing.
    return Search(view, network.shipped(), derive_seed(seed, bridge.state_of(view)), DOUBT)


def _scout(search: Search, view: View, effort: float) -> tuple[list[int], int]:
    """The legal moves as the network ranks them, and the one that a first search prefers."""
    from ecarte.engine.improve import best_move

    moves, scores = network.scores(network.shipped(), bridge.state_of(view))
    ranked = [moves[i] for i in np.argsort(-scores, kind="stable")]
    if effort < _LEAST_TO_SCOUT:
        return ranked, ranked[0]
    return ranked, best_move(search, ranked[:_FINALISTS], round(_SCOUTING * effort), margin=1.0)


def _least_worlds(effort: float) -> int:
    return max(40, round(_FIRST_LOOK * effort))


def _measure(
    search: Search, moves: list[int], favourite: int, wanted: int, effort: float
) -> dict[int, Trial]:
    start = search.work
    worlds = search.draw(_least_worlds(effort))
    drawn = search.work
    first = search.play(moves, worlds)
    trials = {
        move: Trial(worlds, first.chances[i], first.tricks[i]) for i, move in enumerate(moves)
    }
    gaps = {move: _gap(trials[favourite], trials[move]) for move in moves}
    finalists = sorted(moves, key=lambda move: (move != favourite, gaps[move].value))[:_FINALISTS]

    playing = (search.work - drawn) * len(finalists) / len(moves)
    affordable = (_MEASURING * effort - (search.work - start)) / (drawn - start + playing)
    size = min(affordable * len(worlds.weights), _MOST_WORLDS * effort)
    if not any(gap.error for gap in gaps.values()):
        size /= 4  # Probably nothing hangs on this choice.
    more = search.draw(max(_least_worlds(effort), round(size)))
    finalists += [wanted] if wanted not in finalists else []
    rest, worlds = search.play(finalists, more), worlds + more
    for i, move in enumerate(finalists):
        _, chances, tricks = trials[move]
        trials[move] = Trial(worlds, np.r_[chances, rest.chances[i]], np.r_[tricks, rest.tricks[i]])
    return trials


def _gap(top: Trial, other: Trial) -> Estimate:
    """By how much `top` leads, in the worlds where both were tried."""
    worlds = min(top.worlds, other.worlds, key=lambda each: len(each.weights))
    size = len(worlds.weights)
    leads = top.chances[:size] - other.chances[:size]
    return measured(worlds, leads) if leads.any() else Estimate(0.0)


def _choice(view: View, move: int, trial: Trial, top: Trial, gap: Estimate) -> Choice:
    """A choice that edges out the favourite within the noise is shown as its equal."""
    action, loss = bridge.action_of(move), Estimate(max(0.0, gap.value), gap.error)
    best, error = measured(top.worlds, top.chances)
    if len(trial.chances) == len(top.chances):
        error = measured(trial.worlds, trial.chances).error
    else:
        error = math.hypot(error, gap.error)
    chance = rounded(min(1.0, max(0.0, best - loss.value)), error)
    return Choice(action, chance, loss, facts_after(view, action, *trial))
