"""Positions to practise on: the answer is clear, and it is not the first that comes to mind."""

from __future__ import annotations

import random
from collections.abc import Iterator
from itertools import islice

from ecarte._dealing import derive_seed, fresh_seed, shuffled_pack
from ecarte.bots import create
from ecarte.coach._advice import Advice
from ecarte.coach._figures import THRESHOLDS
from ecarte.coach._kinds import DRILLS, kind_of
from ecarte.coach._positions import describe, position
from ecarte.coach._weighing import advise, check_available
from ecarte.core.actions import ANNOUNCE
from ecarte.core.cards import quote
from ecarte.core.game import Game
from ecarte.core.rules import HOUSE, Rules
from ecarte.core.view import View
from ecarte.engine import bridge, network

_GLANCE = 0.04
"""The effort that tells whether a position deserves a full look."""
_MOST_POSITIONS = 5000
_EQUAL = THRESHOLDS["inaccuracy"] / 3
_OBVIOUS = THRESHOLDS["mistake"]


def drill(kind: str, rules: Rules = HOUSE, *, seed: int | None = None) -> Advice:
    """A position from strong play with its answer. Ask with `.view`, and mark with `.choice`."""
    if kind not in DRILLS:
        raise ValueError(f"{quote(str(kind))} is not a drill: choose from {', '.join(DRILLS)}")
    check_available()
    rng = random.Random(derive_seed(fresh_seed() if seed is None else seed, "drill", kind))
    # If the books were always wrong, a choice between two would answer itself.
    against_book = kind not in ("stand", "refuse") or rng.random() < 0.5
    book = create("book", 0)
    views = (view for view in _turns(rules, rng) if kind_of(view) == kind)
    for view in islice(views, _MOST_POSITIONS):
        tempting = book.choose(view)
        moves, scores = network.scores(network.shipped(), bridge.state_of(view))
        if against_book and bridge.move_of(tempting) == moves[int(scores.argmax())]:
            continue
        # As it will be stored and asked again, so that the figures are then the same.
        view = position(**describe(view))
        glance = advise(view, tempting, effort=_GLANCE)
        loss = glance.choice(tempting).loss.value if against_book else glance.choices[1].loss.value
        if loss >= THRESHOLDS["inaccuracy"] and (against_book or loss < _OBVIOUS):
            advice = advise(view, tempting)
            trap = advice.choice(tempting).mark or not against_book
            if trap and is_clear(advice):
                return advice
    raise ValueError(f"No '{kind}' drill was found under these rules")


def is_clear(advice: Advice) -> bool:
    """Each choice is as good as the best or earns a mark, and at most half are right."""
    right = [choice for choice in advice.choices if choice.mark is None]
    return 2 * len(right) <= len(advice.choices) and all(c.loss.value < _EQUAL for c in right)


def _turns(rules: Rules, rng: random.Random) -> Iterator[View]:
    """Real choices from deals that `expert` plays with itself, from any score."""
    expert = create("expert", rng.getrandbits(63))
    while True:
        scores = rng.randrange(rules.target), rng.randrange(rules.target)
        game = Game.new(rules, 0, scores).deal(shuffled_pack(rng))
        while game.turn is not None:
            view = game.view(game.turn)
            if len(view.legal_actions) > 1 and ANNOUNCE not in view.legal_actions:
                yield view
            game = game.apply(expert.choose(view))
