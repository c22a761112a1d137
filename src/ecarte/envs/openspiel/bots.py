"""OpenSpiel's bots as Écarté bots, which get a `View` and nothing else."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import replace
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from ecarte.bots import Player
from ecarte.core import HOUSE, Action, View
from ecarte.engine import bridge
from ecarte.envs.openspiel.game import EcarteGame, parameters_for
from ecarte.envs.openspiel.table import FIRST_DEALER
from ecarte.envs.openspiel.worlds import imagined_deal
from ecarte.policies import numbered_action


class OpenSpielBot(Player):
    """Subclass this and write `make` to enter a `pyspiel.Bot` in the arena.

    The state that the bot is given has the seat's own cards and the public ones right. The rest
    are imagined, so even a bot that looks at the whole state learns nothing from it.
    """

    one_deal = False
    """Show the bot each deal as a one-deal game from 0-0, not as part of the real game."""

    @abstractmethod
    def make(self, game: Any, player: int, seed: int) -> Any:
        """The `pyspiel.Bot` for one decision. `seed` has 31 bits."""

    def decide(self, view: View) -> Action:
        if len(view.legal_actions) == 1:
            return view.legal_actions[0]
        game = self._game_from(view)
        bot = self.make(game, view.seat, self._rng.getrandbits(31))
        state = game.new_initial_state()
        bot.restart()
        for number in [FIRST_DEALER + view.dealer, *imagined_deal(view, self._rng)]:
            player = state.current_player()
            if player != view.seat:
                bot.inform_action(state, player, number)
            elif bot.provides_force_action():
                bot.force_action(state, number)
            state.apply_action(number)
        return numbered_action(bot.step(state), view)

    def _game_from(self, view: View) -> Any:
        """A game whose first deal is the one in play."""
        if self.one_deal or bridge.wins_by_declaring(view):  # Which would end the real game.
            # No deal reaches 5 from 0-0, so the target plays no part.
            rules = replace(view.rules, target=HOUSE.target)
            return EcarteGame(parameters_for(rules) | {"one_deal": True})
        scores = {f"score_{seat}": score for seat, score in enumerate(view.scores)}
        for award in view.awards:
            scores[f"score_{award.seat}"] -= award.points
        return EcarteGame(parameters_for(view.rules) | scores)


class ISMCTSBot(OpenSpielBot):
    """OpenSpiel's information-set Monte Carlo tree search, with random playouts.

    It plays each deal for points: a random playout of a whole game is mostly noise.
    """

    one_deal = True
    simulations = 200
    uct_c = 2.0

    def make(self, game: Any, player: int, seed: int) -> Any:
        rng = np.random.RandomState(seed)
        playouts = mcts.RandomRolloutEvaluator(random_state=rng)
        bot = ismcts.ISMCTSBot(game, playouts, self.uct_c, self.simulations, random_state=rng)
        # Left to itself it seeds its resampler from the clock.
        sampler = pyspiel.UniformProbabilitySampler(seed, 0.0, 1.0)
        bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, sampler))
        return bot
