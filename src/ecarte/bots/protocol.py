from typing import Protocol

from ecarte.core.actions import Action
from ecarte.core.view import View


class Bot(Protocol):
    def choose(self, view: View) -> Action:
        """One of `view.legal_actions`."""
        ...


def check_turn(view: View) -> None:
    if not view.legal_actions:
        raise ValueError(f"Seat {view.seat} has nothing to choose: it is not its turn")
