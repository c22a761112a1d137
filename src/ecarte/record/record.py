"""A game, with who played it and what else is known of it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from ecarte.core.actions import Action
from ecarte.core.cards import quote
from ecarte.core.game import Game
from ecarte.record.names import check_name, check_text

FORMAT = 1
UNNAMED = ("Player 1", "Player 2")
# Longer than a name typed at the table: a bot goes by its import path.
MAX_RECORDED_NAME = 200
TAG_NAME = r"\w++(?:[ .-]\w++)*+"


@dataclass(frozen=True, slots=True, init=False)
class Record:
    """What a record says. Whatever can be built here can be written and read back equal."""

    game: Game
    players: tuple[str, str]
    tags: tuple[tuple[str, str], ...]
    """Names and values of the tags other than Format, Player1, Player2 and Rules, in order."""
    hinted: frozenset[tuple[int, int]]
    """The moves made after a hint, as indexes into `game.deals` and that deal's `moves`."""

    def __init__(
        self,
        game: Game,
        players: tuple[str, str] = UNNAMED,
        tags: Mapping[str, str] | Iterable[tuple[str, str]] = (),
        hinted: Iterable[tuple[int, int]] = (),
    ) -> None:
        if not isinstance(game, Game):
            raise ValueError(f"A record holds a Game, not {type(game).__name__}")
        if isinstance(players, str) or len(players) != 2:
            raise ValueError("A record names two players")
        names = tuple(check_name(name, MAX_RECORDED_NAME) for name in players)
        pairs = tags.items() if isinstance(tags, Mapping) else tags
        deals = game.deals
        # A hint may have been asked for a move that was never made.
        made = [(d, m) for d, m in hinted if 0 <= d < len(deals) and 0 <= m < len(deals[d].moves)]
        object.__setattr__(self, "game", game)
        object.__setattr__(self, "players", names)
        object.__setattr__(self, "tags", tuple(checked_tag(name, value) for name, value in pairs))
        object.__setattr__(self, "hinted", frozenset(made))

    def without_deal_in_play(self) -> Record:
        """The record up to the last finished deal: what either player may be shown."""
        if self.game.turn is None:
            return self
        deals = self.game.deals
        game = Game.new(self.game.rules, deals[0].dealer, deals[0].scores_before)
        for deal in deals[:-1]:
            game = game.deal(deal.pack, partial=True)
            for move in deal.moves:
                game = game.apply(Action(move.kind, move.cards))
        return replace(self, game=game)


def standard_tag(name: str) -> str | None:
    """Which of the four tags with a meaning this is, however it is typed."""
    return _STANDARD.get(re.sub(r"[\s_.-]", "", name.lower()))


_STANDARD = {name.lower(): name for name in ("Format", "Player1", "Player2", "Rules")}


def checked_tag(name: str, value: str) -> tuple[str, str]:
    if not isinstance(name, str) or not re.fullmatch(TAG_NAME, name):
        raise ValueError(f"{quote(str(name))} cannot name a tag: use letters and digits")
    if standard := standard_tag(name):
        raise ValueError(f"The {standard} tag is written from the record itself: leave it out")
    check_text(value, f"The tag {quote(name)}")
    return name, value
