from ecarte.bots.protocol import Player
from ecarte.core import Action, View


class RandomBot(Player):
    """Takes any legal action, each as likely as the next."""

    def decide(self, view: View) -> Action:
        return self._rng.choice(view.legal_actions)
