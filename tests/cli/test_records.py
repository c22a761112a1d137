"""`games`, `export`, `replay` and `rules`."""

import json
from dataclasses import replace

import pytest

from ecarte import HOUSE, record
from tests.cli.players import ANY_GAME
from tests.support import RECORDS, random_game

HOYLE = RECORDS / "hoyle.ecarte"


def test_replay_shows_both_hands_each_trick_and_the_result(ecarte):
    shown = ecarte("replay", HOYLE).out
    assert "Y  Q♦ J♦ K♠ Q♠ A♠" in shown
    assert "A  K♦ A♦ 8♠ A♥ K♣" in shown
    assert "Trick 2: Y plays Q♦, A plays K♦. A wins it." in shown
    assert shown.endswith("A scores 2 for 3 tricks, doubled.\n\nA wins the game 5-4.\n")


def test_replay_gives_a_line_of_json_for_each_game(ecarte):
    games = [random_game(HOUSE, seed) for seed in range(3)]
    text = HOYLE.read_text("utf-8") + "\n" + record.dumps(games)
    first, *rest = map(json.loads, ecarte("replay", "-", "--json", input=text).out.splitlines())
    assert first.items() >= {"players": ["A", "Y"], "scores": [5, 4], "winner": 0}.items()
    assert [(line["scores"], line["winner"]) for line in rest] == [
        (list(game.scores), game.winner) for game in games
    ]
    told = ecarte("replay", "-", input=text).out
    tricks = sum(len(deal.tricks) for game in games for deal in game.deals)
    assert told.count("wins it") == tricks + 5


def test_replay_shows_a_record_that_stops_in_mid_trick(ecarte):
    text = HOYLE.read_text("utf-8").partition("1: play KD")[0]
    assert "Trick 2: Y plays Q♦.\n\nUnfinished: A 3, Y 4." in ecarte("replay", "-", input=text).out


def test_replay_numbers_an_extract_as_its_record_does(ecarte):
    extract = replace(record.load(HOYLE), first_deal=5)
    assert "Deal 5, at 3-4" in ecarte("replay", "-", input=record.dumps(extract)).out


def test_replay_says_when_the_cards_are_not_those_that_were_sealed(ecarte):
    ecarte("play", "--seed", 1, input=ANY_GAME)
    text = ecarte("export").out
    forged = text.replace(record.loads(text).seals[1].pack_hash, "0" * 64)
    assert "seal" not in ecarte("replay", "-", input=text).out
    assert ecarte("replay", "-", input=forged).out.count("do not match the seal") == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_replay_reads_the_same_game_whatever_the_editor(ecarte, tmp_path, encoding):
    text = HOYLE.read_text("utf-8").replace('"A"', '"Zoé"')
    (tmp_path / "saved.ecarte").write_text(f"\n\n{text}", encoding, newline="\r\n")
    assert ecarte("replay", tmp_path / "saved.ecarte") == ecarte("replay", "-", input=text)
    assert "Zoé wins the game 5-4." in ecarte("replay", tmp_path / "saved.ecarte").out


def test_replay_names_the_file_the_line_and_the_cause(ecarte, tmp_path):
    lines = HOYLE.read_text("utf-8").splitlines()
    place = lines.index("1: play 8S")
    lines[place] = "1: play KC"
    (tmp_path / "revoke.ecarte").write_text("\n".join(lines), "utf-8")
    result = ecarte("replay", tmp_path / "revoke.ecarte")
    assert (result.status, result.out) == (1, "")
    assert f"revoke.ecarte: line {place + 1}: " in result.err
    assert "follow suit" in result.err


@pytest.mark.parametrize(
    ("source", "typed", "message"),
    [
        ("missing.ecarte", "", "missing.ecarte: No such file"),
        (".", "", "ecarte: .: "),
        ("3", "", "no saved game 3"),
        ("-", "", "standard input: line 1"),
        ("-", b"\x00\x1b[2J\xff" * 9, "standard input: line 1"),
        ("-", '[Format "2"]', "newer"),
    ],
)
def test_replay_refuses_what_it_cannot_read(ecarte, source, typed, message):
    result = ecarte("replay", source, input=typed)
    assert (result.status, result.out) == (1, "")
    assert message in result.err
    assert "\x1b" not in result.err


def test_games_lists_results_with_the_latest_last(ecarte):
    assert "no saved games" in ecarte("games").out
    assert "no saved games" in ecarte("export").err
    ecarte("play", "--opponent", "random", "--name", "Ann", "--seed", 1, input=ANY_GAME)
    ecarte("play", "--opponent", "novice", "--rules", "classic", "--seed", 1)
    ecarte("play", "--opponent", "human", "--seed", 1, input="resign\ny\n")
    winner = ["Ann", "Random"][record.loads(ecarte("export", 1).out).game.winner]
    _, first, second, third = (" ".join(row.split()) for row in ecarte("games").out.splitlines())
    assert first.endswith(f"{winner} won house")
    assert second.endswith("Player v Novice 1-0 unfinished classic")
    assert third.endswith("Player 2 resigned house")


def test_export_leaves_out_the_deal_in_play(ecarte):
    shown = ecarte("play", "--seed", 1, "--opponent", "book", input=ANY_GAME[:40]).out
    game = record.loads(ecarte("export").out).game
    assert game.phase == "deal"
    assert len(game.deals) == shown.count("Points in deal") > 0
    assert f"Deal {len(game.deals) + 1}," in shown


def test_export_writes_utf8_and_never_replaces_a_file(ecarte, tmp_path):
    ecarte("play", "--name", "山田")
    assert "山田" in ecarte("export", encoding="latin-1").out.encode("latin-1").decode()
    path = tmp_path / "game.ecarte"
    assert ecarte("export", "-o", path).status == 0
    ecarte("play", "--name", "Ann")
    assert "already exists" in ecarte("export", "-o", path).err
    assert record.load(path).players[0] == "山田"


@pytest.mark.parametrize(
    ("rules", "sentence"),
    [
        ("house", "reach 5 points"),
        ("house", "Unless it is an ace"),
        ("house", "need not trump"),
        ("house", "first proposal, the dealer is doubled"),
        ("house declare_turn_up=true", "must declare that point"),
        ("house target=7", "reach 7 points"),
        ("house turn_up_scores=king", "If it is a king"),
        ("house must_trump=true", "must trump"),
        ("house refusal_doubles=non_dealer", "first proposal, the non-dealer is doubled"),
    ],
)
def test_rules_follow_each_switch(ecarte, rules, sentence):
    other = "classic target=3" if rules == "house" else "house"
    assert sentence in " ".join(ecarte("rules", "--rules", rules).out.split())
    assert sentence not in " ".join(ecarte("rules", "--rules", other).out.split())
