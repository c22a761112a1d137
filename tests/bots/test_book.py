"""The book bot follows the books. Hearts are trumps; seat 0 leads and seat 1 deals."""

import pytest

from ecarte import CLASSIC, HOUSE, PACK, Action, Rules, bots
from tests.support import after, cards, dealt

BOT = bots.create("book", 0)


def choice(game):
    return str(BOT.choose(game.view(game.turn)))


def holding(seat, hand, turn_up="AH", **options):
    other = [card for card in reversed(PACK) if card not in cards(f"{hand} {turn_up}")][:5]
    hands = [hand, " ".join(map(str, other))]
    return dealt(*hands[:: -1 if seat else 1], turn_up, **options)


def opening(hand, **options):
    return choice(holding(0, hand, **options))


def answer(hand, **options):
    return choice(holding(1, hand, **options).apply("propose"))


@pytest.mark.parametrize(
    ("weakest", "weaker"),
    [
        ("9H 8H 7H 7S 7D", "8H 7H 7C 7S 7D"),
        ("8H 7H 9S 8S 7S", "8H 7H 9S 8S 7D"),
        ("8H 7H QS 7S 7D", "8H 7H JS 7S 7D"),
        ("8H 7H 8S 7S KD", "8H 7H 8S 7S QD"),
        ("8H 7H JS JD JC", "8H 7H JS JD AC"),
        ("8H 7H QS QD 8C", "8H 7H QS QD 7C"),
        ("7H KS QS JS 7D", "7H KS QS AS 7D"),
        ("7H KS 9S 8S 7S", "7H QS 9S 8S 7S"),
        ("7H QS 8S 7S QD", "7H QS 8S 7S JD"),
        ("7H KS KD 7D 7C", "7H KS QD 7D 7C"),
        ("QS 7S QD 7D QC", "QS 7S QD 7D JC"),
        ("QS JS QD JD 7C", "QS JS QD AD 7C"),
    ],
)
def test_stands_on_the_rule_hands_and_no_weaker(weakest, weaker):
    assert (opening(weakest), opening(weaker)) == ("stand", "propose")


@pytest.mark.parametrize(
    ("weakest", "weaker"),
    [
        ("9H 8H 7H 7S 7D", "8H 7H 7C 7S 7D"),
        ("8H 7H JS 8S 7S", "8H 7H 9S 8S 7S"),
        ("8H 7H QS 7S 7D", "8H 7H JS 7S 7D"),
        ("7H KS QS JS JD", "7H KS QS JS AD"),
        ("7H KS 8S 7S QD", "7H QS 8S 7S QD"),
        ("7H QS 7S JD 7D", "7H QS 7S AD 7D"),
        ("7H QS JD 7D JC", "7H QS JD 7D AC"),
        ("7H KS QD AC 7C", "7H KS QD TC 7C"),
        ("QS 7S QD 7D QC", "QS 8S 7S QD QC"),
        ("QS JS JD JC 7C", "QS JS QD JD 7C"),
    ],
)
def test_refuses_on_the_rule_hands_and_no_weaker(weakest, weaker):
    assert (answer(weakest), answer(weaker)) == ("refuse", "accept")


def test_with_the_king_it_asks_for_cards_and_gives_them():
    assert opening("KH 8H 7H 7S 7D") == "propose"
    assert opening("KH 8H 7H KS KD") == "stand"
    assert opening("KH 8H 7S 7D 7C", scores=(4, 0)) == "stand"
    assert (answer("KH KS KD 7C 8C"), answer("7H KS KD 7C 8C")) == ("accept", "refuse")


@pytest.mark.parametrize("target", [5, 7, 11])
def test_the_score_is_counted_back_from_the_target(target):
    rules = Rules.parse(f"classic target={target}")
    even, rule_hand, very_strong = "7H QS 7S 8D 7C", "8H 7H QS 7S 7D", "QH JH 7H KS 7D"
    one_short = {"rules": rules, "scores": (0, target - 1)}
    assert (opening(even, rules=rules), opening(even, **one_short)) == ("propose", "stand")
    assert opening("8S QS 7S 8D 7C", **one_short) == "propose"
    assert answer(even, rules=rules, scores=(target - 1, 0)) == "refuse"
    two_short = {"rules": rules, "scores": (0, target - 2)}
    assert opening(even, turn_up="KH", **two_short) == "propose"  # The turn-up makes it one.
    assert opening(rule_hand, **two_short) == "propose"
    assert opening(very_strong, **two_short) == "stand"
    assert answer(rule_hand, rules=rules, scores=(target - 2, 0)) == "accept"


def test_where_refusing_doubles_the_dealer_he_refuses_more_freely():
    for hand in ("8H 7H 7C 7S 7D", "7H QS 7S JD 7C"):
        assert (answer(hand, rules=CLASSIC), answer(hand, rules=HOUSE)) == ("accept", "refuse")
    assert answer("8H 7H QS 7S 7D", rules=HOUSE, scores=(3, 0)) == "refuse"
    assert answer("7H 8S 7S 8D 7C", rules=HOUSE) == "accept"


def test_discards_all_but_trumps_and_kings():
    game = after(dealt("7H KS QS AD 7C", "8H 9H KD KC TH", "AH"), "propose, accept")
    assert choice(game) == "discard 7C AD QS"
    assert choice(game.apply("discard 7C")) == "discard"


