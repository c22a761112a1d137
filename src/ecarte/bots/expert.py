import random

from ecarte.bots.protocol import check_turn
from ecarte.core.actions import Action
from ecarte.core.view import View
from ecarte.engine import bridge, network


class ExpertBot:
    """The trained network alone."""

    def __init__(self, seed: int, weights: network.Network | None = None) -> None:
        self._rng = random.Random(seed)
        self._network = weights or network.shipped()

    def choose(self, view: View) -> Action:
        check_turn(view)
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        moves, shares = network.policy(self._network, bridge.state_of(view))
        return bridge.action_of(self._rng.choices(moves, shares.tolist())[0])
