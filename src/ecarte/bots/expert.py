from ecarte.bots.protocol import Player, forced
from ecarte.core import Action, View
from ecarte.engine import Network, bridge, network


class ExpertBot(Player):
    """The trained network alone."""

    def __init__(self, seed: int, weights: Network | None = None) -> None:
        super().__init__(seed)
        self._weights = weights or network.shipped()

    @property
    def weights(self) -> Network:
        return self._weights

    def probabilities(self, view: View) -> dict[Action, float]:
        """How often the network takes each legal action."""
        if only := forced(view):
            return only
        moves, shares = network.policy(self._weights, bridge.state_of(view))
        return dict(zip(map(bridge.action_of, moves), shares.tolist(), strict=True))

    def decide(self, view: View) -> Action:
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        moves, shares = network.policy(self._weights, bridge.state_of(view))
        return bridge.action_of(self._rng.choices(moves, shares.tolist())[0])
