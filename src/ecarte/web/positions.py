"""Positions that belong to no table: the one that a player enters for advice, or a drill's."""

from collections.abc import Iterator
from contextlib import suppress

from ecarte.coach import PositionError
from ecarte.coach.positions import imagined
from ecarte.core.cards import PACK
from ecarte.core.game import Game
from ecarte.web.errors import Refusal
from ecarte.web.views import Json, seat_view

YOU = 0
_WORDS = ("propose", "stand", "accept", "refuse", "announce")


def game_at(position: Json) -> Game:
    """A game that fits. Its unseen cards are made up, so only seat 0's view means anything."""
    try:
        return imagined(**position)
    except PositionError as error:
        raise Refusal("bad_position", str(error), cause=error.code, move=error.move) from None


def position_view(position: Json) -> Json:
    game = game_at(position)
    view = game.view(YOU)
    return {
        **seat_view(game, view),
        "seat": YOU,
        "winner": game.winner,
        "possible": list(_possible(position, view.phase)) if game.turn == 1 - YOU else [],
    }


def _possible(position: Json, phase: str) -> Iterator[str]:
    """What the opponent might do next, whichever of the unseen cards he holds."""
    cards = (f"play {card}" for card in PACK if phase == "play")
    discards = (f"discard {size}" for size in range(6) if phase == "discard")
    for move in (*_WORDS, *discards, *cards):
        with suppress(PositionError):
            imagined(**{**position, "moves": [*position["moves"], move]})
            yield move
