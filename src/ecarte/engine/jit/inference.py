"""Inference: the hidden cards, drawn to fit the deal and weighted by how the other played."""

from ecarte.engine import kernel as k
from ecarte.engine.bridge import Evidence
from ecarte.engine.jit.compiler import compiled
from ecarte.engine.jit.dice import mix, pick, uniform
from ecarte.engine.jit.opponent import likelihoods
from ecarte.engine.jit.playout import sample
from ecarte.engine.network import Scratch
from ecarte.engine.portable import Row, count, portable
from ecarte.engine.search import Model
from ecarte.engine.styles import HABITS, NETWORK

_STEPS_PER_WORK = 10
"""A step by habit takes about so small a part of the network's time."""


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
def _draw_world(
    s: Row, seen: Evidence, model: Model, scratch: Scratch, seed: int, hand: int, least: float
) -> tuple[float, int]:
    """Draw every card that he received, unless his `hand` is given, then replay the deal.

    Returns the world's weight, or 0 as soon as that falls to `least`; and how many of his moves
    were weighed.
    """
    now, him, style = seen.now, 1 - seen.seat, s[k.STYLE]
    king = 1 << k.king_of_trumps(now) if now[k.ANNOUNCED] == him else 0
    shown, lacks = now[k.PLAYED + him] | king, now[k.LACKS + him] & now[k.STOCK]
    final = (hand if hand else fitting_hand(now, him, mix(seed, 0))) | shown
    received = final | pick(now[k.STOCK] & ~final, now[k.TAKEN + him], mix(seed, 1))

    changes = size = weighed = 0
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
    s[k.SEED], s[k.STYLE] = mix(seed, 4), style
    for step in range(len(seen.steps)):
        move, size, drawn = seen.steps[step, 0], seen.steps[step, 1], seen.steps[step, 2]
        if s[k.TURN] == him:
            if size:
                changes -= 1
                drawn = pick(to_come, size, mix(seed, 5 + 3 * step)) if changes else last_draw
                to_come &= ~drawn
            must_go = s[k.HAND + him] & lacks if size and not changes else 0
            n, likelihood = likelihoods(s, model, scratch), 0.0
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
            weight, weighed = weight * likelihood, weighed + (n > 1)
            if not weight > least:
                return 0.0, weighed
        if move < k.DISCARD:
            k.apply(s, move)
        else:
            k.exchange(s, size, move - k.DISCARD, drawn)
    return weight, weighed


@compiled
def draw_worlds(
    seen: Evidence,
    model: Model,
    scratch: Scratch,
    seed: int,
    weight_floor: float,
    work: int,
    hands: Row,
    worlds: Row,
    weights: Row,
) -> tuple[int, int]:
    """Fill `worlds` and `weights` as far as `work` allows, or with each style and each of `hands`.

    Returns how many, and the work done. A light world would cost whole playouts and count for
    little. So one below the floor is raised to it with the chance weight / floor, and otherwise
    dropped: the mean is unchanged.
    """
    n = tried = steps = 0
    styles, most_steps = len(model.priors), work * _STEPS_PER_WORK
    while n < len(weights) and (tried < len(weights) if len(hands) else steps < most_steps):
        luck = mix(seed, tried)
        if len(hands):
            style, hand = tried % styles, hands[tried // styles]
            scale = model.priors[style]
        else:
            style, hand = sample(model.tries, styles, uniform(luck, -1)), 0
            scale = model.priors[style] / model.tries[style]
        least = weight_floor * uniform(luck, -2) / scale
        tried, steps = tried + 1, steps + 1
        if least < 1:
            worlds[n, k.STYLE] = style
            weight, weighed = _draw_world(worlds[n], seen, model, scratch, luck, hand, least)
            steps += weighed * (_STEPS_PER_WORK if model.styles[style, HABITS] == NETWORK else 1)
            weights[n] = max(weight * scale, weight_floor)
            n += weight > 0
    return n, steps // _STEPS_PER_WORK + 1
