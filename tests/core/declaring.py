"""Random games under rule 20."""

import random
from dataclasses import replace

from ecarte import CLASSIC, HOUSE, Game, shuffled_pack
from ecarte.core import DECLARE

DECLARING = tuple(replace(rules, declare_turn_up=True) for rules in (HOUSE, CLASSIC))


def declaring_states(rules, seed, *, exchanging=0.5):
    """Like `random_states`, with a dealer who declares on turn, off it, at the end, or never."""
    rng = random.Random(seed)
    game = Game.new(rules, dealer=rng.randrange(2))
    yield game
    while game.winner is None:
        others = [action for action in game.legal_actions() if action != DECLARE]
        if game.turn is None:
            game = game.deal(shuffled_pack(rng))
        elif game.view(0).undeclared and rng.random() < (0.5 if game.phase == "declare" else 0.06):
            game = game.declare()
        elif game.phase in ("propose", "answer"):
            game = game.apply(others[rng.random() >= exchanging])
        else:
            game = game.apply(rng.choice(others))
        yield game
