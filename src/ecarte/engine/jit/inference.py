"""Inference: the hidden cards, drawn to fit the deal and weighted by how the other played."""

from ecarte.engine import kernel as k
from ecarte.engine.bridge import Evidence
from ecarte.engine.guessing import UNSEEN_KINDS, Found, Leanings
from ecarte.engine.jit.compiler import compiled
from ecarte.engine.jit.dice import mix, pick, uniform
from ecarte.engine.jit.opponent import likelihoods
from ecarte.engine.jit.playout import sample
from ecarte.engine.model import Model
from ecarte.engine.network import Scratch
from ecarte.engine.portable import Row, count, portable
from ecarte.engine.styles import HABITS, NETWORK

_STEPS_PER_WORK = 7
"""A step by habit takes about so small a part of the network's time."""


@portable
def fitting_hand(now: Row, seat: int, seed: int) -> int:
    """Cards that the seat may still hold, given those it has played and shown that it lacks."""
    king = 1 << k.king_of_trumps(now)
    known = king & now[k.STOCK] if now[k.ANNOUNCED] == seat else 0
    possible = now[k.STOCK] & ~(now[k.LACKS + seat] | known)
    return known | pick(possible, 5 - count(now[k.PLAYED + seat] | known), seed)


@portable
def _place_shown(leanings: Leanings, lots: Row, seed: int) -> float:
    """Put each card that he has shown in one of his lots. Returns the weight that this costs."""
    sizes, weight = leanings.sizes, 1.0
    for lot in range(len(lots)):
        lots[lot] = 0
    for kind in range(UNSEEN_KINDS, len(leanings.kinds)):
        places, total = 0, 0.0
        for lot in range(len(lots)):
            places += sizes[lot] - count(lots[lot])
            total += (sizes[lot] - count(lots[lot])) * leanings.cards[lot, kind]
        mark, chosen = uniform(seed, kind) * total, 0
        for lot in range(len(lots)):
            if mark >= 0 and sizes[lot] > count(lots[lot]):
                mark, chosen = (
                    mark - (sizes[lot] - count(lots[lot])) * leanings.cards[lot, kind],
                    lot,
                )
        lots[chosen] |= leanings.kinds[kind]
        weight *= total / places / leanings.cards[chosen, kind]
    return weight


@portable
def _fill(leanings: Leanings, lots: Row, lot: int, seed: int) -> float:
    """Make up a lot with unseen cards that he has not had. Returns the weight that this costs."""
    kinds, leaning, weight, left = leanings.kinds, leanings.cards[lot], 1.0, 0
    for kind in range(UNSEEN_KINDS):
        left |= kinds[kind]
    for earlier in range(lot):
        left &= ~lots[earlier]
    for place in range(count(lots[lot]), leanings.sizes[lot]):
        total = 0.0
        for kind in range(UNSEEN_KINDS):
            total += count(left & kinds[kind]) * leaning[kind]
        if total == 0:
            return 0.0
        mark, chosen, nth = uniform(seed, 8 * lot + place) * total, 0, 0
        for kind in range(UNSEEN_KINDS):
            if mark >= 0 and left & kinds[kind] and leaning[kind]:
                chosen, nth = kind, min(int(mark / leaning[kind]), count(left & kinds[kind]) - 1)
                mark -= count(left & kinds[kind]) * leaning[kind]
        cards = left & kinds[chosen]
        for _ in range(nth):
            cards &= cards - 1
        weight *= total / count(left) / leaning[chosen]
        left, lots[lot] = left ^ cards & -cards, lots[lot] | cards & -cards
    return weight


@portable
def _replay(
    s: Row,
    lots: Row,
    seen: Evidence,
    model: Model,
    leanings: Leanings,
    scratch: Scratch,
    weight: float,
    least: float,
) -> tuple[float, float, int]:
    """Deal him his lots as the deal goes on, and weigh his moves.

    Returns the weight, or 0 as soon as it falls to `least`; the lowest that it has been; and how
    many moves were weighed.
    """
    now, him, seed = seen.now, 1 - seen.seat, mix(s[k.SEED], -1)
    shown = now[k.PLAYED + him] | (1 << k.king_of_trumps(now) if now[k.ANNOUNCED] == him else 0)
    weight *= _fill(leanings, lots, 0, seed)
    lowest, lot, weighed = weight, 0, 0
    s[k.HAND + him] = lots[0]
    s[k.STOCK] &= ~lots[0]
    for step in range(len(seen.steps)):
        move, size, drawn = seen.steps[step, 0], seen.steps[step, 1], seen.steps[step, 2]
        if s[k.TURN] == him and weight > least:
            lot += size > 0
            is_last = size and lot == len(lots) - 1
            must_go = s[k.HAND + him] & now[k.LACKS + him] & ~shown if is_last else 0
            n, likelihood = likelihoods(s, model, scratch), 0.0
            for i in range(n):
                thrown = scratch.moves[i] - k.DISCARD
                fits = scratch.moves[i] == move
                if size:
                    fits = count(thrown) == size and thrown & (shown | must_go) == must_go
                scratch.weights[i] *= fits
                likelihood += scratch.weights[i]
            weight, weighed = weight * likelihood, weighed + (n > 1)
            lowest = min(lowest, weight)
            if size and weight > least:
                mark = uniform(seed, -1 - step) * likelihood
                move = scratch.moves[sample(scratch.weights, n, mark)]
                weight *= _fill(leanings, lots, lot, seed)
                lowest, drawn = min(lowest, weight), lots[lot]
        if not weight > least:
            break
        if move < k.DISCARD:
            k.apply(s, move)
        else:
            k.exchange(s, size, move - k.DISCARD, drawn)
    return weight if weight > least else 0.0, lowest, weighed


@compiled
def draw_worlds(
    seen: Evidence,
    model: Model,
    leanings: Leanings,
    scratch: Scratch,
    seed: int,
    weight_floor: float,
    work: int,
    hands: Row,
    found: Found,
) -> tuple[int, int]:
    """Fill `found` as far as `work` allows, or else with each style and each of `hands`.

    Returns how many, and the work done. A light world would cost a replay and playouts, and count
    for little. So one that falls below the floor goes on only with the chance weight / floor, and
    then counts so much the more: the mean is unchanged.
    """
    n = tried = steps = 0
    room, styles, most_steps = len(found.weights), len(model.priors), work * _STEPS_PER_WORK
    while n < room and (tried < room if len(hands) else steps < most_steps):
        s, lots, luck = found.states[n], found.lots[n], mix(seed, tried)
        weight = _place_shown(leanings, lots, luck)
        if len(hands):
            style = tried % styles
            lots[0] |= hands[tried // styles]
        else:
            style = sample(leanings.styles, styles, uniform(luck, 0))
            weight /= leanings.styles[style]
        k.copy(seen.opening, s)
        s[k.SEED], s[k.STYLE] = mix(luck, 1), style
        weight, least = weight * model.priors[style], weight_floor * uniform(luck, 2)
        weight, lowest, weighed = _replay(s, lots, seen, model, leanings, scratch, weight, least)
        if weight:
            found.likelihoods[n], found.weights[n] = weight, weight * max(1, weight_floor / lowest)
            n += 1
        steps += 2 + weighed * (_STEPS_PER_WORK if model.styles[style, HABITS] == NETWORK else 1)
        tried += 1
    return n, steps // _STEPS_PER_WORK + 1
