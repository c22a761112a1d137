from typing import NamedTuple

NOISE = 3.0
"""Standard errors that a figure must pass before it is believed."""


class Estimate(NamedTuple):
    """A figure from 0 to 1, and the standard error of its sampling."""

    value: float
    error: float = 0.0

    @property
    def beyond_noise(self) -> bool:
        """Whether it is clearly not zero."""
        return abs(self.value) > NOISE * self.error

    def __str__(self) -> str:
        return f"{100 * self.value:.1f}% ± {100 * self.error:.1f}"


def rounded(value: float, error: float = 0.0) -> Estimate:
    """Far finer than any error, and short in JSON."""
    return Estimate(round(float(value), 5) + 0.0, round(float(error), 5))
