"""A bot's probabilities as an OpenSpiel policy."""

from __future__ import annotations

from typing import Any

from open_spiel.python import policy

from ecarte.bots import with_probabilities
from ecarte.policies import Policy, action_number


class BotPolicy(policy.Policy):  # type: ignore[misc]
    """For both players. The bot is shown the seat's `View` of a state, and nothing else."""

    def __init__(self, game: Any, bot: str | Policy = "expert") -> None:
        super().__init__(game, [0, 1])
        self._bot = with_probabilities(bot)

    def action_probabilities(self, state: Any, player_id: int | None = None) -> dict[int, float]:
        seat = state.current_player()
        if seat < 0 or player_id not in (None, seat):
            return {}
        view = state._table.game.view(seat)
        shares = self._bot.probabilities(view)
        return {action_number(action, view): share for action, share in shares.items()}
