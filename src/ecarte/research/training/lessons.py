"""What a network learns from: decisions, each with how its move did against some rivals."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ecarte.engine import features
from ecarte.engine import kernel as k
from ecarte.engine.jit import Row, compiled, portable

RIVALS = 3
"""The most moves that the one played is compared with."""
CARDS = 32


class Lessons(NamedTuple):
    """Compact, as self-play writes them."""

    which: NDArray[np.int8]
    """The network that chose."""
    active: NDArray[np.int16]
    stakes: NDArray[np.float32]
    masks: NDArray[np.int64]
    """The outputs that speak for the move played, then for each rival."""
    gains: NDArray[np.float32]
    """For each rival, the winning chance that the move played gained on it, and lost."""
    hidden: NDArray[np.int64]
    """The cards that the other seat held, and those that he might have held."""
    size: NDArray[np.int64]


class Batch(NamedTuple):
    """Lessons written out in full."""

    inputs: NDArray[np.float32]
    contrasts: NDArray[np.float32]
    """These turn outputs into the move's lead on each rival."""
    gains: NDArray[np.float32]
    held: NDArray[np.float32]
    unseen: NDArray[np.float32]


def new_lessons(capacity: int) -> Lessons:
    return Lessons(
        np.zeros(capacity, np.int8),
        np.zeros((capacity, features.MOST_ACTIVE), np.int16),
        np.zeros((capacity, features.STAKES), np.float32),
        np.zeros((capacity, RIVALS + 1), np.int64),
        np.zeros((capacity, RIVALS, 2), np.float32),
        np.zeros((capacity, 2), np.int64),
        np.zeros(1, np.int64),
    )


@portable
def add_lesson(lessons: Lessons, s: Row, moves: Row, table: Row, rows: Row) -> None:
    """Keep the next lesson, whose gains are already written."""
    at, order, him = lessons.size[0], features.suit_order(s), 1 - s[k.TURN]
    lessons.which[at] = features.network_for(s)
    for i in range(features.STAKES, features.encode(s, order, rows)):
        lessons.active[at, i] = rows[i]
    features.write_stakes(s, table, lessons.stakes[at])
    for i in range(RIVALS + 1):
        lessons.masks[at, i] = features.outputs_for(s, order, max(moves[i], 0))
    unseen = (s[k.HAND + him] | s[k.THROWN + him] | s[k.STOCK]) & ~s[k.LACKS + him]
    lessons.hidden[at, 0] = features.canonical(s, order, s[k.HAND + him])
    lessons.hidden[at, 1] = features.canonical(s, order, unseen)
    lessons.size[0] += 1


class Backlog:
    """Lessons that wait until their network has enough for a batch."""

    def __init__(self) -> None:
        self._lessons = new_lessons(0)

    def add(self, more: Lessons, taught: tuple[int, ...]) -> None:
        """`taught` says, for each network that chose, which is to learn from it."""
        more = more._replace(which=np.array(taught, np.int8)[more.which])
        columns: list[Row] = list(more[:-1])
        pairs = zip(self._lessons[:-1], columns, strict=True)
        self._keep([np.concatenate([old, new[: more.size[0]]]) for old, new in pairs])

    def take(self, which: int, size: int) -> list[Batch]:
        """As many full batches as the network has."""
        lessons = self._lessons
        waiting = np.flatnonzero(lessons.which == which)
        taken = waiting[: len(waiting) // size * size]
        self._keep([np.delete(column, taken, axis=0) for column in lessons[:-1]])
        return [_batch_of(lessons, chosen) for chosen in taken.reshape(-1, size)]

    def _keep(self, columns: list[Row]) -> None:
        self._lessons = Lessons._make([*columns, np.array([len(columns[0])], np.int64)])


def _batch_of(lessons: Lessons, chosen: Row) -> Batch:
    batch = Batch(
        np.zeros((len(chosen), features.INPUTS), np.float32),
        np.empty((len(chosen), RIVALS, features.OUTPUTS), np.float32),
        lessons.gains[chosen],
        np.empty((len(chosen), CARDS), np.float32),
        np.empty((len(chosen), CARDS), np.float32),
    )
    _spread(lessons, chosen, batch)
    return batch


@compiled
def _spread(lessons: Lessons, chosen: Row, batch: Batch) -> None:
    for i in range(len(chosen)):
        at, masks = chosen[i], lessons.masks[chosen[i]]
        for j in range(features.MOST_ACTIVE):
            batch.inputs[i, lessons.active[at, j]] = 1
        for j in range(features.STAKES):
            batch.inputs[i, j] = lessons.stakes[at, j]
        for rival in range(RIVALS):
            for j in range(features.OUTPUTS):
                batch.contrasts[i, rival, j] = (masks[0] >> j & 1) - (masks[rival + 1] >> j & 1)
        for card in range(CARDS):
            batch.held[i, card] = lessons.hidden[at, 0] >> card & 1
            batch.unseen[i, card] = lessons.hidden[at, 1] >> card & 1
