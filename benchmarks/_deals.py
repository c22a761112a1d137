"""What the strength benchmarks share."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

import numpy as np


def over_deals(measure: Callable[[int], Any], deals: int, workers: int | None) -> np.ndarray:
    """One row for each of the seeds 0, 1, 2 …"""
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
        return np.array(list(pool.map(measure, range(deals), chunksize=4)))


def in_points(gains: np.ndarray) -> str:
    """The mean and its standard error, in hundredths of a game."""
    return f"{100 * gains.mean():+.3f} ± {100 * gains.std(ddof=1) / len(gains) ** 0.5:.3f}"
