from collections.abc import Sequence

from ecarte.bots.protocol import Bot
from ecarte.core import HOUSE, Game, Rules
from ecarte.dealing import declared, fresh_seed, seeded_dealer, seeded_pack


def play_game(players: Sequence[Bot], rules: Rules = HOUSE, seed: int | None = None) -> Game:
    """Play a whole game between two bots. The seed fixes the first dealer and every pack."""
    if len(players) != 2:
        raise ValueError(f"A game takes two players, not {len(players)}")
    for player in players:
        if isinstance(player, type) or not hasattr(player, "choose"):
            raise ValueError(
                f"Expected a bot, such as bots.create('book') or Class(seed=1), not {player!r}"
            )
    seed = fresh_seed() if seed is None else seed
    game = Game.new(rules, dealer=seeded_dealer(seed))
    while game.winner is None:
        if game.turn is None:
            game = declared(game.deal(seeded_pack(seed, len(game.deals))))
        else:
            game = game.apply(players[game.turn].choose(game.view(game.turn)))
    return game
