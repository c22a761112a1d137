"""The machinery behind the strong players and the coach: a network, and search with it.

`analyse` is the way in. For code that works on the kernel's states, the modules `bridge`,
`features`, `kernel` and `network` are offered whole. Importing this loads NumPy; whatever needs
Numba is in the package `jit`.
"""

from ecarte.engine import bridge, features, kernel, network
from ecarte.engine.analysis import Analysis, MoveValue, Plan, analyse, chance_at, chance_now, ranked
from ecarte.engine.estimate import Estimate, rounded
from ecarte.engine.network import Network, Scratch, new_scratch
from ecarte.engine.open_cards import vole_counts
from ecarte.engine.search import Search, Trial, Worlds
from ecarte.engine.stakes import MIXES, TABLE_SHAPE, chance_after, mix_of, need
from ecarte.engine.warmup import load_search, search_failure, search_is_ready

__all__ = [
    "MIXES",
    "TABLE_SHAPE",
    "Analysis",
    "Estimate",
    "MoveValue",
    "Network",
    "Plan",
    "Scratch",
    "Search",
    "Trial",
    "Worlds",
    "analyse",
    "bridge",
    "chance_after",
    "chance_at",
    "chance_now",
    "features",
    "kernel",
    "load_search",
    "mix_of",
    "need",
    "network",
    "new_scratch",
    "ranked",
    "rounded",
    "search_failure",
    "search_is_ready",
    "vole_counts",
]
