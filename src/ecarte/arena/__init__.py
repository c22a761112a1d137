"""Duplicate matches between bots: every set of cards is played twice, with the seats swapped."""

from ecarte.arena._games import BotError
from ecarte.arena._match import Match, play_match

__all__ = ["BotError", "Match", "play_match"]
