"""What the benchmarks share."""

import argparse
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

import numpy as np

from ecarte import CLASSIC, HOUSE, Game, Rules, bots


def parser_for(about: str, rules: tuple[Rules, ...] = (HOUSE, CLASSIC)) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=about)
    usual = " ".join(map(str, rules))
    parser.add_argument(
        "--rules", type=Rules.parse, nargs="+", default=rules, help=f"default: {usual}"
    )
    return parser


def club_game(rules: Rules, seed: int) -> Game:
    """Between `book` and `expert`."""
    return bots.play_game([bots.create("book", seed), bots.create("expert", seed)], rules, seed)


def workers(count: int | None) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(count, get_context("spawn"))


def over_deals(measure: Callable[[int], Any], deals: int, processes: int | None) -> np.ndarray:
    """One row for each of the seeds 0, 1, 2 …"""
    with workers(processes) as pool:
        return np.array(list(pool.map(measure, range(deals), chunksize=4)))


def in_points(gains: np.ndarray) -> str:
    """The mean and its standard error, in hundredths of a game."""
    return f"{100 * gains.mean():+.3f} ± {100 * gains.std(ddof=1) / len(gains) ** 0.5:.3f}"
