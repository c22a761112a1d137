import pytest

from ecarte import CLASSIC, record
from ecarte.arena import BotError, play_match


def test_every_game_is_written_in_order(tmp_path):
    path, long = tmp_path / "games.ecarte", f"tests.arena.entrants:Tagged,t={'x' * 300}\n"
    match = play_match("book", long, games=30, rules=CLASSIC, seed=1, workers=2, records=path)
    records = record.load_all(path)
    assert [dict(each.tags)["Game"] for each in records] == [str(n + 1) for n in range(30)]
    assert sum(each.players[each.game.winner] == "book" for each in records) == match.wins
    for there, back in zip(records[::2], records[1::2], strict=True):
        assert there.players == back.players[::-1] == ("book", f"{'x' * 199}?")
        assert there.game.deals[0].pack == back.game.deals[0].pack


def test_a_policys_fault_is_named_and_the_old_records_survive(tmp_path):
    path, name = tmp_path / "games.ecarte", "tests.arena.entrants:overconfident"
    path.write_text("old")
    with pytest.raises(BotError, match=f"{name} gave no valid .* on the illegal action 0"):
        play_match(name, "book", games=2, seed=1, records=path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
