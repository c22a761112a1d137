"""Saved games, for the terminal and the browser alike. Not part of the public API."""

from ecarte.store._coaching import Coaching as Coaching
from ecarte.store._database import POOL_SIZE as POOL_SIZE
from ecarte.store._database import default_path as default_path
from ecarte.store._errors import NoSuchGameError as NoSuchGameError
from ecarte.store._errors import StaleError as StaleError
from ecarte.store._errors import StoreError as StoreError
from ecarte.store._notices import MAX_NOTICE as MAX_NOTICE
from ecarte.store._notices import listen as listen
from ecarte.store._notices import publish as publish
from ecarte.store._saved import COMPUTER as COMPUTER
from ecarte.store._saved import FRIEND as FRIEND
from ecarte.store._saved import LOCAL as LOCAL
from ecarte.store._saved import Saved as Saved
from ecarte.store._saved import Summary as Summary
from ecarte.store._saved import pack_hash as pack_hash
from ecarte.store._store import Store as Store
from ecarte.store._tables import Tables as Tables
