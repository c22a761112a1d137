"""The coach: advice on a position, the review of a game, and drills.

Every figure is a chance of winning the game, judged only on what the player could know.
"""

from ecarte.coach._advice import Advice, Choice
from ecarte.coach._drills import drill
from ecarte.coach._figures import Estimate
from ecarte.coach._kinds import DRILLS
from ecarte.coach._positions import position
from ecarte.coach._reasons import Reason
from ecarte.coach._review import Account, Decision, Point, Review
from ecarte.coach._reviewing import review
from ecarte.coach._told import PositionError
from ecarte.coach._weighing import advise

__all__ = [
    "DRILLS",
    "Account",
    "Advice",
    "Choice",
    "Decision",
    "Estimate",
    "Point",
    "PositionError",
    "Reason",
    "Review",
    "advise",
    "drill",
    "position",
    "review",
]
