"""Clubs and their tournaments, as values. The caller brings the time, the keys and the tables."""

from ecarte.club.tournament import Outcome, System

__all__ = ["Outcome", "System"]
