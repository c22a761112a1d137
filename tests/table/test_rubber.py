from dataclasses import replace
from datetime import timedelta

import pytest

from ecarte import CLASSIC, Rules
from ecarte.table import (
    FRIEND,
    Clock,
    Flag,
    OfferRematch,
    Resign,
    Seat,
    Status,
    open_table,
    with_sequels,
)
from ecarte.texts import InputError
from tests.tables import FIRST_PACK, NOON, move, packs


def opened(best_of, rules=CLASSIC, pack=FIRST_PACK, **facts):
    seats = Seat("Ada", "a"), Seat("Bo", "b")
    return open_table(rules, seats, FRIEND, 1, NOON, packs(pack), id="t", best_of=best_of, **facts)


def after(table, command):
    """The table, and those that follow it. Where the dealer is drawn, it is seat 1."""
    table = table.apply(command, NOON, packs())
    return with_sequels(table, lambda _: 1, NOON, lambda _: packs(FIRST_PACK))


@pytest.mark.parametrize("losers", [[0], [0, 0], [0, 1, 1], [1, 0, 1, 0, 0], [0, 0, 0, 1, 1, 1, 1]])
def test_the_loser_deals_until_one_has_won_most_of_the_games(losers):
    best_of = 2 * losers.count(losers[-1]) - 1
    table, ids = opened(best_of), {"t"}
    for game, loser in enumerate(losers[:-1], 1):
        old, table = after(table, Resign(loser))
        assert (old.rubber.game, old.rubber.winner) == (game, None)
        assert old.rematch == (table.id, loser, Status.PLAYING)
        assert (table.game.dealer, table.follows, table.opener) == (loser, old.id, "t")
        ids.add(table.id)
    (last,) = after(table, Resign(losers[-1]))
    won = losers.count(1), losers.count(0)
    assert last.rubber == (best_of, len(ids), won, 1 - losers[-1])


def test_the_next_game_keeps_the_club_and_has_full_reserves_and_time_to_read_the_result():
    table = opened(3, club="c", clock=Clock.of(30, 60))
    _, table = after(replace(table, clock=table.clock._replace(reserves=(5, 9))), Resign(0))
    assert (table.club, table.clock.left(table.turn, NOON)) == ("c", (40, (60, 60)))


def test_whoever_leaves_loses_the_rubber_and_a_rematch_is_a_new_one():
    _, table = after(opened(5), Resign(1))
    (left,) = after(table, Resign(0, "abandoned"))
    assert left.rubber == (5, 2, (1, 1), 1)
    _, again = after(left, OfferRematch(0, "again"))
    assert (again.status, again.opener, again.rubber) == (
        Status.WAITING,
        None,
        (5, 1, (0, 0), None),
    )


@pytest.mark.parametrize(
    ("best_of", "actions", "ending", "winner"),
    [
        (3, [], "abandoned", 1),
        (3, ["propose"], "abandoned", 0),
        (3, ["propose", "refuse"], "time", None),
        (1, [], "time", 1),
    ],
)
def test_a_flag_before_a_players_first_move_loses_the_rubber(best_of, actions, ending, winner):
    table = opened(best_of, clock=Clock.of(30))
    for action in actions:
        (table,) = after(table, move(table, action))
    table = table.apply(Flag(), NOON + timedelta(days=1), packs())
    assert (table.ending, table.rubber.winner) == (ending, winner)
    assert bool(table.rematch) == (winner is None)


def test_turn_ups_can_win_several_games_as_they_are_dealt():
    scoring = FIRST_PACK.replace("AH  JH", "JH  AH")
    first = opened(3, Rules(target=1), scoring)
    tables = with_sequels(first, lambda _: 0, NOON, lambda _: packs(scoring))
    assert [table.winner for table in tables] == [1, 0, 1]
    assert [table.rematch and table.rematch.status for table in tables] == ["finished"] * 2 + [None]


@pytest.mark.parametrize("best_of", [-1, 0, 2, 9])
def test_other_lengths_are_refused(best_of):
    with pytest.raises(InputError, match="1, 3, 5 or 7"):
        opened(best_of)
