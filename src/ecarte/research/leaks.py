"""How much a player gains over the network when he knows it: the measure of its leaks.

A player's gain over a deal is the sum, over his decisions, of what his move is worth above the
network's own choice, with the network playing on from there. Each term is estimated on fresh
worlds, which the player never saw, so the sum is unbiased and free of the luck of the cards.
"""

import random
from collections.abc import Callable
from typing import NamedTuple

from ecarte.bots import Bot, find
from ecarte.core import Action, Game, Rules, View
from ecarte.dealing import declared, derive_seed, seeded_pack
from ecarte.engine import Goal, Network, Plan, Search, analyse, bridge, styles
from ecarte.engine import kernel as k

_JUDGING_WORLDS = 3000
_INFORMED = Plan(Goal.CHOOSE, work=250_000, candidates=8, margin=0.0)
_THE_NETWORK = {styles.Style(doubt=1e-9): 1.0}


class Informed(NamedTuple):
    """A player who knows that he faces the network, and takes any gain, however small."""

    seed: int
    network: Network
    plan: Plan = _INFORMED

    def choose(self, view: View) -> Action:
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        found = analyse(view, self.plan, self.seed, opponent=_THE_NETWORK, weights=self.network)
        return found.best.action


class Gain(NamedTuple):
    """In chance of winning the game."""

    exchange: float
    play: float


def trial_deal(rules: Rules, seed: int) -> tuple[Game, int]:
    """A deal from scores of 0 to 3, and the seat to measure: the dealer's for an even seed."""
    rng, highest = random.Random(derive_seed(seed, "scores")), min(3, rules.target - 1)
    game = Game.new(rules, 0, (rng.randint(0, highest), rng.randint(0, highest)))
    return declared(game.deal(seeded_pack(seed, 0))), seed % 2


def gain_by(
    action: Action,
    view: View,
    network: Network,
    seed: int,
    opponent: styles.Opponent = _THE_NETWORK,
) -> float:
    """What the action is worth above the network's own choice."""
    search = Search(view, network, seed, opponent)
    chosen, usual = (search.trial(m, _JUDGING_WORLDS) for m in (bridge.move_of(action), k.NONE))
    return chosen.worlds.mean(chosen.chances - usual.chances)[0]


def gain_in_deal(
    player: Callable[[int, Network], Bot], network: Network, rules: Rules, seed: int
) -> Gain:
    game, seat = trial_deal(rules, seed)
    mine = player(derive_seed(seed, "player"), network)
    theirs = find("expert")(derive_seed(seed, "network"), network)
    gains = [0.0, 0.0]
    while game.turn is not None:
        view = game.view(game.turn)
        action = (mine if game.turn == seat else theirs).choose(view)
        if game.turn == seat and len(view.legal_actions) > 1:
            judge = derive_seed(seed, "judge", len(view.history))
            gains[view.phase == "play"] += gain_by(action, view, network, judge)
        game = game.apply(action)
    return Gain(*gains)
