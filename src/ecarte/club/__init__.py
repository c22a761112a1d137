"""Clubs: members, tournaments and standings.

Nothing here has I/O, a clock or a random source: the caller brings them, as a `Context`.
"""

from ecarte.club import limits
from ecarte.club.advancing import advanced, is_due, is_rated
from ecarte.club.members import Member
from ecarte.club.skill import GRADING_EFFORT, Losses, Rating
from ecarte.club.tournament import MOST_ENTRANTS, Heading, Outcome, Pairing, System, Tournament
from ecarte.club.value import Club, ClubGame, Context, Overview, Seek, check_invite

__all__ = [
    "GRADING_EFFORT",
    "MOST_ENTRANTS",
    "Club",
    "ClubGame",
    "Context",
    "Heading",
    "Losses",
    "Member",
    "Outcome",
    "Overview",
    "Pairing",
    "Rating",
    "Seek",
    "System",
    "Tournament",
    "advanced",
    "check_invite",
    "is_due",
    "is_rated",
    "limits",
]
