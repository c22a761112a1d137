"""What a policy is, and the one place where its answers are checked."""

from __future__ import annotations

from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ecarte.texts import InputError

_NEGLIGIBLE = 1e-6  # What a softmax may leave on a masked action.
_ROUNDING = 0.02  # Half-precision rows add up to 1 no better than this.


class Policy(Protocol):
    def __call__(self, observations: NDArray[np.int8], masks: NDArray[np.int8], /) -> ArrayLike:
        """Probabilities in the shape of `masks`: each row adds up to 1 over its legal actions."""
        ...


class PolicyError(InputError):
    """A policy's answer is not a batch of probabilities."""

    prefix = "policy"


def uniform(observations: NDArray[np.int8], masks: NDArray[np.int8]) -> ArrayLike:
    choices: NDArray[np.int64] = masks.sum(axis=1, keepdims=True)
    return masks / choices


def consult(
    policy: Policy, observations: NDArray[np.int8], masks: NDArray[np.int8]
) -> NDArray[np.float64]:
    """The policy's probabilities, checked, and cleared of rounding."""
    legal = masks != 0  # First, since the policy may write on its arguments.
    answer = policy(observations, masks)
    try:
        shares = np.array(answer, np.float64)
    except (TypeError, ValueError, RuntimeError) as error:
        raise PolicyError("not_numbers", type=type(answer).__name__, cause=str(error)) from error
    if shares.shape != legal.shape:
        given = str(shares.shape) if shares.ndim else type(answer).__name__
        raise PolicyError("shape", given=given, wanted=str(legal.shape))

    kept = np.where(legal, shares, 0.0)
    totals = kept.sum(axis=1)
    with np.errstate(invalid="ignore"):  # NaN fails every comparison.
        sound = (np.abs(totals - 1) <= _ROUNDING) & (shares.sum(axis=1) - totals <= _NEGLIGIBLE)
    if not sound.all() or shares.min(initial=0) < 0:
        row = int(np.argmax(~sound | (shares < 0).any(axis=1)))
        raise _fault(row, shares[row], legal[row])
    kept /= totals[:, None]
    return kept


def _fault(row: int, shares: NDArray[np.float64], legal: NDArray[np.bool_]) -> PolicyError:
    def at(code: str, action: np.intp) -> PolicyError:
        allowed = ", ".join(map(str, np.flatnonzero(legal)))
        value = f"{shares[action]:.3g}"
        return PolicyError(code, row=str(row), action=str(action), value=value, legal=allowed)

    if np.isnan(shares).any():
        return at("nan", np.isnan(shares).argmax())
    if (outside := (shares < 0) | (shares > 1 + _ROUNDING)).any():
        return at("range", outside.argmax())
    if shares[~legal].sum() > _NEGLIGIBLE:
        return at("illegal", np.where(legal, 0, shares).argmax())
    return PolicyError("total", row=str(row), total=f"{shares.sum():.3g}")
