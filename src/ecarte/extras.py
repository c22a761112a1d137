"""What to say when an optional library is missing."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wrap the imports of an extra's libraries."""
    try:
        yield
    except ModuleNotFoundError as error:
        # By path or URL, never by name alone: a package of that name on PyPI would not be ours.
        raise ModuleNotFoundError(
            f"This needs ecarte's '{extra}' extra ({error}). In a clone of ecarte, run "
            f'uv sync --inexact --extra {extra} or pip install ".[{extra}]"; '
            f'without one, pip install "ecarte[{extra}] @ git+<URL of the repository>"',
            name=error.name,
        ) from error