def test_discards_the_lowest_when_the_stock_is_short():
    game = dealt("7H KS QS AD 7C", "8H 9H KD KC TH", "AH")
    while game.view(0).stock_size > 1:
        game = after(game, "propose, accept, discard " + str(game.view(0).hand[-1]))
        game = game.apply(Action("discard", game.view(1).hand[:4]))
    game = after(game, "propose, accept")
    plain = [card for card in game.view(0).hand if card.suit != "H"]
    assert choice(game) == f"discard {min(plain, key=lambda card: card.rank)}"


@pytest.mark.parametrize(
    ("hand", "turn_up", "lead"),
    [
        ("9H 8H 7H KS QS", "AH", "9H"),
        ("8H 7H 9S 7S KD", "AH", "9S"),
        ("7H KS 7S JD AD", "AH", "JD"),
        ("JH AH KS QS 7D", "7H", "JH"),
        ("QH 7H 9S 8S 7D", "KH", "QH"),
        ("QH 7H 9S 8S 7D", "AH", "9S"),
    ],
)
def test_the_first_lead(hand, turn_up, lead):
    assert choice(holding(0, hand, turn_up).apply("stand")) == f"play {lead}"


def test_leads_the_king_and_the_queen_when_no_king_was_announced():
    assert choice(after(holding(0, "KH 7H 9S 8S 7D"), "stand, announce")) == "play KH"
    game = after(dealt("QH 7H KS QS JS", "KH 7S 8S 7D 8D", "AH"), "stand, KS")
    assert choice(after(game, "7S")) == "play QH"
    assert choice(after(game, "announce, 7S")) == "play QS"


def test_goes_on_with_a_suit_until_it_is_trumped():
    game = dealt("KS 8S KD QD 7C", "7S 8D 7D 8C 9C", "AH")
    assert choice(after(game, "stand, KS, 7S")) == "play 8S"
    game = dealt("KS QS JS KD 7C", "7H 8D 7D 8C 9C", "AH")
    assert choice(after(game, "stand, KS, 7H, 7D, KD")) == "play 7C"


def test_with_two_cards_left_the_tricks_won_decide():
    game = dealt("7S 7D KC 7H 8S", "KS KD 7C 9D 8D", "AH")
    assert choice(after(game, "stand, 7S, KS, KD, 7D, 7C, KC")) == "play 7H"
    game = dealt("7S KD KC 7H 8S", "KS 7D 7C 9D 8D", "AH")
    assert choice(after(game, "stand, 7S, KS, 7D, KD, KC, 7C")) == "play 8S"


@pytest.mark.parametrize(("lead", "reply"), [("AS", "JS"), ("KD", "8D"), ("7C", "8H")])
def test_wins_cheaply_or_throws_the_lowest(lead, reply):
    game = dealt("AS KD 7C 8C 9C", "KS JS QD 8D 8H", "AH", rules=HOUSE)
    assert choice(after(game, f"stand, {lead}")) == f"play {reply}"


@pytest.mark.parametrize(
    ("rules", "scores", "moves", "expected"),
    [
        ("classic", (4, 3), "stand", "play 8S"),  # Hoyle's Games Modernized, page 63
        ("classic target=7", (6, 5), "stand", "play 8S"),
        ("house", (4, 2), "propose, refuse", "play 8S"),  # The turn-up makes it 3.
        ("classic", (4, 3), "propose, refuse", "announce"),
        ("classic", (4, 2), "stand", "announce"),
        ("classic", (4, 4), "stand", "announce"),
        *(("classic", (other, 3), "stand", "announce") for other in range(4)),
    ],
)
def test_the_dealer_hides_the_king_only_when_doubled_at_3_against_4(rules, scores, moves, expected):
    game = dealt("QD JD KS QS AS", "KD AD AH KC 8S", "9D", rules=Rules.parse(rules), scores=scores)
    assert choice(after(game, f"{moves}, KS")) == expected


@pytest.mark.parametrize("rules", ["classic", "classic turn_up_scores=any_but_ace"])
@pytest.mark.parametrize("scores", [(3, 0), (3, 4)])
def test_the_non_dealer_never_hides_the_king(rules, scores):
    game = holding(0, "KH 7H 9S 8S 7D", rules=Rules.parse(rules), scores=scores)
    assert choice(after(game, "propose, refuse")) == "announce"


def test_it_counts_on_the_next_turn_up_where_nearly_every_one_scores():
    rules = Rules.parse("classic turn_up_scores=any_but_ace")
    assert answer("8H 7H QS 7S 7D", rules=rules, scores=(3, 0)) == "refuse"


def test_it_declares_the_turn_up_and_counts_a_point_that_the_dealer_has_yet_to_declare():
    rules = Rules(declare_turn_up=True)
    even = "7H QS 7S 8D 7C"
    assert answer(even, turn_up="9H", rules=rules) == "declare"
    # At 3 with a point to declare he is as good as at 4, so an exchange might give him the game.
    assert opening(even, turn_up="9H", rules=rules, scores=(0, 3)) == "stand"
    assert opening(even, turn_up="AH", rules=rules, scores=(0, 3)) == "propose"
