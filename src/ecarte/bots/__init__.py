"""Computer players. A bot is any object with a `choose(view)` method."""

from ecarte.bots.opponents import DEFAULT_LEVEL as DEFAULT_LEVEL
from ecarte.bots.opponents import SEARCHERS as SEARCHERS
from ecarte.bots.opponents import available as available
from ecarte.bots.opponents import levels as levels
from ecarte.bots.opponents import opponent as opponent
from ecarte.bots.opponents import preload as preload
from ecarte.bots.opponents import stand_in as stand_in
from ecarte.bots.opponents import title as title
from ecarte.bots.play import play_game
from ecarte.bots.protocol import Bot
from ecarte.bots.registry import NAMES, create
from ecarte.bots.registry import BotNotFound as BotNotFound
from ecarte.bots.registry import find as find

__all__ = ["NAMES", "Bot", "create", "play_game"]
