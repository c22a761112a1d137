"""A member is a name and a key."""

import unicodedata
from typing import NamedTuple

from ecarte.club.skill import Losses, Rating, rated


class Member(NamedTuple):
    number: int
    name: str
    key: str
    """The hash of his key."""
    organiser: bool = False
    removed: bool = False
    """He is kept, because past results name him."""
    games: int = 0
    wins: int = 0
    rating: Rating = Rating()
    losses: Losses = Losses()

    def beats(self, loser: "Member") -> tuple["Member", "Member"]:
        up, down = rated(self.rating, loser.rating)
        winner = self._replace(games=self.games + 1, wins=self.wins + 1, rating=up)
        return winner, loser._replace(games=loser.games + 1, rating=down)

    def answers_to(self, name: str) -> bool:
        return _plain(name) == _plain(self.name)


def _plain(name: str) -> str:
    """Without the differences that nobody would see across a room."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")
