import random
from abc import ABC, abstractmethod
from typing import Protocol

from ecarte.core import DECLARE, Action, View


class Bot(Protocol):
    def choose(self, view: View) -> Action:
        """One of `view.legal_actions`."""
        ...


class Player(ABC):
    """What the built-in bots share. Each declares the turn-up as soon as it can (rule 20)."""

    def __init__(self, seed: int) -> None:
        self._seed, self._rng = seed, random.Random(seed)

    def choose(self, view: View) -> Action:
        return DECLARE if _declares(view) else self.decide(view)

    @abstractmethod
    def decide(self, view: View) -> Action:
        """On turn, with nothing to declare."""


def forced(view: View) -> dict[Action, float] | None:
    """A player's probabilities where it has nothing to decide."""
    if _declares(view):
        return dict.fromkeys(view.legal_actions, 0.0) | {DECLARE: 1.0}
    return {view.legal_actions[0]: 1.0} if len(view.legal_actions) == 1 else None


def _declares(view: View) -> bool:
    if not view.legal_actions:
        raise ValueError(f"Seat {view.seat} has nothing to choose: it is not its turn")
    return view.undeclared and view.seat == view.dealer
