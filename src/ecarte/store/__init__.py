"""Saved games, for the terminal and the browser alike: rows in, values out."""

from ecarte.dealing import new_id
from ecarte.store.address import default_path
from ecarte.store.backup import back_up
from ecarte.store.clocks import falling, resume_clocks
from ecarte.store.clubs import Clubs
from ecarte.store.coaching import Coaching
from ecarte.store.database import POOL_SIZE
from ecarte.store.errors import NoSuchGameError, StoreError
from ecarte.store.moves import MOVES_AT_ONCE, overheard, save_moves
from ecarte.store.notices import MAX_NOTICE, listen, publish
from ecarte.store.store import TERMINAL_LEARNER, Store
from ecarte.store.writing import Change, judged, save_change

__all__ = [
    "MAX_NOTICE",
    "MOVES_AT_ONCE",
    "POOL_SIZE",
    "TERMINAL_LEARNER",
    "Change",
    "Clubs",
    "Coaching",
    "NoSuchGameError",
    "Store",
    "StoreError",
    "back_up",
    "default_path",
    "falling",
    "judged",
    "listen",
    "new_id",
    "overheard",
    "publish",
    "resume_clocks",
    "save_change",
    "save_moves",
]
