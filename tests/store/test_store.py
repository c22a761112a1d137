import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text

from ecarte import CLASSIC, HOUSE, IllegalActionError, Rules
from ecarte.dealing import seeded_dealer, seeded_pack
from ecarte.store import FRIEND, LOCAL, NoSuchGameError, StaleError, Store, StoreError, Tables
from ecarte.store.schema import actions, games
from tests.store.make_fixture import play

NAMES = ("Zoë", "Robert'); DROP TABLE games;--")


def execute(store, statement):
    with store.database.writing() as connection:
        connection.execute(text(statement) if isinstance(statement, str) else statement)


def test_another_store_sees_each_action_as_soon_as_it_returns(store, address):
    rng = random.Random(1)
    saved = first = following = store.create(CLASSIC, NAMES, "book")
    with Store(address) as other:
        while saved.winner is None:
            assert saved.game.turn is not None
            saved = play(store, saved, 1, rng)
            following = other.refresh(following)
            assert following == saved
        assert other.load(saved.number) == other.refresh(first) == saved
    assert len(set(saved.salts)) == len(saved.game.deals) > 1


@pytest.mark.parametrize("seed", [0, -(10**30)])
def test_a_seeded_game_deals_the_same_after_it_is_resumed(store, seed):
    saved = play(store, store.create(CLASSIC, NAMES, LOCAL, seed), 3, random.Random(1))
    deals = play(store, store.resume(saved.number), 1000, random.Random(1)).game.deals
    assert deals[0].dealer == seeded_dealer(seed)
    assert [deal.pack for deal in deals] == [seeded_pack(seed, n) for n in range(len(deals))]


def test_unseeded_games_owe_nothing_to_the_global_generator(store):
    packs = set()
    for _ in range(3):
        random.seed(1)
        packs.add(store.create(HOUSE, NAMES, LOCAL).game.deals[0].pack)
    assert len(packs) == 3


def test_a_game_won_on_the_first_turn_up_is_saved_as_over(store):
    seed = next(seed for seed in range(9) if seeded_pack(seed, 0)[10].rank.letter != "A")
    saved = store.load(store.create(Rules(target=1), NAMES, LOCAL, seed).number)
    assert saved.winner == saved.game.winner == seeded_dealer(seed)


def test_several_actions_are_saved_together_or_not_at_all(store):
    saved = store.create(CLASSIC, NAMES, LOCAL)
    with pytest.raises(IllegalActionError):
        store.act(saved, "propose", "stand")
    assert store.load(saved.number) == saved
    assert store.act(saved, "propose", "accept").version == 3


def test_of_two_writers_one_wins(store, address):
    with Store(address) as other, ThreadPoolExecutor(2) as threads:
        for _ in range(5):
            saved, together = store.create(CLASSIC, NAMES, LOCAL), threading.Barrier(2)

            def act(writer, action, saved=saved, together=together):
                together.wait()
                try:
                    return writer.act(saved, action)
                except StaleError:
                    return None

            results = list(threads.map(act, (store, other), ("stand", "propose")))
            assert [result for result in results if result] == [store.load(saved.number)]


def test_the_database_itself_refuses_a_second_action_at_one_index(store):
    saved = store.act(store.create(CLASSIC, NAMES, LOCAL), "stand")
    with pytest.raises(StoreError, match=r"(?i)unique"):
        execute(store, actions.insert().values(game=saved.number, index=0, seat=0, action="stand"))


def test_a_hint_stays_marked_though_the_move_is_made_later(store, address):
    saved = play(store, store.create(CLASSIC, NAMES, "book", 1), 2, random.Random(1))
    store.mark_hint(saved)
    store.mark_hint(saved)
    with Store(address) as later:
        saved = later.resume(saved.number)
        while len(saved.game.deals) < 2:
            saved = play(later, saved, 1, random.Random(1))
        later.mark_hint(saved)
        assert later.record(saved).hinted == {(0, 2)}
        saved = later.resign(play(later, saved, 1, random.Random(1)), 0)
        assert later.record(saved).hinted == {(0, 2), (1, 0)}


def test_an_export_leaves_out_the_deal_in_play(store):
    saved = store.create(CLASSIC, NAMES, LOCAL, 1)
    assert store.record(saved).game.deals == ()
    while len(saved.game.deals) < 2:
        saved = play(store, saved, 1, random.Random(1))
    assert store.record(saved).game.deals == saved.game.deals[:1]


def test_the_list_has_results_and_puts_the_last_played_first(store):
    first, second = (store.create(CLASSIC, NAMES, LOCAL) for _ in range(2))
    Tables(store).create(HOUSE, ("A", ""), FRIEND, "token", "invite")
    store.resign(first, 1)
    listed = [(s.number, s.players, s.winner, s.resigned) for s in store.summaries()]
    assert listed == [(first.number, NAMES, 0, 1), (second.number, NAMES, None, None)]
    assert len(store.summaries(1)) == 1


def test_the_terminal_cannot_sit_down_between_friends(store):
    tables = Tables(store)
    saved = tables.take_seat(tables.create(HOUSE, ("A", ""), FRIEND, "a", "i"), 1, "B", "b")
    with pytest.raises(StoreError, match="between friends"):
        store.resume(saved.number)


def test_a_number_that_is_no_game(store):
    for number in (1, 0, -1, 2**40, 10**30):
        with pytest.raises(NoSuchGameError):
            store.load(number)


def test_rows_that_break_the_rules_are_reported_as_damage(store):
    for damage in (
        "UPDATE actions SET action = 'refuse' WHERE game = {}",
        "DELETE FROM actions WHERE game = {}",
        "DELETE FROM packs WHERE game = {}",
        "UPDATE packs SET cards = 'KH KH' WHERE game = {}",
        "UPDATE games SET rules = 'whist' WHERE number = {}",
    ):
        saved = store.act(store.create(CLASSIC, NAMES, LOCAL), "stand")
        execute(store, damage.format(saved.number))
        with pytest.raises(StoreError, match="damaged") as error:
            store.load(saved.number)
        assert f"game {saved.number}" in str(error.value)


def test_only_unfinished_browser_tables_are_ever_forgotten(store):
    tables = Tables(store)
    terminal = store.create(CLASSIC, NAMES, "book")
    finished = store.resign(tables.create(CLASSIC, NAMES, LOCAL, "t"), 0)
    abandoned = store.act(tables.create(CLASSIC, NAMES, LOCAL, "t"), "stand")
    tables.create(CLASSIC, ("A", ""), FRIEND, "t", "i")
    execute(store, games.update().values(updated=time.time() - 31 * 86_400))
    recent = tables.create(CLASSIC, NAMES, LOCAL, "t")
    assert tables.forget_abandoned(32) == 0
    assert tables.forget_abandoned(30) == 2
    assert {s.number for s in store.summaries()} == {s.number for s in (terminal, finished, recent)}
    assert not store.database.read(actions.select().where(actions.c.game == abandoned.number))
