"""Écarté in OpenSpiel. Importing this registers the game `python_ecarte`."""

from ecarte.extras import needs_extra

with needs_extra("openspiel"):
    from ecarte.envs.openspiel.bots import ISMCTSBot, OpenSpielBot
    from ecarte.envs.openspiel.policy import BotPolicy

__all__ = ["BotPolicy", "ISMCTSBot", "OpenSpielBot"]
