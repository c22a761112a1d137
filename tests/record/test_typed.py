"""What people type and editors save reads the same as a clean file."""

import re
import unicodedata

import pytest

from ecarte import CLASSIC, HOUSE, record
from tests.support import RECORDS, random_game

CLEAN = record.Record(random_game(CLASSIC, 3), ("Zoé O’Neil", "A"), {"Event": "club"}, [(0, 0)])
TEXT = record.dumps(CLEAN)
TAGS, BODY = TEXT.split("\n\n", 1)
HOYLE = (RECORDS / "hoyle.ecarte").read_text(encoding="utf-8")
SYMBOLS = dict(zip("SHDC", "♠♥♦♣", strict=True))


def body(change):
    return f"{TAGS}\n\n{change(BODY)}"


def each_card(spell):
    return body(
        lambda text: re.sub(r"\b([789TAJQK])([SHDC])\b", lambda m: spell(*m.groups()), text)
    )


def quoted(left, right):
    return re.sub('"(.*)"', rf"{left}\1{right}", TEXT)


TYPED = {
    "lower case": body(str.lower).replace("[Player", "[player").replace("[Rules", "[rules"),
    "upper case": body(str.upper).replace('Rules "classic', 'RULES "CLASSIC'),
    "symbols": each_card(lambda rank, suit: rank + SYMBOLS[suit]),
    "emoji": each_card(lambda rank, suit: rank + SYMBOLS[suit] + "\ufe0f"),
    "spaced symbols": each_card(lambda rank, suit: f"{rank} {SYMBOLS[suit]}"),
    "suit first": each_card(lambda rank, suit: suit + rank),
    "ten": each_card(lambda rank, suit: rank.replace("T", "10") + suit),
    "commas": body(lambda text: re.sub(r"(?<=[SHDC]) ", ", ", text)),
    "dashes between cards": body(lambda text: re.sub(r"(?<=[SHDC]) ", "–", text)),
    "tabs": TEXT.replace(" ", "\t"),
    "no-break spaces": TEXT.replace(" ", "\xa0"),
    "wide spaces and colons": TEXT.replace(" ", "\u3000").replace(":", "："),
    "doubled spaces": TEXT.replace(" ", "  "),
    "no space after a colon": TEXT.replace(": ", ":"),
    "French colons": TEXT.replace(":", "\u202f:"),
    "zero-width spaces": body(lambda text: text.replace(" ", " \u200b")),
    "indented": TEXT.replace("\n", " \n\t  "),
    "en dashes": TEXT.replace("-", "–"),
    "spaced em dashes": TEXT.replace("-", " — "),
    "minus signs": TEXT.replace("-", "−"),
    "loose labels": TEXT.replace("Turn-up", "Turn up").replace("Hand ", "Hand"),
    "full stops": body(lambda text: re.sub(r"(?<=\S)\n", ".\n", text)),
    "third person": TEXT.replace(": play", ": plays"),
    "blank lines": "\n \n" + TEXT.replace("\n", "\n\n"),
    "no blank lines": TEXT.replace("\n\n", "\n").rstrip(),
    "comments": "; [Rules]\n" + TEXT.replace("\n", ' ; 1: resign "]\n;\n'),
    "curly quotes": quoted("“", "”"),
    "German quotes": quoted("„", "“"),
    "French quotes": quoted("«\xa0", "\xa0»"),
    "single quotes": quoted("'", "'"),
    "unquoted tags": TEXT.replace('"1"', "1").replace('"classic"', "classic"),
    "spaced tags": TEXT.replace("[Player", "[ Player ").replace('"]', '" ]'),
    "tags on one line": TAGS.replace("\n", " ") + "\n" + BODY,
    "tags in another order": "\n".join(reversed(TAGS.split("\n"))) + "\n" + BODY,
    "decomposed accents": unicodedata.normalize("NFD", TEXT),
    "title": "Rules of thumb; [a] “game”\n=====\n[Bob's copy]\n1: Paris\nScore: 5-4\n\n" + TEXT,
    "dealer given once": re.sub(r"(?<!Deal 1\n)Dealer: .\n|Score: .*\n", "", TEXT),
    "no headings": re.sub(r"Deal \d\n", "", TEXT),
    "final score": TEXT + "Score: {}-{}".format(*CLEAN.game.scores),
    "CRLF": TEXT.replace("\n", "\r\n"),
    "CR": TEXT.replace("\n", "\r"),
    "line separators": TEXT.replace("\n", "\u2028"),
    "Ctrl-Z": TEXT + "\x1a",
    "BOM left in the text": "\ufeff" + TEXT,
}


@pytest.mark.parametrize("habit", TYPED)
def test_as_typed(habit):
    assert TYPED[habit] != TEXT
    assert record.loads(TYPED[habit]) == CLEAN


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_as_saved(encoding, tmp_path):
    path = tmp_path / "game.ecarte"
    path.write_bytes(("Écarté\n" + quoted("“", "”")).replace("\n", "\r\n").encode(encoding))
    assert record.load(path) == CLEAN


def test_files_from_different_editors_joined_together():
    titled = "Écarté\n" + TEXT
    parts = [titled.encode("utf-8-sig"), titled.encode("cp1252"), TEXT.encode("utf-8-sig")]
    assert record.loads_all(b"".join(parts)) == [CLEAN] * 3


def test_a_title_may_follow_an_unfinished_game_after_a_blank_line():
    unfinished = HOYLE.removesuffix("2: play AS\n")
    first, second = record.loads_all(f"{unfinished}\nThe return game\nParis\n{TEXT}")
    assert (first.game.turn, second) == (1, CLEAN)


def test_a_score_and_a_title_may_follow_a_game_won_on_the_turn_up():
    won, resigned = record.load_all(RECORDS / "format-1.ecarte")
    text = f"{record.dumps(won)}Score: 7-2\nThe return game\n{record.dumps(resigned)}"
    assert record.loads_all(text) == [won, resigned]


def test_tags_may_be_left_out():
    bare = record.loads(
        "A title\n" + HOYLE[HOYLE.index("Deal 1") : HOYLE.index("2: stand")].replace("3-4", "1-1")
    )
    assert (bare.players, bare.game.rules) == (("Player 1", "Player 2"), HOUSE)
    assert bare.game.scores == (2, 1)


def test_an_extract_may_start_at_a_later_deal():
    assert record.loads(HOYLE.replace("Deal 1", "Deal 6")) == record.loads(HOYLE)


def test_unescaped_quotes_and_backslashes_in_a_name_are_kept():
    text = HOYLE.replace('"A"', '"Al "Ace" B"').replace('"Y"', r'"C:\y\"')
    assert record.loads(text).players == ('Al "Ace" B', "C:\\y\\")


def test_a_record_may_stop_after_any_line():
    lines = TEXT.splitlines(keepends=True)
    for count in range(1, len(lines)):
        game = record.loads("".join(lines[:count])).game
        moves = sum(line[1:2] == ":" for line in lines[:count])
        assert sum(len(deal.moves) for deal in game.deals) == moves
