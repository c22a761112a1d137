"""Saved games, for the terminal and the browser alike: rows in, values out."""

from ecarte.dealing import new_id
from ecarte.store.address import default_path
from ecarte.store.backup import back_up
from ecarte.store.coaching import Coaching
from ecarte.store.database import POOL_SIZE
from ecarte.store.errors import NoSuchGameError, StoreError
from ecarte.store.notices import MAX_NOTICE, listen, publish
from ecarte.store.store import TERMINAL_LEARNER, Store

__all__ = [
    "MAX_NOTICE",
    "POOL_SIZE",
    "TERMINAL_LEARNER",
    "Coaching",
    "NoSuchGameError",
    "Store",
    "StoreError",
    "back_up",
    "default_path",
    "listen",
    "new_id",
    "publish",
]
