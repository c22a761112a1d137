"""Computer players. A bot is any object with a `choose(view)` method."""

from ecarte.bots._play import play_game
from ecarte.bots._protocol import Bot
from ecarte.bots._registry import NAMES, create

__all__ = ["NAMES", "Bot", "create", "play_game"]
