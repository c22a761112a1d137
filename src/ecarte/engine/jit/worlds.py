"""Inference: the hidden cards, drawn to fit the deal and weighted by how the other played."""

from ecarte.engine import kernel as k
from ecarte.engine.bridge import Evidence
from ecarte.engine.jit.compiler import compiled
from ecarte.engine.jit.dice import mix, pick, uniform
from ecarte.engine.jit.playout import sample, softmax, weigh_moves
from ecarte.engine.network import Network, Scratch
from ecarte.engine.portable import Row, count, portable

# How an opponent who departs from the network is imagined: he still prefers good moves to bad
# ones, and any move at all remains possible.
_LOOSE_TEMPERATURE = 1.0
_ANYTHING = 0.05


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
def _likelihoods(s: Row, network: Network, doubt: float, scratch: Scratch) -> int:
    n = weigh_moves(s, network, scratch)
    softmax(scratch.scores, n, _LOOSE_TEMPERATURE, scratch.scores)
    for i in range(n):
        loose = (1 - _ANYTHING) * scratch.scores[i] + _ANYTHING / n
        scratch.weights[i] = (1 - doubt) * scratch.weights[i] + doubt * loose
    return n


@portable
def _draw_world(
    s: Row,
    seen: Evidence,
    network: Network,
    doubt: float,
    scratch: Scratch,
    seed: int,
    weight_floor: float,
) -> float:
    """Draw every card that he received, then replay the deal. Returns the world's weight.

    A light world would cost a whole replay and count for little. So one that falls below the floor
    is raised to it with the chance weight / floor, and otherwise dropped: the mean is unchanged.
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
            n, likelihood = _likelihoods(s, network, doubt, scratch), 0.0
            for i in range(n):
                thrown = scratch.moves[i] - k.DISCARD
                fits = scratch.moves[i] == move
                if size:
                    fits = count(thrown) == size and thrown & (shown | must_go) == must_go
                scratch.weights[i] *= fits
                likelihood += scratch.weights[i]
            move = scratch.moves[
                sample(scratch.weights, n, uniform(seed, 6 + 3 * step) * likelihood)
            ]
            weight *= likelihood
            if weight <= weight_floor * uniform(seed, 7 + 3 * step):
                return 0.0
            weight = max(weight, weight_floor)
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
    scratch: Scratch,
    seed: int,
    weight_floor: float,
    tries: int,
    worlds: Row,
    weights: Row,
) -> tuple[int, int]:
    """Fill `worlds` and `weights` as far as `tries` allow. Returns how many, and the tries used.

    `doubt` is how often he is taken to depart from the network.
    """
    n = tried = 0
    while n < len(weights) and tried < tries:
        weights[n] = _draw_world(
            worlds[n], seen, network, doubt, scratch, mix(seed, tried), weight_floor
        )
        n += weights[n] > 0
        tried += 1
    return n, tried
