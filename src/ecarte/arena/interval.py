"""A 95% interval for the share of games won, when the games come in pairs.

The share is (1 + edge) / 2, where the edge is the chance of winning both games of a pair less
the chance of losing both. That is a difference of paired proportions, so this is Tango's score
interval. Unlike "two standard errors", it keeps its width when every pair ends alike.
"""

from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def interval(won: int, split: int, lost: int) -> tuple[float, float]:
    """From the numbers of pairs in which both games were won, one was, and neither was."""
    pairs = won + split + lost
    return (1 + _least_edge(won, lost, pairs)) / 2, (1 - _least_edge(lost, won, pairs)) / 2


def _least_edge(won: int, lost: int, pairs: int) -> float:
    ruled_out, possible = -1.0, (won - lost) / pairs
    for _ in range(60):
        edge = (ruled_out + possible) / 2
        if won - lost - pairs * edge > _Z * _spread(edge, won, lost, pairs):
            ruled_out = edge
        else:
            possible = edge
    return ruled_out


def _spread(edge: float, won: int, lost: int, pairs: int) -> float:
    """The standard deviation of `won - lost` if this were the true edge."""
    # The likeliest chance of losing both games, given the edge, is a root of a quadratic.
    a = 2 * pairs
    b = (2 * pairs - won + lost) * edge - won - lost
    c = -lost * edge * (1 - edge)
    losing = (sqrt(max(b * b - 4 * a * c, 0)) - b) / (2 * a)
    return sqrt(max(pairs * (2 * losing + edge * (1 - edge)), 0))
