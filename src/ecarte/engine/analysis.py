"""What each move in a position is worth, as a chance of winning the game."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ecarte.core import Action, Rules, View
from ecarte.dealing import derive_seed
from ecarte.engine import bridge, network
from ecarte.engine import kernel as k
from ecarte.engine.estimate import Estimate, rounded
from ecarte.engine.network import Network
from ecarte.engine.race import race
from ecarte.engine.search import Search, Trial, Trials, Worlds
from ecarte.engine.stakes import chance_after


class Plan(NamedTuple):
    """How an analysis spends its effort. Work is `Search.work`; a stage given 0 is left out."""

    doubt: float
    """How often the other seat is taken to play unlike the network."""
    candidates: int = 6
    """How many moves race, and how many are measured in full."""
    race_work: int = 0
    margin: float = 1.0
    """Standard errors by which a move must lead the first, to win the race."""
    second_look_work: int = 0
    """Checks that such an upset also pays if his moves so far told little about his hand."""
    first_worlds: int = 0
    """The best of many noisy figures flatters itself, so after the race every move is measured
    on this many fresh worlds. Without them, the figures are the race's own."""
    measuring_work: float = 0
    most_worlds: float = 0


class MoveValue(NamedTuple):
    action: Action
    value: Estimate
    loss: Estimate
    """Against the best move, in the same worlds. One that edges it out within the noise has 0."""
    frequency: float
    """How often the network makes this move."""
    trial: Trial


class Analysis(NamedTuple):
    moves: tuple[MoveValue, ...]
    """The best first."""

    @property
    def best(self) -> MoveValue:
        return self.moves[0]

    @property
    def worlds(self) -> Worlds:
        """The hidden cards as the seat believes them to lie."""
        return self.best.trial.worlds


def analyse(
    view: View,
    plan: Plan,
    seed: int,
    *,
    among: Sequence[Action] = (),
    considering: Action | None = None,
    weights: Network | None = None,
) -> Analysis:
    """Weigh the moves of the seat on turn: all as the network ranks them, or those `among`.

    The first is the one to beat. One that the seat is `considering` is measured in full.
    """
    weights, state = weights or network.shipped(), bridge.state_of(view)
    moves = [bridge.move_of(action) for action in among or ranked(view, weights)]
    # The seed comes from the view alone, so a card that the seat has not seen changes nothing.
    seed = derive_seed(seed, state)
    search, best, trials = Search(view, weights, seed, plan.doubt), moves[0], Trials()
    if plan.race_work:
        best, trials = race(search, moves[: plan.candidates], plan.race_work, plan.margin)
    if plan.second_look_work and best != moves[0]:
        # A gain that rests on reading the network's own habits is a loss against anyone else.
        again = Search(view, weights, derive_seed(seed, "again"), doubt=1.0)
        best, _ = race(again, [moves[0], best], plan.second_look_work, margin=0.0)
    if plan.first_worlds:
        wanted = bridge.move_of(considering) if considering else best
        best, trials = _measure(search, plan, moves, best, wanted)

    frequencies = dict(zip(*network.policy(weights, state), strict=True))
    values = {m: _value(m, trial, trials[best], frequencies[m]) for m, trial in trials.items()}
    order = sorted(values, key=lambda move: (values[move].loss.value, move != best))
    return Analysis(tuple(values[move] for move in order))


def ranked(view: View, weights: Network | None = None) -> list[Action]:
    """The moves of the seat on turn, as the network likes them, with no search."""
    moves, scores = network.scores(weights or network.shipped(), bridge.state_of(view))
    return [bridge.action_of(moves[i]) for i in np.argsort(-scores, kind="stable")]


def chance_now(view: View, plan: Plan, seed: int) -> Estimate:
    """The seat's chance in a deal in play, whoever is to act."""
    search = Search(view, network.shipped(), derive_seed(seed, bridge.state_of(view)), plan.doubt)
    worlds = search.draw(max(plan.first_worlds, round(plan.most_worlds)))
    return worlds.estimate(search.play([k.NONE], worlds)[k.NONE].chances)


def chance_at(rules: Rules, dealer: int, scores: tuple[int, int], seat: int) -> Estimate:
    """The seat's chance when a deal is due, or the game is over."""
    due = bridge.new_state(rules, dealer, scores)
    return rounded(chance_after(due, network.shipped().table, seat, 0, 0))


def _measure(
    search: Search, plan: Plan, moves: list[int], favourite: int, wanted: int
) -> tuple[int, Trials]:
    start, worlds = search.work, search.draw(plan.first_worlds)
    drawn, trials = search.work, search.play(moves, worlds)
    if plan.measuring_work:
        gaps = {move: trials[favourite].lead_over(trials[move]) for move in moves}
        finalists = sorted(moves, key=lambda m: (m != favourite, gaps[m].value))[: plan.candidates]
        playing = (search.work - drawn) * len(finalists) / len(moves)
        affordable = (plan.measuring_work - (search.work - start)) / (drawn - start + playing)
        size = min(affordable * len(worlds), plan.most_worlds)
        if not any(gap.error for gap in gaps.values()):
            size /= 4  # Probably nothing hangs on this choice.
        finalists += [wanted] if wanted not in finalists else []
        search.extend(trials, finalists, max(plan.first_worlds, round(size)))
    # The race is sometimes plainly wrong.
    gaps = {move: trials[favourite].lead_over(trials[move]) for move in moves}
    better = [move for move, gap in gaps.items() if gap.value < 0 and gap.beyond_noise]
    return min(better, key=lambda move: gaps[move].value, default=favourite), trials


def _value(move: int, trial: Trial, top: Trial, frequency: float) -> MoveValue:
    gap = top.lead_over(trial)
    loss = Estimate(max(0.0, gap.value), gap.error)
    best, error = top.worlds.estimate(top.chances)
    if len(trial.worlds) == len(top.worlds):
        error = trial.worlds.estimate(trial.chances).error
    else:
        error = math.hypot(error, gap.error)
    value = rounded(min(1.0, max(0.0, best - loss.value)), error)
    return MoveValue(bridge.action_of(move), value, loss, float(frequency), trial)
