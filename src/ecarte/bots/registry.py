"""Bots by name. Each is imported only when it is asked for: some load NumPy or Numba."""

from collections.abc import Callable
from importlib import import_module
from operator import index
from typing import cast

from ecarte.bots.protocol import Bot
from ecarte.core.cards import quote
from ecarte.dealing import fresh_seed

NAMES = ("random", "novice", "book", "sampler", "expert", "master")


def create(name: str, seed: int | None = None) -> Bot:
    """A built-in bot by its name, or your own as `package.module:Class`."""
    return find(name)(seed=fresh_seed() if seed is None else index(seed))


def find(name: str) -> Callable[..., Bot]:
    """The class that `name` stands for."""
    if name in NAMES:
        module = import_module(f"ecarte.bots.{name}")
        return cast(Callable[..., Bot], getattr(module, f"{name.title()}Bot"))
    module_name, _, class_name = name.partition(":")
    if not module_name or not class_name:
        raise ValueError(
            f"There is no bot called {quote(name)}: "
            f"choose {', '.join(NAMES)}, or give your own as package.module:Class"
        )
    try:
        return cast(Callable[..., Bot], getattr(import_module(module_name), class_name))
    except Exception as error:  # Importing runs the user's code, which may raise anything.
        is_file = module_name.endswith(".py") or "/" in module_name
        if is_file and isinstance(error, ModuleNotFoundError | TypeError):
            raise ValueError(
                f"Cannot load {quote(name)}: name the module as you would import it, "
                "with dots for slashes and without .py"
            ) from error
        raise ValueError(f"Cannot load {quote(name)}: {type(error).__name__}: {error}") from error
