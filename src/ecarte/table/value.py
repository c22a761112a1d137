"""A table with its cards, and how moves are written into it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple, Protocol

from ecarte.core import Action, Card, Game, IllegalActionError, apply_as
from ecarte.record import Record, Seal
from ecarte.table.summary import COMPUTER, Ending, Refusal, Status, Summary

Packs = Callable[[int], tuple[Sequence[Card], str]]
"""From a deal's index to its pack, and the salt of its seal."""

RESIGN, DECLARE = "resign", "declare"


class Played(NamedTuple):
    seat: int
    action: str
    """An action's text, or `resign`."""
    at: datetime | None
    """None in a game saved before moves were timed."""


class Command(Protocol):
    def carry_out(self, table: Table, now: datetime, packs: Packs) -> Table: ...


@dataclass(frozen=True, slots=True, kw_only=True)
class Table(Summary):
    """An immutable value, hidden cards included. Once begun, it is never between deals."""

    game: Game
    moves: tuple[Played, ...] = ()
    salts: tuple[str, ...] = ()
    """One for each deal."""
    hinted: frozenset[int] = frozenset()
    """The places in `moves` of the decisions that had a hint, which may include the next."""

    def apply(self, command: Command, now: datetime, packs: Packs) -> Table:
        """The table after the command, or this very table if it changes nothing."""
        return command.carry_out(self, now, packs)

    def check_playing(self) -> None:
        if self.status is Status.FINISHED:
            raise IllegalActionError("game_over")
        if self.status is not Status.PLAYING:
            raise Refusal(self.status.value)

    def after(
        self, seat: int, actions: Iterable[str], now: datetime, packs: Packs, why: Ending = "target"
    ) -> Table:
        """With a seat's moves made, and each deal dealt as it falls due. `why` they may end it."""
        game, moves, salts, hinted = self.game, list(self.moves), list(self.salts), self.hinted

        def make(seat: int, action: str) -> None:
            nonlocal game, hinted
            if action == DECLARE and len(moves) in hinted:
                hinted |= {len(moves) + 1}  # The decision that had the hint is still to come.
            game = carried_out(game, seat, action)
            moves.append(Played(seat, action, now))

        def deal_if_due() -> None:
            nonlocal game
            if game.phase == "deal":
                pack, salt = packs(len(salts))
                game = game.deal(pack)
                salts.append(salt)
                if self.against_computer and game.dealer == COMPUTER and game.view(0).undeclared:
                    make(COMPUTER, DECLARE)

        deal_if_due()
        for action in actions:
            make(seat, action)
            deal_if_due()
        over = game.winner is not None
        return replace(
            self,
            game=game,
            moves=tuple(moves),
            salts=tuple(salts),
            hinted=hinted,
            updated=now,
            version=len(moves) + 1,
            status=Status.FINISHED if over else Status.PLAYING,
            ending=why if over else None,
            scores=game.scores,
            turn=game.turn,
            winner=game.winner,
        )

    def record(self) -> Record:
        """The game for export: a deal still in play is left out."""
        places = [
            (number, index)
            for number, deal in enumerate(self.game.deals)
            for index in range(len(deal.moves))
        ]
        hinted = [
            place
            for index, place in enumerate(places)
            if index in self.hinted and self.moves[index].action != DECLARE
        ]
        tags = {"Date": f"{self.created.astimezone():%Y-%m-%d}"}
        if self.ending in ("time", "abandoned"):
            tags["Termination"] = self.ending
        players = self.players[0], self.players[1] or "Player 2"  # A friend yet to join.
        deals = zip(self.game.deals, self.salts, strict=True)
        seals = [Seal.of(deal.pack, salt) for deal, salt in deals]
        return Record(self.game, players, tags, hinted, seals).without_deal_in_play()


def carried_out(game: Game, seat: int, action: str) -> Game:
    return game.resign(seat) if action == RESIGN else apply_as(game, seat, Action.parse(action))
