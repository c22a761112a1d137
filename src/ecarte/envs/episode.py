"""How an episode starts, when it ends and what it pays."""

import random

from ecarte.core import Action, Game, Rules
from ecarte.dealing import declared, shuffled_pack

MOST_POINTS = 4
"""In one deal (rule 18)."""


def as_rules(rules: Rules | str) -> Rules:
    if not isinstance(rules, Rules | str):
        raise ValueError(f"Expected Rules or their text, such as 'classic', not {rules!r}")
    return rules if isinstance(rules, Rules) else Rules.parse(rules)


def new_episode(rules: Rules, rng: random.Random | None) -> Game:
    while True:  # A game to 1 can end on the turn-up, but an episode needs a decision.
        dealer = (rng or random.SystemRandom()).randrange(2)
        game = declared(Game.new(rules, dealer).deal(shuffled_pack(rng)))
        if game.turn is not None:
            return game


def after(game: Game, action: Action, one_deal: bool, rng: random.Random | None) -> Game:
    """The episode after an action, with the next deal dealt if one is due."""
    game = game.apply(action)
    if game.phase == "deal" and not one_deal:
        return declared(game.deal(shuffled_pack(rng)))
    return game


def has_ended(game: Game, one_deal: bool) -> bool:
    return game.phase == "over" or (one_deal and game.phase == "deal" and bool(game.deals))


def returns(game: Game, one_deal: bool) -> tuple[float, float]:
    """Each seat's: 1 or -1 for a game; for one deal, its points less the other's."""
    if not has_ended(game, one_deal):
        return 0.0, 0.0
    if one_deal:
        lead = sum(-award.points if award.seat else award.points for award in game.deals[-1].awards)
    else:
        lead = -1 if game.winner else 1
    return float(lead), float(-lead)
