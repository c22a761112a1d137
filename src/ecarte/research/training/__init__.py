"""Learning by self-play. Importing this needs the `train` extra."""

from ecarte.research.training.run import Training

__all__ = ["Training"]
