"""Deals of self-play, turned into comparisons between two moves on the same cards."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ecarte.engine import features
from ecarte.engine import kernel as k
from ecarte.engine.compiler import compiled
from ecarte.engine.dice import below, deal_at_random, make_move, mix, uniform
from ecarte.engine.network import Network
from ecarte.engine.playout import Desk, play_out, sample, skip_to_choice, softmax, weigh_moves, whim
from ecarte.engine.portable import Row, portable
from ecarte.engine.stakes import chance_after, mix_of, need

RIVALS = 3
"""The most moves that the one played is compared with."""
MOST_DECISIONS = 64

_HOUSE_MIX, _CLASSIC_MIX = 4, 3


class Exploring(NamedTuple):
    reach: float
    """A rival whose score is this far behind is tried e times less often than a close one."""
    floor: float
    """How often even a hopeless rival is tried."""
    exchange_share: float
    """How many of the exchange's decisions are studied: it is the easier part."""
    tremble: float
    """How often a move is odd, so that the other seat learns to answer anything."""
    wild_deals: float
    """The share of deals in which one seat blunders often, and learns to go on from there."""


class Lessons(NamedTuple):
    """Decisions where a rival move led to another result. The first index is the network."""

    active: NDArray[np.int16]
    stakes: NDArray[np.float32]
    masks: NDArray[np.int64]
    """The outputs that speak for the move played, then for each rival."""
    gains: NDArray[np.float32]
    """How much more winning chance the move played got than each rival."""
    size: NDArray[np.int64]


def new_lessons(capacity: int) -> Lessons:
    shape = (2, capacity + MOST_DECISIONS)
    return Lessons(
        np.zeros((*shape, features.MOST_ACTIVE), np.int16),
        np.zeros((*shape, features.STAKES), np.float32),
        np.zeros((*shape, RIVALS + 1), np.int64),
        np.zeros((*shape, RIVALS), np.float32),
        np.zeros(2, np.int64),
    )


class Notes(NamedTuple):
    """Decisions of the deal in play that wait for its result."""

    states: NDArray[np.int64]
    moves: NDArray[np.int64]
    results: NDArray[np.float64]
    deal: NDArray[np.int64]
    branch: NDArray[np.int64]


def new_notes() -> Notes:
    return Notes(
        np.zeros((MOST_DECISIONS, k.FIELDS), np.int64),
        np.zeros((MOST_DECISIONS, RIVALS + 1), np.int64),
        np.zeros((MOST_DECISIONS, RIVALS + 1)),
        np.zeros(k.FIELDS, np.int64),
        np.zeros(k.FIELDS, np.int64),
    )


@portable
def _open_deal(s: Row, seed: int) -> None:
    """Mostly the two presets, within five points of the game; sometimes anything."""
    rules = below(8, seed, 10)
    if uniform(seed, 11) < 0.75:
        rules = _HOUSE_MIX if rules & 1 else _CLASSIC_MIX
    s[k.ONLY_KING_SCORES], s[k.MUST_TRUMP] = rules & 1, rules >> 1 & 1
    s[k.REFUSAL_DOUBLES_DEALER], s[k.TARGET], s[k.DEALER] = rules >> 2, 11, 0
    farthest = 5 if uniform(seed, 12) < 0.85 else 11
    s[k.SCORE], s[k.SCORE + 1] = 10 - below(farthest, seed, 13), 10 - below(farthest, seed, 14)
    deal_at_random(s, seed)


@portable
def _pick_rivals(desk: Desk, n: int, played: int, how: Exploring, seed: int, moves: Row) -> int:
    """Close calls get most of the effort: they are where the policy can still change."""
    moves[0], rivals, start = desk.moves[played], 0, below(n, seed, 0)
    floor = how.floor if n <= 6 else how.floor / 4
    for step in range(n):
        i = (start + step) % n
        closeness = np.exp(-abs(desk.scores[i] - desk.scores[played]) / how.reach)
        if i != played and rivals < RIVALS and uniform(seed, 1 + i) < closeness + floor:
            rivals += 1
            moves[rivals] = desk.moves[i]
    for i in range(rivals + 1, RIVALS + 1):
        moves[i] = k.NONE
    return rivals


