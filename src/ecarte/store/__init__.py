"""Saved games, for the terminal and the browser alike. Not part of the public API."""

from ecarte.store._errors import NoSuchGameError as NoSuchGameError
from ecarte.store._errors import StaleError as StaleError
from ecarte.store._errors import StoreError as StoreError
from ecarte.store._saved import COMPUTER as COMPUTER
from ecarte.store._saved import FRIEND as FRIEND
from ecarte.store._saved import LOCAL as LOCAL
from ecarte.store._saved import Saved as Saved
from ecarte.store._saved import Summary as Summary
from ecarte.store._store import Store as Store
