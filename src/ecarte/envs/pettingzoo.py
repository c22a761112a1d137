"""Écarté as a PettingZoo environment, in which the agents act in turn."""

from __future__ import annotations

import random
from collections.abc import Iterable
from operator import index
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from ecarte.core import Card, Game, Rules, View
from ecarte.dealing import declared, shuffled_pack
from ecarte.envs.episode import as_rules, has_ended, returns
from ecarte.extras import needs_extra
from ecarte.policies import (
    ACTION_COUNT,
    OBSERVATION_SIZE,
    VERSION,
    action_mask,
    numbered_action,
    observation,
)

with needs_extra("pettingzoo"):
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

__all__ = ["env", "raw_env"]

_AGENTS = ("player_0", "player_1")
_RENDER_MODES = ("ansi", "human")


def env(
    rules: Rules | str = "house", *, one_deal: bool = False, render_mode: str | None = None
) -> Any:
    """The environment, wrapped so that using it before `reset` gets a clear error."""
    return OrderEnforcingWrapper(raw_env(rules, one_deal=one_deal, render_mode=render_mode))


class raw_env(AECEnv):  # type: ignore[misc]
    """The unwrapped class, by PettingZoo's name for it. An illegal action raises, harmlessly."""

    metadata = {  # noqa: RUF012
        "name": f"ecarte_v{VERSION}",
        "render_modes": list(_RENDER_MODES),
        "is_parallelizable": False,
    }
    game: Game
    """The episode so far, hidden cards included: for records, never for an agent."""

    def __init__(
        self,
        rules: Rules | str = "house",
        *,
        one_deal: bool = False,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise ValueError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}")
        self._rules = as_rules(rules)
        self._one_deal = one_deal
        self._rng: random.Random | None = None  # Or copies would all deal the same cards.
        self.render_mode = render_mode
        self.possible_agents = list(_AGENTS)
        self.action_spaces = {agent: spaces.Discrete(ACTION_COUNT) for agent in _AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (OBSERVATION_SIZE,), np.int8),
                action_mask=spaces.Box(0, 1, (ACTION_COUNT,), np.int8),
            )
            for agent in _AGENTS
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Without a seed, the shuffles carry on from the last one given."""
        if seed is not None:
            self._rng = random.Random(index(seed))
        while True:  # A game to 1 can end on the turn-up, but an episode needs a decision.
            dealer = (self._rng or random.SystemRandom()).randrange(2)
            self.game = declared(Game.new(self._rules, dealer).deal(shuffled_pack(self._rng)))
            if self.game.turn is not None:
                break
        self.agents = list(_AGENTS)
        self.agent_selection = _AGENTS[self.game.turn]
        self.rewards = dict.fromkeys(_AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0.0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _AGENTS}
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        view = self._view(agent)
        return {"observation": observation(view), "action_mask": action_mask(view)}

    def step(self, action: SupportsIndex) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        game = self.game.apply(numbered_action(action, self._view(self.agent_selection)))
        if game.phase == "deal" and not self._one_deal:
            game = declared(game.deal(shuffled_pack(self._rng)))
        self.game = game
        if game.turn is not None:
            self.agent_selection = _AGENTS[game.turn]
        if has_ended(game, self._one_deal):
            self.rewards = dict(zip(_AGENTS, returns(game, self._one_deal), strict=True))
            self.terminations = dict.fromkeys(_AGENTS, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as the agent to act sees it: returned for `ansi`, printed for `human`."""
        if self.render_mode is None:
            logger.warn("Nothing is rendered without a render_mode: give 'ansi' or 'human'")
            return None
        text = _table(self._view(self.agent_selection))
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _view(self, agent: str) -> View:
        if agent not in _AGENTS:
            raise ValueError(f"The agents are player_0 and player_1, not {agent!r}")
        return self.game.view(_AGENTS.index(agent))


def _table(view: View) -> str:
    def named(cards: Iterable[Card]) -> str:
        return " ".join(map(str, cards)) or "-"

    lines = ["Score {}-{}, playing to {}".format(*view.scores, view.rules.target)]
    if view.turn_up:
        lines.append(
            f"{_AGENTS[view.dealer]} dealt, turn-up {view.turn_up}, stock {view.stock_size}"
        )
        if view.doubled is not None:
            lines[-1] += f", {_AGENTS[view.doubled]} is doubled"
        for seat, agent in enumerate(_AGENTS):
            moves = [move for move in view.history if move.seat == seat]
            lines.append(
                f"{agent}: exchanged {sum(move.exchanged for move in moves)}, "
                f"played {named(move.cards[0] for move in moves if move.kind == 'play')}, "
                f"tricks {view.tricks_won[seat]}"
            )
        lines.append(f"{_AGENTS[view.seat]} holds {named(view.hand)}")
    if view.winner is not None:
        lines.append(f"{_AGENTS[view.winner]} wins")
    elif view.phase == "discard":
        lines.append("To choose: a discard")
    elif view.legal_actions:
        lines.append(f"To choose: {', '.join(map(str, view.legal_actions))}")
    return "\n".join(lines)