@portable
def _write_lessons(
    notes: Notes, noted: int, end: Row, network: Network, desk: Desk, lessons: Lessons
) -> None:
    for note in range(noted):
        s, moves = notes.states[note], notes.moves[note]
        which = int(s[k.PHASE] == k.PLAYING)
        at, telling = lessons.size[which], False
        if at == lessons.gains.shape[1]:
            continue
        result = chance_after(end, network.table, s[k.TURN], 0, 0)
        for i in range(1, RIVALS + 1):
            gain = 0.0 if moves[i] == k.NONE else result - notes.results[note, i]
            lessons.gains[which, at, i - 1] = gain
            telling = telling or gain != 0
        if not telling:
            continue
        order = features.suit_order(s)
        for i in range(RIVALS + 1):
            lessons.masks[which, at, i] = features.outputs_for(s, order, max(moves[i], 0))
        n = features.encode(s, order, desk.rows)
        for i in range(features.MOST_ACTIVE):
            lessons.active[which, at, i] = desk.rows[i] if features.STAKES <= i < n else 0
        features.write_stakes(s, network.table, lessons.stakes[which, at])
        lessons.size[which] += 1


@portable
def _play_deal(
    seed: int, network: Network, how: Exploring, desk: Desk, notes: Notes, lessons: Lessons
) -> bool:
    """Returns whether both seats played their own game throughout."""
    s, branch, noted, step, faithful = notes.deal, notes.branch, 0, 20, True
    wild = below(2, seed, 15) if uniform(seed, 16) < how.wild_deals else k.NONE
    while skip_to_choice(s):
        step += 4
        seat, n = s[k.TURN], weigh_moves(s, network, desk)
        played = sample(desk.weights, n, whim(s))
        move = desk.moves[played]
        is_odd = uniform(seed, step) < (0.3 if seat == wild else how.tremble)
        softmax(desk.scores, n, 3.0, desk.weights)
        odd_move = desk.moves[sample(desk.weights, n, uniform(seed, step + 1))]

        # Facing a wild seat teaches nothing true about what its moves mean.
        wanted = s[k.PHASE] == k.PLAYING or uniform(seed, step + 3) < how.exchange_share
        if wanted and wild != 1 - seat and noted < MOST_DECISIONS:
            rivals = _pick_rivals(desk, n, played, how, mix(seed, step + 2), notes.moves[noted])
            for i in range(1, rivals + 1):
                k.copy(s, branch)
                make_move(branch, notes.moves[noted, i])
                play_out(branch, network, desk)
                notes.results[noted, i] = chance_after(branch, network.table, seat, 0, 0)
            if rivals:
                k.copy(s, notes.states[noted])
                noted += 1

        if is_odd and odd_move != move:
            if noted:  # These are judged by how the deal would have gone on.
                k.copy(s, branch)
                make_move(branch, move)
                play_out(branch, network, desk)
                _write_lessons(notes, noted, branch, network, desk, lessons)
            move, noted, faithful = odd_move, 0, False
        make_move(s, move)
    _write_lessons(notes, noted, s, network, desk, lessons)
    return faithful and wild == k.NONE


@compiled
def gather(
    seed: int,
    wanted: int,
    network: Network,
    how: Exploring,
    desk: Desk,
    notes: Notes,
    lessons: Lessons,
    endings: Row,
) -> int:
    """Play deals until one network has `wanted` lessons, and return how many it took."""
    s, deals = notes.deal, 0
    while max(lessons.size[0], lessons.size[1]) < wanted:
        deals += 1
        _open_deal(s, mix(seed, deals))
        if s[k.PHASE] == k.OVER:
            continue
        dealers, others = need(s, 0), need(s, 1)
        if _play_deal(mix(seed, deals), network, how, desk, notes, lessons):
            _count_ending(endings, s, dealers, others)
    return deals


@portable
def _count_ending(endings: Row, s: Row, dealers: int, others: int) -> None:
    king_turned = int(s[k.TURN_UP] & 7 == 0)
    gains = (dealers - need(s, 0)) * 4 + others - need(s, 1)
    endings[mix_of(s), dealers, others, king_turned, gains] += 1


@compiled
def count_endings(
    seed: int, deals: int, network: Network, desk: Desk, s: Row, endings: Row
) -> None:
    """Play deals with no exploring, only to see how they end."""
    for deal in range(deals):
        _open_deal(s, mix(seed, deal))
        if s[k.PHASE] != k.OVER:
            dealers, others = need(s, 0), need(s, 1)
            play_out(s, network, desk)
            _count_ending(endings, s, dealers, others)


@compiled
def spread(active: Row, stakes: Row, masks: Row, inputs: Row, contrasts: Row) -> None:
    """Write lessons out in full. A contrast turns outputs into a move's lead on a rival."""
    for i in range(len(inputs)):
        for j in range(features.INPUTS):
            inputs[i, j] = 0
        for j in range(features.MOST_ACTIVE):
            inputs[i, active[i, j]] = 1
        for j in range(features.STAKES):
            inputs[i, j] = stakes[i, j]
        for rival in range(RIVALS):
            for j in range(features.OUTPUTS):
                contrasts[i, rival, j] = (masks[i, 0] >> j & 1) - (masks[i, rival + 1] >> j & 1)
