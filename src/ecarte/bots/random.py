import random

from ecarte.bots.protocol import check_turn
from ecarte.core.actions import Action
from ecarte.core.view import View


class RandomBot:
    """Takes any legal action, each as likely as the next."""

    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def choose(self, view: View) -> Action:
        check_turn(view)
        return self._rng.choice(view.legal_actions)
