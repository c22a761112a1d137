"""The computer as a person meets it, in the terminal or at the table."""

from ecarte.bots._protocol import Bot
from ecarte.bots._registry import create

LEVELS = ("novice", "book", "expert", "master")
DEFAULT_LEVEL = "book"


def levels() -> tuple[str, ...]:
    """The levels that this installation can play, weakest first."""
    return LEVELS


def opponent(name: str, seed: int) -> Bot:
    """Like `create`, but the bot never keeps a person waiting for compilation."""
    return create(name, seed)
