"""The compiled loops of the batch environment. Each table is a row: a kernel state, then more."""

from ecarte.engine import jit
from ecarte.engine import kernel as k
from ecarte.engine.jit import Row, below, compiled, count, first, mix, portable
from ecarte.envs.actions import FIRST_DISCARD, FIRST_WORD
from ecarte.envs.observing import LAYOUT, START

STREAM = k.FIELDS  # The seed of this table's shuffles,
SHUFFLES = STREAM + 1  # and how many it has had.
WINNERS = SHUFFLES + 1  # Bit n is the seat that took trick n.
PLAYS = WINNERS + 1  # Five for each seat: its cards in the order played.
FIELDS = PLAYS + 10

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
def _is_legal(s: Row, number: int) -> bool:
    cards, words = _legal(s)
    if FIRST_WORD <= number <= _ANNOUNCE:
        return bool(words >> (number - FIRST_WORD) & 1)
    return bool(_base(s) <= number < _base(s) + 32 and cards >> (number - _base(s)) & 1)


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
def _shuffle(s: Row) -> int:
    s[SHUFFLES] += 1
    return mix(s[STREAM], s[SHUFFLES])


@portable
def _new_episode(s: Row) -> None:
    while True:  # A game to 1 can end on the turn-up, but an episode needs a decision.
        s[k.SCORE] = s[k.SCORE + 1] = s[WINNERS] = 0
        s[k.DEALER] = _shuffle(s) & 1
        jit.deal_at_random(s, _shuffle(s))
        if s[k.PHASE] != k.OVER:
            return


@portable
def _act(s: Row, number: int) -> None:
    seat, trick = s[k.TURN], s[k.WON] + s[k.WON + 1]
    jit.make_move(s, move_of(s, number))
    if number < FIRST_DISCARD:
        s[PLAYS + 5 * seat + trick] = number
        if s[k.LEAD] == k.NONE:
            s[WINNERS] |= s[k.TURN] << trick


@portable
def _mark_each(row: Row, start: int, bits: int) -> None:
    while bits:
        row[start + first(bits)] = 1
        bits &= bits - 1


@portable
def _observe(s: Row, row: Row) -> None:
    """`_observation.observation` for the seat to act, into a row of zeros."""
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
    for trick in range(s[k.WON] + s[k.WON + 1]):
        row[_TRICKS + 5 * (s[WINNERS] >> trick & 1 ^ me) + trick] = 1

    for side in range(2):
        seat = side ^ me
        for trick in range(count(s[k.PLAYED + seat])):
            row[_PLAYED + 32 * (5 * side + trick) + s[PLAYS + 5 * seat + trick]] = 1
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


@compiled
def start(tables: Row, seed: int) -> None:
    for table in range(len(tables)):
        tables[table, STREAM], tables[table, SHUFFLES] = mix(seed, table), 0
        _new_episode(tables[table])


@compiled
def step(tables: Row, numbers: Row, one_deal: bool, rewards: Row, done: Row) -> int:
    """Act at every table; or change nothing, and return the first table with an illegal action."""
    for table in range(len(tables)):
        if not _is_legal(tables[table], numbers[table]):
            return table
    for table in range(len(tables)):
        s = tables[table]
        _act(s, numbers[table])
        if s[k.PHASE] == k.DEAL_DUE and not one_deal:
            s[WINNERS] = 0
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
        _observe(s, observations[table])
        cards, words = _legal(s)
        _mark_each(masks[table], _base(s), cards)
        _mark_each(masks[table], FIRST_WORD, words)
        seats[table] = s[k.TURN]


@compiled
def choose_at_random(tables: Row, seed: int, numbers: Row) -> None:
    for table in range(len(tables)):
        numbers[table] = random_number(tables[table], seed, table)
