"""The games of a match, as a worker plays them. Each depends only on the seed and its number."""

from __future__ import annotations

import time
import traceback
from collections.abc import Callable
from typing import NamedTuple

from threadpoolctl import threadpool_limits

from ecarte import record
from ecarte.bots import Bot, find
from ecarte.core import Action, Game, Rules, quote
from ecarte.dealing import declared, derive_seed, seeded_dealer, seeded_pack
from ecarte.texts import NamedError, Text, Value

Entrant = str | Callable[..., Bot]
Witness = Callable[[int, int, Game], None]
"""Told the game's number, the seat and the game, just before each call to a bot."""


class BotError(NamedError, RuntimeError):
    """A bot raised, chose an illegal action or killed its process."""

    def __init__(self, message: Text | str, game: Game, seat: int, seed: int) -> None:
        super().__init__("bot_fault", report=message)
        self.game = game
        """As it stood when the bot was asked."""
        self.seat = seat
        self.seed = seed
        """What the bot was built with."""


class Fixture(NamedTuple):
    """Games 2n and 2n + 1 are pair n. The first entrant has seat 0, then seat 1."""

    entrants: tuple[Entrant, Entrant]
    rules: Rules
    seed: int

    def seated(self, number: int) -> tuple[Entrant, Entrant]:
        return self.entrants[::-1] if number % 2 else self.entrants

    def bot_seed(self, number: int, seat: int) -> int:
        # It goes with the seat, so two like bots part only where they really choose differently.
        return derive_seed(self.seed, "bot", number // 2, seat)

    def fault(self, number: int, seat: int, game: Game, offence: Text, trace: str = "") -> BotError:
        first, second = (name_of(entrant) for entrant in self.seated(number))
        seed = self.bot_seed(number, seat)
        written = record.dumps(record.Record(game, (first, second)))
        values: dict[str, Value] = {
            "name": (first, second)[seat],
            "offence": offence,
            "player": seat + 1,
            "seed": str(seed),
            "game": str(number + 1),
            "match": str(self.seed),
            "evidence": f"{trace}\n{written}".rstrip(),
        }
        return BotError(Text("arena-fault", values), game, seat, seed)


class Tally(NamedTuple):
    wins: tuple[int, ...]
    """The first entrant's, in each pair: 0, 1 or 2."""
    seconds: float


def name_of(entrant: Entrant) -> str:
    return entrant if isinstance(entrant, str) else getattr(entrant, "__name__", "bot")


def play_pairs(fixture: Fixture, pairs: range, witness: Witness | None = None) -> Tally:
    makers = [find(entrant) for entrant in fixture.entrants]
    started = time.perf_counter()
    # More threads would fight the other workers for cores, and could change how sums round.
    with threadpool_limits(1):
        wins = tuple(
            (_winner(fixture, 2 * pair, makers, witness) == 0)
            + (_winner(fixture, 2 * pair + 1, makers[::-1], witness) == 1)
            for pair in pairs
        )
    return Tally(wins, time.perf_counter() - started)


def _winner(
    fixture: Fixture, number: int, makers: list[Callable[..., Bot]], witness: Witness | None
) -> int:
    cards = derive_seed(fixture.seed, "cards", number // 2)
    game = Game.new(fixture.rules, dealer=seeded_dealer(cards))
    bots: dict[int, Bot] = {}
    while game.winner is None:
        seat = game.turn
        if seat is None:
            game = declared(game.deal(seeded_pack(cards, len(game.deals))))
            continue
        if witness:
            witness(number, seat, game)
        try:
            if seat not in bots:
                bots[seat] = makers[seat](seed=fixture.bot_seed(number, seat))
            action = bots[seat].choose(game.view(seat))
        except BaseException as error:  # Even `sys.exit`. A worker gets no Ctrl-C of its own.
            cause = f"{type(error).__name__}: {error}".removesuffix(": ")
            offence = Text("arena-raised", {"cause": cause})
            raise fixture.fault(number, seat, game, offence, _trace(error)) from None
        try:
            game = game.apply(action)
        except ValueError as error:
            choice = f"'{action}'" if isinstance(action, Action) else quote(str(action))
            why = error.text if isinstance(error, NamedError) else str(error)
            offence = Text("arena-illegal", {"action": choice, "cause": why})
            raise fixture.fault(number, seat, game, offence) from None
    return game.winner


def _trace(error: BaseException) -> str:
    """The last few lines that the bot itself ran."""
    return "".join(traceback.format_list(traceback.extract_tb(error.__traceback__)[1:][-5:]))
