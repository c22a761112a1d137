from ecarte.bots.protocol import Player, forced
from ecarte.core import Action, View
from ecarte.policies import Policy, action_mask, consult, numbered_action, observation


class PolicyBot(Player):
    """Draws each action from a policy's probabilities."""

    def __init__(self, seed: int, policy: Policy) -> None:
        super().__init__(seed)
        self.policy = policy

    def probabilities(self, view: View) -> dict[Action, float]:
        """How often it takes each legal action."""
        if only := forced(view):
            return only
        mask = action_mask(view)
        numbers = mask.nonzero()[0]
        [shares] = consult(self.policy, observation(view)[None], mask[None])
        return {numbered_action(number, view): float(shares[number]) for number in numbers}

    def decide(self, view: View) -> Action:
        shares = self.probabilities(view)
        return self._rng.choices([*shares], [*shares.values()])[0]
