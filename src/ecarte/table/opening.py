"""Making a table: a new one, or the rematch of a finished one."""

from datetime import datetime
from typing import Any

from ecarte.bots import title
from ecarte.core import Game, Rules
from ecarte.record import check_name
from ecarte.table.summary import FRIEND, LOCAL, Refusal, Seat
from ecarte.table.value import Packs, Table


def seating(
    name: str, opponent: str, other_name: str = "Player 2", key: str | None = None
) -> tuple[Seat, Seat]:
    """Whoever opens a table takes seat 0."""
    own = Seat(check_name(name), key)
    if opponent == FRIEND:
        return own, Seat("", taken=False)
    if opponent != LOCAL:
        return own, Seat(title(opponent))
    other = Seat(check_name(other_name))
    if own.name.casefold() == other.name.casefold():
        raise Refusal("same_names", name=own.name)
    return own, other


def open_table(
    rules: Rules,
    seats: tuple[Seat, Seat],
    opponent: str,
    dealer: int,
    now: datetime,
    packs: Packs,
    **facts: Any,
) -> Table:
    """It is dealt at once, unless a seat is yet to be taken. `facts` are fields of `Summary`."""
    table = Table(
        rules=rules,
        seats=seats,
        opponent=opponent,
        created=now,
        updated=now,
        game=Game.new(rules, dealer),
        **facts,
    )
    return table.after(0, (), now, packs) if all(seat.taken for seat in seats) else table


def rematch_of(table: Table, dealer: int, now: datetime, packs: Packs) -> Table:
    """The table that has just been offered. A friend's seat waits for him to agree."""
    assert table.rematch
    first, second = (
        seat._replace(taken=table.opponent != FRIEND or number == table.rematch.by)
        for number, seat in enumerate(table.seats)
    )
    facts = {"id": table.rematch.table, "follows": table.id, "tally": table.games_won}
    return open_table(table.rules, (first, second), table.opponent, dealer, now, packs, **facts)
