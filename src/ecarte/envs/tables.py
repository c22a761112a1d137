"""The compiled loops of the batch environment. Each table is a row: a kernel state, then more."""

from ecarte.engine import jit
from ecarte.engine import kernel as k
from ecarte.engine.jit import Row, compiled, count, mix, portable
from ecarte.envs.states import is_legal, move_of, random_number, write_mask, write_observation
from ecarte.policies import FIRST_DISCARD

STREAM = k.FIELDS  # The seed of this table's shuffles,
SHUFFLES = STREAM + 1  # and how many it has had.
PLAYS = SHUFFLES + 1  # The deal's cards in the order played, five bits each.
FIELDS = PLAYS + 1


@portable
def _shuffle(s: Row) -> int:
    s[SHUFFLES] += 1
    return mix(s[STREAM], s[SHUFFLES])


@portable
def _new_episode(s: Row) -> None:
    while True:  # A game to 1 can end on the turn-up, but an episode needs a decision.
        s[k.SCORE] = s[k.SCORE + 1] = s[PLAYS] = 0
        s[k.DEALER] = _shuffle(s) & 1
        jit.deal_at_random(s, _shuffle(s))
        if s[k.PHASE] != k.OVER:
            return


@portable
def _act(s: Row, number: int) -> None:
    if number < FIRST_DISCARD:
        s[PLAYS] |= number << 5 * count(s[k.PLAYED] | s[k.PLAYED + 1])
    jit.make_move(s, move_of(s, number))


@compiled
def start(tables: Row, seed: int) -> None:
    for table in range(len(tables)):
        tables[table, STREAM], tables[table, SHUFFLES] = mix(seed, table), 0
        _new_episode(tables[table])


@compiled
def step(tables: Row, numbers: Row, one_deal: bool, rewards: Row, done: Row) -> int:
    """Act at every table; or change nothing, and return the first table with an illegal action."""
    for table in range(len(tables)):
        if not is_legal(tables[table], numbers[table]):
            return table
    for table in range(len(tables)):
        s = tables[table]
        _act(s, numbers[table])
        if s[k.PHASE] == k.DEAL_DUE and not one_deal:
            s[PLAYS] = 0
            jit.deal_at_random(s, _shuffle(s))
        if s[k.PHASE] >= k.DEAL_DUE:
            lead = s[k.SCORE] - s[k.SCORE + 1]
            reward = lead if one_deal else 1 if lead > 0 else -1
            rewards[table, 0], rewards[table, 1], done[table] = reward, -reward, True
            _new_episode(s)
    return -1


@compiled
def observe(tables: Row, observations: Row, masks: Row, seats: Row) -> None:
    for table in range(len(tables)):
        s = tables[table]
        write_observation(s, s[PLAYS], observations[table])
        write_mask(s, masks[table])
        seats[table] = s[k.TURN]


@compiled
def choose_at_random(tables: Row, seed: int, numbers: Row) -> None:
    for table in range(len(tables)):
        numbers[table] = random_number(tables[table], seed, table)
