"""The two players of an imagined deal, as compiled code takes them."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ecarte.engine.network import Network

if TYPE_CHECKING:
    from numpy.typing import NDArray


class Model(NamedTuple):
    """The seat itself plays as the network does, and the other in one of the styles."""

    network: Network
    rule_hands: NDArray[np.int64]
    styles: NDArray[np.float64]
    priors: NDArray[np.float64]
