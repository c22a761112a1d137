"""The coach: advice on a position, the review of a game, and drills.

Every figure is a chance of winning the game, judged only on what the player could know.
"""

from ecarte.coach.advice import Advice, Choice
from ecarte.coach.drills import drill
from ecarte.coach.figures import Estimate
from ecarte.coach.graded import Account, Decision, Point, Review
from ecarte.coach.kinds import DRILLS
from ecarte.coach.positions import position
from ecarte.coach.reasons import Reason
from ecarte.coach.reviewing import review
from ecarte.coach.told import PositionError
from ecarte.coach.weighing import advise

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
