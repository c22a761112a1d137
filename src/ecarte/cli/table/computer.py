"""The computer's seat."""

from __future__ import annotations

import traceback
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from threading import Thread

from ecarte.bots import NAMES, Bot
from ecarte.bots.manners import opponent
from ecarte.bots.registry import find
from ecarte.core.actions import ANNOUNCE, Action
from ecarte.core.cards import quote
from ecarte.core.errors import IllegalActionError
from ecarte.core.game import Game
from ecarte.core.view import View
from ecarte.dealing import derive_seed, fresh_seed
from ecarte.engine import warmup


class BotError(Exception):
    """A bot raised, or chose something that it may not."""


class Computer:
    """In a seeded game it plays the same whether or not the game was quit and resumed."""

    def __init__(self, name: str, seat: int, seed: int | None) -> None:
        self._name, self._seat = name, seat
        self._seed = fresh_seed() if seed is None else seed
        self._guest: Bot | None = None
        self._loading = Thread(target=self._load)

    def start_loading(self) -> None:
        """The stronger levels take a second to load: do that while the player reads."""
        self._loading.start()

    def wait_until_loaded(self) -> None:
        if self._loading.is_alive():
            self._loading.join()

    def turn(self, game: Game) -> list[Action]:
        """Announcing and playing are one turn, so that a pause gives nothing away (rule 12)."""
        actions = [self._choose(game)]
        if actions == [ANNOUNCE] and (announced := game.apply(ANNOUNCE)).winner is None:
            actions.append(self._choose(announced))
        return actions

    def _load(self) -> None:
        with suppress(Exception):  # It will happen again at the bot's turn, and be reported there.
            if self._name in NAMES:
                opponent(self._name, 0)
            if self._name == "master":
                warmup.search_is_ready()

    def _choose(self, game: Game) -> Action:
        try:
            chosen = self._bot(game).choose(game.view(self._seat))
        except (Exception, SystemExit) as error:  # A user's code may raise anything.
            where = traceback.extract_tb(error.__traceback__)[-1]
            raise BotError(
                f"{self._name} raised {type(error).__name__}: {error} "
                f"({Path(where.filename).name}, line {where.lineno})"
            ) from error
        try:
            action = chosen if isinstance(chosen, Action) else Action.parse(chosen)
            game.apply(action)
        except IllegalActionError as error:
            # Neither its choice nor the cards that it should have played: the deal goes on.
            broken = IllegalActionError(error.code)
            raise BotError(f"{self._name} chose an illegal action: {broken}") from error
        except ValueError as error:
            what = quote(chosen) if isinstance(chosen, str) else type(chosen).__name__
            raise BotError(f"{self._name} returned {what}, which is not an action") from error
        return action

    def _bot(self, game: Game) -> Bot:
        if self._name in NAMES:
            place = len(game.deals) - 1, len(game.deals[-1].moves)
            return opponent(self._name, derive_seed(self._seed, "bot", *place))
        # A user's bot may remember things, so it is built once and shown what it has missed.
        if self._guest is None:
            self._guest = find(self._name)(seed=derive_seed(self._seed, "bot"))
            for view in _earlier_turns(game, self._seat):
                self._guest.choose(view)
        return self._guest


def _earlier_turns(game: Game, seat: int) -> Iterator[View]:
    again = Game.new(game.rules, game.deals[0].dealer, game.deals[0].scores_before)
    for deal in game.deals:
        again = again.deal(deal.pack)
        for move in deal.moves:
            if move.seat == seat:
                yield again.view(seat)
            again = again.apply(Action(move.kind, move.cards))
