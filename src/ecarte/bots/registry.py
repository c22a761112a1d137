"""Bots by name. Each is imported only when it is asked for: some load NumPy or Numba."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from functools import partial
from importlib import import_module
from operator import index
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from ecarte.bots.names import BotNotFound, is_weights, parse
from ecarte.bots.protocol import Bot
from ecarte.core import quote
from ecarte.dealing import fresh_seed
from ecarte.extras import can_search
from ecarte.texts import NamedError

if TYPE_CHECKING:
    from ecarte.bots.expert import ExpertBot
    from ecarte.bots.policy import PolicyBot
    from ecarte.engine import Network
    from ecarte.policies import Policy

NAMES = ("random", "novice", "book", "sampler", "expert", "master")
SEARCHERS = ("sampler", "master")
"""These need Numba."""
_ARGUMENTS = {"sampler": "worlds", "expert": "weights", "master": "weights"}

Maker = Callable[..., Bot]
"""Builds a bot for one game, given `seed=`."""


def create(name: str | Maker | Policy, seed: int | None = None) -> Bot:
    """A bot from its name, its class or a policy."""
    return find(name)(seed=fresh_seed() if seed is None else index(seed))


def find(name: str | Maker | Policy) -> Maker:
    """What builds that bot. Weights and policies are loaded here, once for all that it builds."""
    if not isinstance(name, str):
        if not callable(name):
            raise BotNotFound("not_a_bot_class", type=type(name).__name__)
        return _maker(name, {})
    head, arguments = parse(name)
    if is_weights(head):
        head, arguments = "expert", {"weights": head} | arguments
    if head in NAMES:
        return _built_in(head, arguments)
    module_name, _, class_name = head.partition(":")
    if not module_name or not class_name:
        raise BotNotFound("unknown_bot", name=quote(head), names=", ".join(NAMES))
    try:
        return _maker(getattr(import_module(module_name), class_name), arguments)
    except Exception as error:  # This runs the user's code, which may raise anything.
        is_file = module_name.endswith(".py") or "/" in module_name
        missing = error.name if type(error) is ModuleNotFoundError else None
        if is_file and isinstance(error, ModuleNotFoundError | TypeError):
            raise BotNotFound("bot_is_a_file", name=quote(name)) from error
        if missing and f"{module_name}.".startswith(f"{missing}."):
            raise BotNotFound("bot_not_here", name=quote(name), module=missing) from error
        cause = error.text if isinstance(error, NamedError) else f"{type(error).__name__}: {error}"
        raise BotNotFound("bot_not_loaded", name=quote(name), cause=cause) from error


def with_probabilities(name: str | Maker | Policy) -> ExpertBot | PolicyBot:
    """That bot, if it can say how often it takes each action."""
    from ecarte.bots.expert import ExpertBot
    from ecarte.bots.policy import PolicyBot
    from ecarte.policies import uniform

    bot = create(uniform if name == "random" else name, 0)
    if type(bot) is ExpertBot or isinstance(bot, PolicyBot):  # `master` overrules its network.
        return bot
    raise BotNotFound("not_a_policy", name=quote(name if isinstance(name, str) else repr(name)))


def policy_of(name: str | Maker | Policy) -> Network | Policy:
    """A bot's probabilities for a batch: a policy, or the weights of an `expert`."""
    from ecarte.bots.policy import PolicyBot

    if callable(name) and not isinstance(name, type):
        return cast("Policy", name)  # Whatever its signature: nothing else would do here.
    bot = with_probabilities(name)
    return bot.policy if isinstance(bot, PolicyBot) else bot.weights


def _built_in(name: str, arguments: dict[str, Any]) -> Maker:
    if name in SEARCHERS and not can_search():
        raise BotNotFound("no_numba")
    for key in arguments.keys() - {_ARGUMENTS.get(name)}:
        takes = _ARGUMENTS.get(name, "none")
        raise BotNotFound("bot_argument", name=name, argument=quote(key), takes=takes)
    if "weights" in arguments:
        from ecarte.engine import network

        arguments["weights"] = network.load(Path(str(arguments["weights"])).expanduser())
    kind: Maker = getattr(import_module(f"ecarte.bots.{name}"), f"{name.title()}Bot")
    if not arguments:
        return kind
    kind(seed=0, **arguments)  # Let it refuse a value now, before any game.
    return partial(kind, **arguments)


def _maker(target: Any, arguments: dict[str, Any]) -> Maker:
    """A bot's class is built for each game, a policy's class once, and a policy never."""
    if not callable(target):
        raise BotNotFound("not_a_bot_class", type=type(target).__name__)
    if isinstance(target, type):
        if "__call__" in dir(target) and not hasattr(target, "choose"):
            return _playing(target(**arguments))
    elif _is_policy(target):
        inspect.signature(target).bind(None, None, **arguments)
        return _playing(partial(target, **arguments) if arguments else target)
    if not arguments:
        return cast(Maker, target)
    inspect.signature(target).bind(seed=0, **arguments)
    return partial(target, **arguments)


def _is_policy(function: Any) -> bool:
    """What builds a bot takes a seed. A policy needs its arrays instead."""
    parameters = inspect.signature(function).parameters
    if not inspect.isroutine(function) and all("VAR" in p.kind.name for p in parameters.values()):
        return not isinstance(function, partial)  # A network's module, which passes everything on.
    needed = [n for n, p in parameters.items() if p.default is p.empty and "VAR" not in p.kind.name]
    return "seed" not in needed and len(needed) > ("seed" in parameters)


def _playing(policy: Policy) -> Maker:
    from ecarte.bots.policy import PolicyBot

    return partial(PolicyBot, policy=policy)
