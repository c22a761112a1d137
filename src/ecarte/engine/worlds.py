"""Inference: the hidden cards, drawn to fit the deal and weighted by how the other played."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ecarte.core.view import View
from ecarte.engine import bridge
from ecarte.engine import kernel as k
from ecarte.engine.compiler import compiled
from ecarte.engine.dice import mix, pick, uniform
from ecarte.engine.network import Network
from ecarte.engine.playout import Desk, sample, softmax, weigh_moves
from ecarte.engine.portable import Row, count, portable

# How an opponent who departs from the network is imagined: he still prefers good moves to bad
# ones, and any move at all remains possible.
_LOOSE_TEMPERATURE = 1.0
_ANYTHING = 0.05


class Evidence(NamedTuple):
    """What a seat knows, in the kernel's terms."""

    opening: NDArray[np.int64]
    steps: NDArray[np.int64]
    now: NDArray[np.int64]
    seat: int


def evidence_of(view: View) -> Evidence:
    return Evidence(
        np.array(bridge.opening_of(view), np.int64),
        np.array(bridge.steps_of(view), np.int64).reshape(-1, 3),
        np.array(bridge.state_of(view), np.int64),
        view.seat,
    )


@portable
def fitting_hand(now: Row, seat: int, seed: int) -> int:
    """Cards that the seat may still hold, given those it has played and shown that it lacks."""
    king = 1 << k.king_of_trumps(now)
    known = king & now[k.STOCK] if now[k.ANNOUNCED] == seat else 0
    possible = now[k.STOCK] & ~(now[k.LACKS + seat] | known)
    return known | pick(possible, 5 - count(now[k.PLAYED + seat] | known), seed)


@portable
def _ways(n: int, size: int) -> float:
    ways = 1.0
    for i in range(size):
        ways *= (n - i) / (i + 1)
    return ways


@portable
def _likelihoods(s: Row, network: Network, doubt: float, desk: Desk) -> int:
    n = weigh_moves(s, network, desk)
    softmax(desk.scores, n, _LOOSE_TEMPERATURE, desk.scores)
    for i in range(n):
        loose = (1 - _ANYTHING) * desk.scores[i] + _ANYTHING / n
        desk.weights[i] = (1 - doubt) * desk.weights[i] + doubt * loose
    return n


@portable
def _draw_world(
    s: Row, seen: Evidence, network: Network, doubt: float, desk: Desk, seed: int, bar: float
) -> float:
    """Draw every card that he received, then replay the deal. Returns the world's weight.

    A world whose weight falls below `bar` is dropped or raised to it, fairly, to save time.
    """
    now, him = seen.now, 1 - seen.seat
    king = 1 << k.king_of_trumps(now) if now[k.ANNOUNCED] == him else 0
    shown, lacks = now[k.PLAYED + him] | king, now[k.LACKS + him] & now[k.STOCK]
    final = fitting_hand(now, him, mix(seed, 0)) | shown
    received = final | pick(now[k.STOCK] & ~final, now[k.TAKEN + him], mix(seed, 1))

    changes = size = 0
    for i in range(len(seen.steps)):
        if seen.steps[i, 0] == k.DISCARD and seen.steps[i, 1]:
            changes, size = changes + 1, seen.steps[i, 1]
    last_draw = pick(final, size, mix(seed, 2))
    to_come = received & ~last_draw
    # The same cards could have come from any final hand among them: undo that preference.
    weight = 1 / _ways(count(to_come & ~(shown | lacks)), count(final & ~(shown | last_draw)))

    k.copy(seen.opening, s)
    s[k.HAND + him] = pick(to_come, 5, mix(seed, 3))
    to_come &= ~s[k.HAND + him]
    s[k.STOCK] &= ~s[k.HAND + him]
    s[k.SEED] = mix(seed, 4)
    for step in range(len(seen.steps)):
        move, size, drawn = seen.steps[step, 0], seen.steps[step, 1], seen.steps[step, 2]
        if s[k.TURN] == him:
            if size:
                changes -= 1
                drawn = pick(to_come, size, mix(seed, 5 + 3 * step)) if changes else last_draw
                to_come &= ~drawn
            must_go = s[k.HAND + him] & lacks if size and not changes else 0
            n, likelihood = _likelihoods(s, network, doubt, desk), 0.0
            for i in range(n):
                thrown = desk.moves[i] - k.DISCARD
                fits = desk.moves[i] == move
                if size:
                    fits = count(thrown) == size and thrown & (shown | must_go) == must_go
                desk.weights[i] *= fits
                likelihood += desk.weights[i]
            move = desk.moves[sample(desk.weights, n, uniform(seed, 6 + 3 * step) * likelihood)]
            weight *= likelihood
            if weight <= bar * uniform(seed, 7 + 3 * step):
                return 0.0
            weight = max(weight, bar)
        if move < k.DISCARD:
            k.apply(s, move)
        else:
            k.exchange(s, size, move - k.DISCARD, drawn)
    return weight


@compiled
def draw_worlds(
    seen: Evidence,
    network: Network,
    doubt: float,
    desk: Desk,
    seed: int,
    bar: float,
    tries: int,
    worlds: Row,
    weights: Row,
) -> tuple[int, int]:
    """Fill `worlds` and `weights` as far as `tries` allow. Returns how many, and the tries used.

    `doubt` is how often he is taken to depart from the network.
    """
    n = tried = 0
    while n < len(weights) and tried < tries:
        weights[n] = _draw_world(worlds[n], seen, network, doubt, desk, mix(seed, tried), bar)
        n += weights[n] > 0
        tried += 1
    return n, tried
