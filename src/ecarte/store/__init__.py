"""Saved games, for the terminal and the browser alike. Not part of the public API."""

from ecarte.store.coaching import Coaching as Coaching
from ecarte.store.database import POOL_SIZE as POOL_SIZE
from ecarte.store.database import default_path as default_path
from ecarte.store.errors import NoSuchGameError as NoSuchGameError
from ecarte.store.errors import StaleError as StaleError
from ecarte.store.errors import StoreError as StoreError
from ecarte.store.notices import MAX_NOTICE as MAX_NOTICE
from ecarte.store.notices import listen as listen
from ecarte.store.notices import publish as publish
from ecarte.store.saved import COMPUTER as COMPUTER
from ecarte.store.saved import FRIEND as FRIEND
from ecarte.store.saved import LOCAL as LOCAL
from ecarte.store.saved import Saved as Saved
from ecarte.store.saved import Summary as Summary
from ecarte.store.saved import pack_hash as pack_hash
from ecarte.store.store import Store as Store
from ecarte.store.tables import Tables as Tables
