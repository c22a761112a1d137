"""Where compiled code is kept. The package's own folder may be read-only."""

import hashlib
import os
import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path


@cache
def cache_folder() -> Path:
    """A folder for this very code: Numba alone misses edits to the functions that one calls."""
    digest = hashlib.sha256(f"{sys.version} {version('numba')} {__file__}".encode())
    package = Path(__file__).parent.parent
    for path in sorted([*package.glob("engine/**/*.py"), *package.glob("envs/_*.py")]):
        digest.update(path.read_bytes())
    root = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("ecarte", appauthor=False)
    return Path(root) / digest.hexdigest()[:16]
