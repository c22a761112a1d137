"""Grading every decision of a game, and knowing a review again."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ecarte.coach.advice import Advice, advice_from
from ecarte.coach.figures import Estimate
from ecarte.coach.graded import Decision, Review, chance_from
from ecarte.coach.weighing import advise, chance_now, check_effort
from ecarte.core.actions import Action
from ecarte.core.game import Game
from ecarte.core.view import View
from ecarte.engine import network
from ecarte.record import Record, dumps

_MOST_THREADS = 8


class Turn(NamedTuple):
    deal: int
    move: int
    view: View
    action: Action


def review(
    record: Record | Game,
    *,
    seed: int = 0,
    effort: float = 1.0,
    workers: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Review:
    """Grade each decision on what its seat knew, as far as the game goes.

    `progress(done, total)` counts decisions. The result does not depend on `workers`.
    """
    record = record if isinstance(record, Record) else Record(record)
    check_effort(effort)
    if workers is not None and workers < 1:
        raise ValueError(f"workers must be at least 1, not {workers}")
    turns, last = _replay(record.game)
    tell = progress or (lambda _done, _total: None)
    tell(0, len(turns))
    decisions = []
    # The search runs without the GIL, so threads fill the cores.
    pool = ThreadPoolExecutor(workers or min(os.cpu_count() or 1, _MOST_THREADS))
    try:
        verdicts = pool.map(lambda t: advise(t.view, t.action, seed=seed, effort=effort), turns)
        for turn, advice in zip(turns, verdicts, strict=True):
            decisions.append(_decision(record, turn, advice))
            tell(len(decisions), len(turns))
    finally:
        pool.shutdown(cancel_futures=True)
    first, second = (
        chance_from(last.rules, last.dealer, last.scores, seat)
        if last.turn is None
        else chance_now(last.view(seat), seed, effort)
        for seat in (0, 1)
    )
    return Review(record, tuple(decisions), (first, second))


def review_key(record: Record, seed: int = 0) -> str:
    """Names a review: it changes with the game, the seed, the weights and the coach's own code."""
    text = dumps(Record(record.game, record.players, hinted=record.hinted))
    return hashlib.sha256(f"{_edition()} {seed}\n{text}".encode()).hexdigest()


def review_from(record: Record, data: Mapping[str, Any]) -> Review:
    """The inverse of `Review.to_dict`."""
    turns, _ = _replay(record.game)
    decisions = tuple(
        _decision(record, turn, advice_from(turn.view, each["advice"]))
        for turn, each in zip(turns, data["decisions"], strict=True)
    )
    first, second = (Estimate(*account["end"]) for account in data["accounts"])
    return Review(record, decisions, (first, second))


def _decision(record: Record, turn: Turn, advice: Advice) -> Decision:
    hinted = (turn.deal - 1, turn.move) in record.hinted
    return Decision(turn.deal, turn.move, turn.action, advice, hinted)


def _replay(game: Game) -> tuple[list[Turn], Game]:
    """The turns with a choice, and the game as it stood at the end, before any resignation."""
    if not game.deals:
        return [], Game.new(game.rules, game.dealer, game.scores)
    turns, again = [], Game.new(game.rules, game.deals[0].dealer, game.deals[0].scores_before)
    for number, deal in enumerate(game.deals, 1):
        again = again.deal(deal.pack, partial=True)
        for index, move in enumerate(deal.moves):
            view, action = again.view(move.seat), Action(move.kind, move.cards)
            if len(view.legal_actions) > 1:
                turns.append(Turn(number, index, view, action))
            again = again.apply(action)
    return turns, again


@cache
def _edition() -> str:
    digest = hashlib.sha256()
    for path in _sources():
        digest.update(path.read_bytes())
    return digest.hexdigest()


def _sources() -> Iterator[Path]:
    yield network.SHIPPED
    for folder in Path(__file__).parent, network.SHIPPED.parent:
        yield from sorted(folder.glob("*.py"))
