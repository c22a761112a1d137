"""The computer as a person meets it, in the terminal or at the table."""

from contextlib import suppress

from ecarte.bots.protocol import Bot
from ecarte.bots.registry import NAMES, create
from ecarte.core.actions import Action
from ecarte.core.view import View
from ecarte.engine import warmup

LEVELS = ("novice", "book", "expert", "master")
DEFAULT_LEVEL = "book"
_NEED_NUMBA = ("sampler", "master")


def available() -> tuple[str, ...]:
    """The built-in bots that this installation can play."""
    return tuple(name for name in NAMES if name not in _NEED_NUMBA or warmup.can_search())


def levels() -> tuple[str, ...]:
    """The levels that this installation can play, weakest first."""
    return tuple(name for name in LEVELS if name in available())


def title(name: str) -> str:
    """What a bot is called at the table. A user's own goes by its class."""
    return "Club player" if name == "book" else name.partition(":")[2] or name.title()


def opponent(name: str, seed: int) -> Bot:
    """Like `create`, but with the manners that a person expects of the strong levels."""
    bot = _PromptMaster(seed) if name == "master" and warmup.can_search() else create(name, seed)
    return _Tidy(bot, seed) if name in ("expert", "master") else bot


class _Tidy:
    """Finishes a decided deal as a club player would. The network throws any card, even a king."""

    def __init__(self, bot: Bot, seed: int) -> None:
        self._bot, self._club_player = bot, create("book", seed)

    def choose(self, view: View) -> Action:
        won = view.tricks_won
        decided = any(won[seat] >= 3 and (won[1 - seat] or view.doubled == seat) for seat in (0, 1))
        return (self._club_player if decided else self._bot).choose(view)


class _PromptMaster:
    """Plays as `expert` for the first seconds after installation, until search is compiled."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._bot = create("expert", seed)
        self._searching = False

    def choose(self, view: View) -> Action:
        with suppress(ValueError):  # A game is better finished by `expert` than not at all.
            if not self._searching and warmup.search_is_ready():
                self._bot, self._searching = create("master", self._seed), True
        return self._bot.choose(view)
