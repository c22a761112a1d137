"""Moved to `opponents`, whose names `ecarte.bots` offers."""

from ecarte.bots.opponents import DEFAULT_LEVEL, available, levels, opponent, title

__all__ = ["DEFAULT_LEVEL", "available", "levels", "opponent", "title"]
