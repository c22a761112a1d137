"""Computer players. A bot is any object with a `choose(view)` method."""

from ecarte.bots.play import play_game
from ecarte.bots.protocol import Bot
from ecarte.bots.registry import NAMES, create

__all__ = ["NAMES", "Bot", "create", "play_game"]
