"""Where compiled code is kept. The package's own folder may be read-only."""

import hashlib
import os
import re
import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path


@cache
def cache_folder() -> Path:
    """A folder for this very code: Numba alone misses edits to the functions that one calls."""
    digest = hashlib.sha256(f"{sys.version} {version('numba')} {__file__}".encode())
    for path in sorted(Path(__file__).parent.glob("*.py")):
        source = path.read_bytes()
        if path.name == "network.py" or re.search(rb"\n@(portable|intrinsic|compiled)", source):
            digest.update(source)
    root = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("ecarte", appauthor=False)
    return Path(root) / digest.hexdigest()[:16]
