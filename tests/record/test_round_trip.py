"""Whatever is written reads back equal."""

import hashlib
import pickle

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from ecarte import CLASSIC, HOUSE, PACK, Game, record
from ecarte.record import Record, Seal, check_name
from tests.core.declaring import DECLARING, declaring_states
from tests.support import EVERY_RULES, MIXES, RECORDS, after, random_game, random_states

AWKWARD = ['"', "\\", '\\"', 'a"] ; [b "', "; x", "[/bold]", "<b>", "“A”", "«A»", "'", "👩\u200d🔧"]


def again(original):
    return record.loads(record.dumps(original).encode())


@pytest.mark.parametrize("rules", MIXES, ids=str)
def test_after_every_action_and_every_resignation(rules):
    for step, game in enumerate(random_states(rules, MIXES.index(rules), exchanging=0.7)):
        assert again(game).game == game
        if game.winner is None and (step % 3 == 0 or game.turn is None):
            assert again(game.resign(step % 2)).game == game.resign(step % 2)


@pytest.mark.parametrize("rules", DECLARING, ids=str)
def test_declarations_on_turn_and_off_it_and_waivers(rules):
    for seed in range(3):
        for game in declaring_states(rules, seed):
            whole = Record(game, hinted=[(0, 0), (0, 1)])
            assert again(whole) == whole
            assert whole.without_deal_in_play().game.turn is None


def sealed(game, **more):
    seals = [Seal.of(deal.pack, f"salt{n}") for n, deal in enumerate(game.deals)]
    return Record(game, tags={"Termination": "time"}, seals=seals, **more)


@pytest.mark.parametrize("first_deal", [1, 5])
def test_a_seal_can_be_checked_from_the_text_alone(first_deal):
    original = sealed(random_game(HOUSE, 1), first_deal=first_deal)
    pack = " ".join(map(str, original.game.deals[1].pack))
    digest = hashlib.sha256(f"salt1:{pack}".encode()).hexdigest()
    assert f'[Seal{first_deal + 1} "salt1 {digest}"]\n' in record.dumps(original)
    read = again(original)
    assert (read, read.tags) == (original, (("Termination", "time"),))
    assert all(s.fits(deal.pack) for s, deal in zip(read.seals, read.game.deals, strict=True))


def test_a_changed_pack_still_reads_but_no_longer_fits_its_seal():
    text = record.dumps(sealed(Game.new().deal(PACK))).replace("8C 7C", "7C 8C")
    read = record.loads(text)
    assert not read.seals[0].fits(read.game.deals[0].pack)


def test_the_salt_of_the_deal_in_play_is_left_out_with_it():
    game = next(game for game in random_states(CLASSIC, 1) if len(game.deals) == 2)
    text = record.dumps(sealed(game).without_deal_in_play())
    assert ("salt0" in text, "salt1" in text, '[Termination "time"]' in text) == (True, False, True)


def test_a_tag_that_seals_no_deal_is_an_ordinary_tag():
    tags = (("Seal1", "wax"), ("Seal2", f"salt {'0' * 64}"))
    read = again(Record(Game.new().deal(PACK), tags=tags))
    assert (read.tags, read.seals) == (tags, (None,))
    with pytest.raises(ValueError, match="A seal is"):
        Record(read.game, seals=[Seal("two words", "0" * 64)])


def test_a_file_of_games_under_every_rules(tmp_path):
    games = [random_game(rules, seed) for seed, rules in enumerate(EVERY_RULES)]
    assert {"turn_up", "king", "point"} <= {game.deals[-1].awards[-1].reason for game in games}
    games.insert(3, Game.new(CLASSIC, dealer=1, scores=(3, 4)))
    record.dump(games, tmp_path / "all.ecarte")
    assert [each.game for each in record.load_all(str(tmp_path / "all.ecarte"))] == games


@pytest.mark.parametrize("name", ["hoyle", "format-1"])
def test_the_strict_form_never_changes(name):
    text = (RECORDS / f"{name}.ecarte").read_text(encoding="utf-8")
    assert record.dumps(record.loads_all(text)) == text


def test_format_1_keeps_its_meaning():
    played, resigned = record.load_all(RECORDS / "format-1.ecarte")
    assert played.players == ('Zoé "K" [1]; a\\b', "二")
    assert played.tags == (("Event", "Club night"), ("Date", "2026-01-31"))
    assert played.hinted == {(0, 0), (1, 3)}
    assert (played.game.rules.target, played.game.scores) == (7, (7, 2))
    assert resigned.game == Game.new(CLASSIC, 1, (2, 1)).resign(0)


def test_a_short_stock_is_written_as_short_as_it_was():
    game = after(Game.new(CLASSIC).deal(PACK[:13], partial=True), "propose, accept, discard KS")
    assert "Stock: AH TH\n" in record.dumps(game)
    assert again(game).game == game


@pytest.mark.parametrize("text", AWKWARD)
def test_awkward_names_and_tags_are_kept_exactly(text):
    tags = (("Note", text), ("x_2", f" {text}  "), ("Note", ""))
    read = again(Record(Game.new(), (text, text * 2), tags))
    assert (read.players, read.tags) == ((text, text * 2), tags)


@given(*[st.text(st.sampled_from('"\\[]; ”') | st.characters(), max_size=8)] * 2)
def test_any_record_that_can_be_built_reads_back(name, value):
    try:
        original = Record(Game.new(), (name, "B"), {"Note": value})
    except ValueError:
        assume(False)
    assert again(original) == original


@pytest.mark.parametrize(
    "name",
    ["", "  ", "\u200b", "a\nb", "a\tb", "\x1b[0m", "\x9b", "a\u202eb", "\ud800", "x" * 41, 7],
)
def test_what_cannot_be_a_name(name):
    with pytest.raises(ValueError, match="A name"):
        check_name(name)


def test_a_name_is_tidied():
    assert check_name(" Zoe\u0301\xa0 B ") == "Zoé B"


@pytest.mark.parametrize("tag", [("rules", "x"), ("Player 1", "x"), ('a"', "x"), ("Note", "a\nb")])
def test_a_tag_that_would_change_the_record_is_refused(tag):
    with pytest.raises(ValueError, match="tag"):
        Record(Game.new(), tags=[tag])


def test_a_record_is_a_value():
    original = Record(random_game(HOUSE, 0), tags={"Event": "x"}, hinted=[(0, 0), (40, 0)])
    assert original.hinted == {(0, 0)}
    assert {pickle.loads(pickle.dumps(original)), again(original)} == {original}


def test_leaving_out_the_deal_in_play():
    shown = None
    for game in random_states(HOUSE, 5):
        hinted = [(index, 0) for index in range(len(game.deals))]
        whole = Record(game, ("A", "B"), {"Event": "x"}, hinted)
        shown = whole if game.turn is None else shown
        assert whole.without_deal_in_play() == shown
