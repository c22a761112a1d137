"""Bots by name. Each is imported only when it is asked for: some load NumPy or Numba."""

from collections.abc import Callable
from importlib import import_module
from operator import index
from typing import cast

from ecarte.bots.protocol import Bot
from ecarte.core import quote
from ecarte.dealing import fresh_seed
from ecarte.extras import can_search
from ecarte.texts import InputError, NamedError

NAMES = ("random", "novice", "book", "sampler", "expert", "master")
SEARCHERS = ("sampler", "master")
"""These need Numba."""


class BotNotFound(InputError):
    """A name stands for no bot, or for one that fails to load."""


def create(name: str, seed: int | None = None) -> Bot:
    """A built-in bot by its name, or your own as `package.module:Class`."""
    return find(name)(seed=fresh_seed() if seed is None else index(seed))


def find(name: str) -> Callable[..., Bot]:
    """The class that `name` stands for."""
    if name in SEARCHERS and not can_search():
        raise BotNotFound("no_numba")
    if name in NAMES:
        module = import_module(f"ecarte.bots.{name}")
        return cast(Callable[..., Bot], getattr(module, f"{name.title()}Bot"))
    module_name, _, class_name = name.partition(":")
    if not module_name or not class_name:
        raise BotNotFound("unknown_bot", name=quote(name), names=", ".join(NAMES))
    try:
        return cast(Callable[..., Bot], getattr(import_module(module_name), class_name))
    except Exception as error:  # Importing runs the user's code, which may raise anything.
        is_file = module_name.endswith(".py") or "/" in module_name
        missing = error.name if type(error) is ModuleNotFoundError else None
        if is_file and isinstance(error, ModuleNotFoundError | TypeError):
            raise BotNotFound("bot_is_a_file", name=quote(name)) from error
        if missing and f"{module_name}.".startswith(f"{missing}."):
            raise BotNotFound("bot_not_here", name=quote(name), module=missing) from error
        cause = error.text if isinstance(error, NamedError) else f"{type(error).__name__}: {error}"
        raise BotNotFound("bot_not_loaded", name=quote(name), cause=cause) from error
