"""Where to look for the hidden cards.

After several exchanges hardly one deal in a million fits his play. So guesses lean towards what
has fitted so far: his style, and which kinds of card came to him in which lot. Each world's
weight undoes the leaning, which thus changes how soon worlds are found and not what they show.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ecarte.engine import kernel as k
from ecarte.engine.bridge import Evidence
from ecarte.engine.styles import Opponent

if TYPE_CHECKING:
    from numpy.typing import NDArray

UNSEEN_KINDS = 8

_OPEN_TO_CARDS, _OPEN_TO_STYLES = 0.1, 0.3
"""The share of each leaning that stays as it began, so that no world gets a huge weight."""
_BY_HABIT = 5
"""Guesses at a style with fixed habits are cheap, and fewer fit: it gets so many times as many."""
_FIRST_WORLDS = 4.0
"""The leanings begin as if so many worlds had borne them out."""
_MEMORY = 0.5
"""What is kept at each draw of the weights' past spread, which new leanings outdate."""


class Leanings(NamedTuple):
    """A lot is his first five cards, or those of one draw."""

    styles: NDArray[np.float64]
    sizes: NDArray[np.int64]
    """Of the lots."""
    kinds: NDArray[np.int64]
    """Masks: of the unseen cards, and then one for each card that he has shown."""
    cards: NDArray[np.float64]
    """By lot and kind, for one card of that kind."""


class Found(NamedTuple):
    """Worlds as compiled code writes them."""

    states: NDArray[np.int64]
    lots: NDArray[np.int64]
    likelihoods: NDArray[np.float64]
    weights: NDArray[np.float64]
    """The same, but raised for a light world that stands for others which were dropped."""


class Guesser:
    def __init__(self, seen: Evidence, opponent: Opponent) -> None:
        now, him = seen.now.tolist(), 1 - seen.seat
        trumps, lacks = k.suit_of(now[k.TURN_UP]), now[k.LACKS + him]
        known = now[k.STOCK] & 1 << k.king_of_trumps(now) if now[k.ANNOUNCED] == him else 0
        unseen, shown = now[k.STOCK] & ~known, now[k.PLAYED + him] | known
        ranks = k.KINGS, k.KINGS * 0b110, k.KINGS * 0b11111000
        groups = trumps, *(rank & ~trumps for rank in ranks)
        kinds = [unseen & group & side for side in (lacks, ~lacks) for group in groups]
        kinds += [1 << card for card in range(32) if shown >> card & 1]
        sizes = [5, *(size for move, size, _ in seen.steps.tolist() if move == k.DISCARD and size)]

        self._even = np.full((len(sizes), len(kinds)), 1 / sum(sizes))
        self._even[:, :UNSEEN_KINDS] = 1 / unseen.bit_count() if unseen else 0.0
        self._even[-1, : UNSEEN_KINDS // 2] = 0.0  # What he drew last, he still has.
        self._counts, self._worlds = _FIRST_WORLDS * self._even, _FIRST_WORLDS
        styles = np.array([p**0.5 * (_BY_HABIT if s.habits else 1) for s, p in opponent.items()])
        self._styles, self._spread, self._recent = styles / styles.sum(), 0 * styles, 0.0
        lots, masks = np.array(sizes, np.int64), np.array(kinds, np.int64)
        self._places = np.maximum(np.outer(lots, np.bitwise_count(masks)), 1)
        self.leanings = Leanings(_shares(self._styles), lots, masks, self._even.copy())
        self.weight_floor = 0.0

    def room_for(self, worlds: int) -> Found:
        lots = np.zeros((worlds, len(self.leanings.sizes)), np.int64)
        return Found(np.zeros((worlds, k.FIELDS), np.int64), lots, *np.ones((2, worlds)))

    def learn(self, found: Found) -> None:
        styles, _, kinds, cards = self.leanings
        # They count for as many as would, with equal weights, tell as much.
        worth = found.weights * found.weights.sum() / (found.weights @ found.weights)
        counts = np.bitwise_count(found.lots[:, :, None] & kinds).reshape(len(worth), -1)
        self._counts += (worth @ counts).reshape(cards.shape) / self._places
        self._worlds += worth.sum()
        learnt = self._counts / self._worlds
        cards[:] = _coarse((1 - _OPEN_TO_CARDS) * learnt + _OPEN_TO_CARDS * self._even)

        # Of each style, as it would be if that style got every guess.
        spread = np.bincount(found.states[:, k.STYLE], worth * found.likelihoods, len(styles))
        self._spread = _MEMORY * self._spread + spread * styles
        self._recent = _MEMORY * self._recent + worth.sum()
        best = np.sqrt(self._spread)
        styles[:] = _shares(
            (1 - _OPEN_TO_STYLES) * best / best.sum() + _OPEN_TO_STYLES * self._styles
        )
        # Half the weight of a typical world that counts.
        self.weight_floor = float(_coarse((self._spread / styles).sum() / self._recent / 2))


def _coarse(figures: NDArray[np.float64]) -> NDArray[np.float64]:
    """To five bits, or one machine's rounding would lead it to other worlds than the next."""
    digits, powers = np.frexp(figures)
    return np.asarray(np.ldexp(np.round(32 * digits) / 32, powers))


def _shares(figures: NDArray[np.float64]) -> NDArray[np.float64]:
    return _coarse(figures) / float(_coarse(figures).sum())
