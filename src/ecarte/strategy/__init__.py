"""The strategy study's shipped figures, and its card in words. `research.strategy` makes them."""

from ecarte.strategy.card import card_lines as card_lines
from ecarte.strategy.card import card_notes as card_notes
from ecarte.strategy.card import first_deal as first_deal
from ecarte.strategy.card import per_hundred as per_hundred
from ecarte.strategy.figures import DECISIONS as DECISIONS
from ecarte.strategy.figures import FIGURES_PATH as FIGURES_PATH
from ecarte.strategy.figures import BookAdvice as BookAdvice
from ecarte.strategy.figures import BookHand as BookHand
from ecarte.strategy.figures import BookTrial as BookTrial
from ecarte.strategy.figures import CurvePoint as CurvePoint
from ecarte.strategy.figures import EagerAnswer as EagerAnswer
from ecarte.strategy.figures import HandDecision as HandDecision
from ecarte.strategy.figures import HandList as HandList
from ecarte.strategy.figures import Holding as Holding
from ecarte.strategy.figures import LeadRule as LeadRule
from ecarte.strategy.figures import MarkShift as MarkShift
from ecarte.strategy.figures import Measurement as Measurement
from ecarte.strategy.figures import PointCount as PointCount
from ecarte.strategy.figures import ScoreMark as ScoreMark
from ecarte.strategy.figures import StrategyCard as StrategyCard
from ecarte.strategy.figures import StrategyFigures as StrategyFigures
from ecarte.strategy.figures import Study as Study
from ecarte.strategy.figures import Verdict as Verdict
from ecarte.strategy.figures import strategy_figures as strategy_figures
