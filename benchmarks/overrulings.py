"""What `master` gains over `expert` against bots that play unlike the network.

Whole games would need days to show so small a gap. But `master` differs from `expert` only where
search overrules the network, so each overruling is judged: both moves are played out by `expert`
against the real opponent, on hidden cards with which that opponent really does what he did.
The network's idea of him plays no part. Figures are points of winning chance a deal.
"""

import argparse
import random
from collections.abc import Iterator
from functools import partial

from _deals import in_points, over_deals

from ecarte import Action, Card, Game, Rank, Rules, bots
from ecarte.bots._leaks import trial_deal
from ecarte.engine import bridge, network
from ecarte.engine.stakes import chance_after

TRIES = 1500
ENOUGH = 60


def lookalikes(game: Game, seat: int, opponent: bots.Bot, rng: random.Random) -> Iterator[Game]:
    """The game itself, then others that the seat cannot tell from it, by rejection sampling."""
    yield game
    deal = game.deals[-1]
    his_moves = [move for move in deal.moves if move.seat != seat]
    mine = {deal.turn_up, *deal.dealt[seat]}
    mine.update(card for move in deal.moves if move.seat == seat for card in move.drawn)
    his = {*deal.dealt[1 - seat], *(card for move in his_moves for card in move.drawn)}
    shown = {move.cards[0] for move in his_moves if move.kind == "play"}
    if any(move.kind == "announce" for move in his_moves):
        shown.add(Card(Rank.KING, deal.turn_up.suit))
    unseen = [card for card in deal.pack if card not in mine | shown]
    his_places = [place for place, card in enumerate(deal.pack) if card in his]
    other_places = [place for place, card in enumerate(deal.pack) if card not in mine | his]
    start = Game.new(game.rules, deal.dealer, deal.scores_before)

    for _ in range(TRIES):
        rng.shuffle(unseen)
        rng.shuffle(his_places)
        pack = list(deal.pack)
        for place, card in zip(his_places + other_places, [*shown, *unseen], strict=True):
            pack[place] = card
        twin = start.deal(pack)
        for move in deal.moves:
            action = Action(move.kind, move.cards)
            if move.seat != seat:
                made = opponent.choose(twin.view(move.seat))
                if made != action and not (move.exchanged and len(made.cards) == move.exchanged):
                    break
                action = made
            twin = twin.apply(action)
        else:
            yield twin


def chance(game: Game, seat: int, opponent: str, seed: int) -> float:
    players = {seat: bots.create("expert", seed), 1 - seat: bots.create(opponent, seed + 1)}
    while game.turn is not None:
        game = game.apply(players[game.turn].choose(game.view(game.turn)))
    if game.winner is not None:
        return float(game.winner == seat)
    due = bridge.new_state(game.rules, game.dealer, game.scores)
    return chance_after(due, network.shipped().table, seat, 0, 0)


def measure(name: str, rules: Rules, seed: int) -> float:
    game, seat = trial_deal(rules, seed)
    rng, gain = random.Random(seed), 0.0
    opponent = bots.create(name, rng.getrandbits(63))
    # With one seed, `master` starts from the very move that `expert` makes.
    master, expert = bots.create("master", seed), bots.create("expert", seed)
    while game.turn is not None:
        view = game.view(game.turn)
        action = (master if game.turn == seat else opponent).choose(view)
        if game.turn == seat and action != (usual := expert.choose(view)):
            gaps = []
            for twin in lookalikes(game, seat, opponent, rng):
                luck = rng.getrandbits(62)
                after = [chance(twin.apply(each), seat, name, luck) for each in (action, usual)]
                gaps.append(after[0] - after[1])
                if len(gaps) == ENOUGH:
                    break
            gain += sum(gaps) / len(gaps)
        game = game.apply(action)
    return gain


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponents", nargs="*", default=["random", "book", "sampler"])
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    for name in options.opponents:
        for rules in map(Rules.parse, ("house", "classic")):
            gains = over_deals(partial(measure, name, rules), options.deals, options.workers)
            print(f"against {name}, {rules}: {in_points(gains)}", flush=True)


if __name__ == "__main__":
    main()
