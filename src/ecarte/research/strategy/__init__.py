"""The rule hands, recomputed: a study of `expert`, and a card that a person can learn."""

from ecarte.research.strategy.publish import regenerate as regenerate
from ecarte.research.strategy.studies import STEPS as STEPS
from ecarte.research.strategy.studies import study as study
