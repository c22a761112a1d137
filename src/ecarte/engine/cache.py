"""Where compiled code is kept: with the user's caches, never in the package."""

import hashlib
import os
import sys
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path


@cache
def cache_folder() -> Path:
    """A folder for this very engine: Numba alone misses edits to the functions that one calls."""
    from importlib.metadata import version

    root = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("ecarte", appauthor=False)
    engine = Path(__file__).parent
    return Path(
        root, edition(engine, f"{sys.version} {version('numba')} {edition(engine / 'jit')}")
    )


@cache
def edition(folder: Path, salt: str = "") -> str:
    """A name that changes with any of the folder's modules."""
    sources = b"".join(path.read_bytes() for path in sorted(folder.glob("*.py")))
    return hashlib.sha256(salt.encode() + sources).hexdigest()[:16]
