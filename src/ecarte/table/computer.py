"""The computer's turn."""

from collections.abc import Callable

from ecarte.bots import opponent
from ecarte.core import Action, View, earlier_views
from ecarte.dealing import derive_seed
from ecarte.table.commands import Act
from ecarte.table.summary import COMPUTER
from ecarte.table.value import Table

QUICK_PACE = 0.3
SEARCHING_PACE = 0.8
"""Seconds that a turn takes, whatever the cards. One that runs over takes a multiple of it."""


def computers_turn(table: Table, choose: Callable[[View], Action] | None = None) -> Act:
    """By the table's own level, unless `choose` is given. It is the same whoever works it out."""
    # The salt is as good a secret as the pack, and says nothing of it.
    seed = int(table.salts[-1], 16) if table.seed is None else table.seed

    def by_level(view: View) -> Action:
        place = len(table.salts) - 1, len(view.history)
        earlier = earlier_views(table.game, COMPUTER) if table.opponent == "master" else ()
        return opponent(table.opponent, derive_seed(seed, "bot", *place), earlier).choose(view)

    choose = choose or by_level
    actions = [choose(table.game.view(COMPUTER))]
    # Announcing and playing are one turn, so that a pause gives nothing away (rule 12).
    if actions[0].kind == "announce" and (game := table.game.apply(actions[0])).winner is None:
        actions.append(choose(game.view(COMPUTER)))
    return Act(COMPUTER, table.version, tuple(actions))
