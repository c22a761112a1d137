"""The machinery behind the strong players and the coach: a network, and search with it.

`analyse` is the way in. For code that works on the kernel's states, the modules `bridge`,
`features`, `habits`, `kernel`, `network`, `styles` and `worlds` are offered whole. Importing this
loads NumPy; whatever needs Numba is in the package `jit`.
"""

from ecarte.engine import bridge as bridge
from ecarte.engine import features as features
from ecarte.engine import habits as habits
from ecarte.engine import kernel as kernel
from ecarte.engine import network as network
from ecarte.engine import styles as styles
from ecarte.engine import wasm as wasm
from ecarte.engine import worlds as worlds
from ecarte.engine.analysis import Analysis as Analysis
from ecarte.engine.analysis import analyse as analyse
from ecarte.engine.analysis import chance_at as chance_at
from ecarte.engine.analysis import chance_now as chance_now
from ecarte.engine.analysis import ranked as ranked
from ecarte.engine.cache import cache_folder as cache_folder
from ecarte.engine.estimate import Estimate as Estimate
from ecarte.engine.estimate import rounded as rounded
from ecarte.engine.network import Network as Network
from ecarte.engine.network import Scratch as Scratch
from ecarte.engine.network import new_scratch as new_scratch
from ecarte.engine.open_cards import vole_counts as vole_counts
from ecarte.engine.race import LEAST_MARKED as LEAST_MARKED
from ecarte.engine.race import Goal as Goal
from ecarte.engine.race import Plan as Plan
from ecarte.engine.reading import DEALS_REMEMBERED as DEALS_REMEMBERED
from ecarte.engine.reading import opponent_after as opponent_after
from ecarte.engine.search import Search as Search
from ecarte.engine.stakes import MIXES as MIXES
from ecarte.engine.stakes import TABLE_SHAPE as TABLE_SHAPE
from ecarte.engine.stakes import chance_after as chance_after
from ecarte.engine.stakes import mix_of as mix_of
from ecarte.engine.stakes import need as need
from ecarte.engine.warmup import load_search as load_search
from ecarte.engine.warmup import search_failure as search_failure
from ecarte.engine.warmup import search_is_ready as search_is_ready
from ecarte.engine.worlds import Trial as Trial
from ecarte.engine.worlds import Worlds as Worlds
