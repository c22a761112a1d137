"""The games of a match, as a worker plays them. Each depends only on the seed and its number."""

from __future__ import annotations

import time
import traceback
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from threadpoolctl import threadpool_limits

from ecarte import record
from ecarte.bots import Bot, Maker, find
from ecarte.core import Action, Game, Rules, quote
from ecarte.dealing import declared, derive_seed, seeded_dealer, seeded_pack
from ecarte.texts import NamedError, Text, Value

Entrant = str | Callable[..., Any]
"""A name, a bot's class or a policy."""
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
    occasion: int = 0
    """A worker loads a named bot once for each, so never plays a past match's weights."""
    recorded: bool = False

    def seated(self, number: int) -> tuple[Entrant, Entrant]:
        return self.entrants[::-1] if number % 2 else self.entrants

    def bot_seed(self, number: int, seat: int) -> int:
        # It goes with the seat, so two like bots part only where they really choose differently.
        return derive_seed(self.seed, "bot", number // 2, seat)

    def written(self, number: int, game: Game) -> str:
        most = record.MAX_RECORDED_NAME  # A name with a path in it may be longer.
        first, second = (as_text(name_of(entrant))[-most:] for entrant in self.seated(number))
        tags = {"Seed": str(self.seed), "Game": str(number + 1)}
        return record.dumps(record.Record(game, (first, second), tags))

    def fault(self, number: int, seat: int, game: Game, offence: Text, trace: str = "") -> BotError:
        seed = self.bot_seed(number, seat)
        values: dict[str, Value] = {
            "name": name_of(self.seated(number)[seat]),
            "offence": offence,
            "player": seat + 1,
            "seed": str(seed),
            "game": str(number + 1),
            "match": str(self.seed),
            "evidence": f"{trace}\n{self.written(number, game)}".rstrip(),
        }
        return BotError(Text("arena-fault", values), game, seat, seed)


class Tally(NamedTuple):
    wins: tuple[int, ...]
    """The first entrant's, in each pair: 0, 1 or 2."""
    seconds: float
    records: str = ""


def name_of(entrant: Entrant) -> str:
    return entrant if isinstance(entrant, str) else getattr(entrant, "__name__", "bot")


def as_text(name: str) -> str:
    return "".join(sign if sign.isprintable() else "?" for sign in name)


def play_pairs(fixture: Fixture, pairs: range, witness: Witness | None = None) -> Tally:
    makers = [_maker(entrant, fixture.occasion) for entrant in fixture.entrants]
    started, wins = time.perf_counter(), []
    records: list[str] = []
    # More threads would fight the other workers for cores, and could change how sums round.
    with threadpool_limits(1):
        for pair in pairs:
            there = _played(fixture, 2 * pair, makers, witness)
            back = _played(fixture, 2 * pair + 1, makers[::-1], witness)
            wins.append((there.winner == 0) + (back.winner == 1))
            if fixture.recorded:
                records += fixture.written(2 * pair, there), fixture.written(2 * pair + 1, back)
    text = "".join(f"{each}\n" for each in records)
    return Tally(tuple(wins), time.perf_counter() - started, text)


def _maker(entrant: Entrant, occasion: int) -> Maker:
    return _loaded(entrant, occasion) if isinstance(entrant, str) else find(entrant)


@lru_cache(maxsize=2)
def _loaded(name: str, occasion: int) -> Maker:
    return find(name)


def _played(fixture: Fixture, number: int, makers: list[Maker], witness: Witness | None) -> Game:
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
            if isinstance(error, NamedError) and error.prefix == "policy":  # No line is at fault.
                offence = Text("arena-policy", {"cause": error.text})
                raise fixture.fault(number, seat, game, offence) from None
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
    return game


def _trace(error: BaseException) -> str:
    """The last few lines that the bot itself ran."""
    return "".join(traceback.format_list(traceback.extract_tb(error.__traceback__)[1:][-5:]))
