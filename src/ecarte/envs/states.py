"""The kernel's states as a policy meets them: `ecarte.policies` again, in compiled code."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ecarte.engine import kernel as k
from ecarte.engine.jit import Row, below, compiled, count, first, portable
from ecarte.policies import ACTION_COUNT, FIRST_DISCARD, FIRST_WORD, LAYOUT, OBSERVATION_SIZE, START

_ANNOUNCE = FIRST_WORD + 4

_HAND, _PLACES, _TURN_UP = START["hand"], START["places"], START["turn_up"]
_TRUMPS, _LEAD, _PLAYED = START["trumps"], START["lead"], START["played"]
_TRICKS, _DISCARDED, _LAST_EXCHANGE = START["tricks"], START["discarded"], START["last_exchange"]
_TAKEN, _STOCK, _PHASE = START["taken"], START["stock"], START["phase"]
_CLOSED_BY, _TURN, _DEALER = START["closed_by"], START["turn"], START["dealer"]
_DOUBLED, _KING, _NEEDED, _RULES = START["doubled"], START["king"], START["needed"], START["rules"]
_TAKEN_WIDTH, _NEEDED_WIDTH = LAYOUT["taken"][1], LAYOUT["needed"][1]

# Bit n of an entry: whether the discard with places n has at most that many cards.
_AT_MOST = tuple(sum(1 << n for n in range(32) if n.bit_count() <= size) for size in range(6))


@portable
def _legal(s: Row) -> tuple[int, int]:
    """The legal action numbers as two masks: one counted from `_base`, one from FIRST_WORD."""
    phase = s[k.PHASE]
    if phase == k.PLAYING:
        return k.legal_cards(s), 0b10000 if k.may_announce(s, s[k.TURN]) else 0
    if phase == k.DISCARDING:
        return _AT_MOST[min(s[k.STOCK_SIZE], 5)] & ~k.least_discard(s), 0
    return 0, 0b11 if phase == k.PROPOSING else 0b1100


@portable
def _base(s: Row) -> int:
    return FIRST_DISCARD if s[k.PHASE] == k.DISCARDING else 0


@portable
def is_legal(s: Row, number: int) -> bool:
    cards, words = _legal(s)
    if FIRST_WORD <= number <= _ANNOUNCE:
        return bool(words >> (number - FIRST_WORD) & 1)
    return bool(_base(s) <= number < _base(s) + 32 and cards >> (number - _base(s)) & 1)


@portable
def only_number(s: Row) -> int:
    """The card that the seat must play, or NONE if it has a choice."""
    cards, words = _legal(s)
    return first(cards) if s[k.PHASE] == k.PLAYING and count(cards) == 1 and not words else k.NONE


@portable
def random_number(s: Row, seed: int, step: int) -> int:
    """One of the legal action numbers, each as likely."""
    cards, words = _legal(s)
    choices = cards | words << 32
    for _ in range(below(count(choices), seed, step)):
        choices &= choices - 1
    choice = first(choices)
    return _base(s) + choice if choice < 32 else FIRST_WORD + choice - 32


@portable
def move_of(s: Row, number: int) -> int:
    if number < FIRST_DISCARD:
        return number
    if number >= FIRST_WORD:
        return k.ANNOUNCE if number == _ANNOUNCE else k.PROPOSE + number - FIRST_WORD
    hand, thrown = s[k.HAND + s[k.TURN]], 0
    for place in range(5):
        thrown |= (hand & -hand) * (number >> place & 1)
        hand &= hand - 1
    return k.DISCARD + thrown


@portable
def _clear(row: Row, size: int) -> None:
    for place in range(size):
        row[place] = 0


@portable
def _mark_each(row: Row, start: int, bits: int) -> None:
    while bits:
        row[start + first(bits)] = 1
        bits &= bits - 1


@portable
def write_observation(s: Row, plays: int, row: Row) -> None:
    """For the seat to act. `plays` has the deal's cards in order, five bits each."""
    _clear(row, OBSERVATION_SIZE)
    me, phase = s[k.TURN], s[k.PHASE]
    hand = s[k.HAND + me]
    for place in range(count(hand)):
        card = first(hand)
        hand &= hand - 1
        row[_HAND + card] = 1
        row[_PLACES + 12 * place + (card >> 3)] = row[_PLACES + 12 * place + 4 + (card & 7)] = 1
    row[_TURN_UP + s[k.TURN_UP]] = row[_TRUMPS + (s[k.TURN_UP] >> 3)] = 1
    row[_STOCK + s[k.STOCK_SIZE]] = row[_PHASE + phase] = 1
    row[_TURN] = row[_DEALER + (s[k.DEALER] ^ me)] = 1
    _mark_each(row, _DISCARDED, s[k.THROWN + me])
    played = count(s[k.PLAYED] | s[k.PLAYED + 1])
    for n in range(played):
        card = plays >> 5 * n & 31
        side = s[k.PLAYED + 1 - me] >> card & 1
        row[_PLAYED + 32 * (5 * side + n // 2) + card] = 1
        if n and not n & 1:  # Whoever leads won the trick before.
            row[_TRICKS + 5 * side + n // 2 - 1] = 1
    if played and not played & 1:
        row[_TRICKS + played // 2 - 1] = 1

    for side in range(2):
        seat = side ^ me
        row[_TAKEN + _TAKEN_WIDTH * side + s[k.TAKEN + seat]] = 1
        yet_to_discard = phase == k.DISCARDING and (side == 0 or seat == s[k.DEALER])
        row[_LAST_EXCHANGE + 6 * side + s[k.LAST_TAKEN + seat]] = s[k.EXCHANGES] > yet_to_discard
        row[_NEEDED + _NEEDED_WIDTH * side + s[k.TARGET] - s[k.SCORE + seat]] = 1
        row[_DOUBLED + side] = s[k.DOUBLED] == seat
        row[_KING + side] = s[k.ANNOUNCED] == seat

    if s[k.LEAD] != k.NONE:
        row[_LEAD + s[k.LEAD]] = 1
    row[_CLOSED_BY + s[k.REFUSED]] = phase == k.PLAYING and s[k.STOCK_SIZE] > 0
    row[_RULES], row[_RULES + 1] = s[k.ONLY_KING_SCORES], s[k.MUST_TRUMP]
    row[_RULES + 2] = 1 - s[k.REFUSAL_DOUBLES_DEALER]


@portable
def write_mask(s: Row, row: Row) -> None:
    _clear(row, ACTION_COUNT)
    cards, words = _legal(s)
    _mark_each(row, _base(s), cards)
    _mark_each(row, FIRST_WORD, words)


@compiled
def _observe_all(states: Row, plays: Row, observations: Row, masks: Row) -> None:
    for n in range(len(states)):
        write_observation(states[n], plays[n], observations[n])
        write_mask(states[n], masks[n])


def observe(
    states: NDArray[np.int64], plays: ArrayLike = ()
) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
    """The observation and the mask of the seat to act in each state.

    A state does not hold the order of the cards played so far in its deal, so `plays` lists them:
    in one row for all states, or in a row for each. Whatever pads a row is ignored.
    """
    cards = np.asarray(plays, np.int64) & 31
    packed = np.zeros(len(states), np.int64)
    packed += (cards << 5 * np.arange(cards.shape[-1])).sum(axis=-1)
    observations = np.empty((len(states), OBSERVATION_SIZE), np.int8)
    masks = np.empty((len(states), ACTION_COUNT), np.int8)
    _observe_all(np.ascontiguousarray(states), packed, observations, masks)
    return observations, masks
