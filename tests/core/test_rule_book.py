"""Each numbered rule of the rules page. Seat 0 leads and seat 1 deals, unless a test says not."""

from dataclasses import replace
from itertools import combinations

import pytest

from ecarte import CLASSIC, HOUSE, PACK, Award, Game, IllegalActionError, Move, Rules, bots
from ecarte.core import DECLARE, STAND, apply_as
from tests.support import MIXES, after, cards, dealt, pack_of

# With hearts as trumps, by the tricks that the non-dealer takes.
DEALS = {
    5: ("KS QS JS AS TS", "7D 8D 9D TD AD", "KS, 7D, QS, 8D, JS, 9D, AS, TD, TS, AD"),
    4: ("KS QS JS AS 7D", "7C 8C 9C TC AD", "KS, 7C, QS, 8C, JS, 9C, AS, TC, 7D, AD"),
    3: ("KS QS JS 8D 7D", "7C 8C 9C TD AD", "KS, 7C, QS, 8C, JS, 9C, 7D, TD, AD, 8D"),
    2: ("KS QS 9D 8D 7D", "7C 8C JD TD AD", "KS, 7C, QS, 8C, 7D, TD, AD, 8D, JD, 9D"),
    1: ("KS 7C 9D 8D 7D", "7S 8C JD TD AD", "KS, 7S, 7C, 8C, TD, 7D, AD, 8D, JD, 9D"),
    0: ("7S 7C 9D 8D 7D", "KS 8C JD TD AD", "7S, KS, 8C, 7C, TD, 7D, AD, 8D, JD, 9D"),
}
ROUND = "propose, accept"


def plain(rules=CLASSIC, **options):
    return dealt("KS QS 9D 8D 7C", "JS 7S KD 8C 7H", "AH", "8H 9H TH JH QH", rules=rules, **options)


def with_king(seat, **options):
    hands = ["QS JS 9D 8D", "KS 7S KD 8H"]
    hands[seat] += " KH"
    hands[1 - seat] += " 7H"
    return dealt(*hands, "AH", **options)


def legal(game):
    return [str(action) for action in game.legal_actions()]


def refusal(game, action):
    with pytest.raises(IllegalActionError) as caught:
        game.apply(action)
    return caught.value.code


def exchange(game, *counts):
    """Discards of these sizes, in turn, with a proposal and an acceptance wherever one is due."""
    for count in counts:
        game = after(game, ROUND) if game.phase == "propose" else game
        game = game.apply(next(a for a in game.legal_actions() if len(a.cards) == count))
    return game


@pytest.mark.parametrize(("suit", "turn_up"), [("S", "AH"), ("H", "9H")])
def test_1_the_ace_ranks_between_the_jack_and_the_ten(suit, turn_up):
    assert len(set(PACK)) == 32
    ranked = [rank + suit for rank in "KQJAT987" if rank + suit != turn_up]
    for high, low in combinations(ranked, 2):
        for lead, reply, winner in ((high, low, 0), (low, high, 1)):
            game = dealt(f"{lead} 7D 8D 9D TD", f"{reply} 7C 8C 9C TC", turn_up)
            assert after(game, f"stand, {lead}, {reply}").deals[0].tricks[0].winner == winner


def test_2_the_first_dealer_is_drawn_and_then_the_deal_alternates():
    players = [bots.create("random", 0)] * 2
    games = [bots.play_game(players, seed=seed) for seed in range(20)]
    assert {game.deals[0].dealer for game in games} == {0, 1}
    for game in games:
        first = game.deals[0].dealer
        assert [deal.dealer for deal in game.deals] == ([first, 1 - first] * 9)[: len(game.deals)]


@pytest.mark.parametrize("dealer", [0, 1])
def test_3_five_cards_each_and_the_eleventh_is_turned(dealer):
    game = Game.new(CLASSIC, dealer).deal(PACK)
    assert game.view(1 - dealer).hand == PACK[:5]
    assert game.view(dealer).hand == PACK[5:10]
    assert (game.view(0).turn_up, game.view(0).stock_size) == (PACK[10], 21)
    drawn = [card for move in exchange(game, 5, 5, 5, 5, 1).deals[0].moves for card in move.drawn]
    assert drawn == list(PACK[11:])


@pytest.mark.parametrize(("rules", "scoring"), [(HOUSE, "KQJT987"), (CLASSIC, "K")])
@pytest.mark.parametrize("rank", "KQJAT987")
def test_4_a_scoring_turn_up_pays_the_dealer_at_once(rules, scoring, rank):
    game = dealt(*DEALS[5][:2], rank + "H", rules=rules)
    assert game.scores == (0, int(rank in scoring))


def test_5_the_non_dealer_stands_or_proposes():
    game = plain()
    assert (game.turn, legal(game)) == (0, ["propose", "stand"])
    assert game.apply("stand").phase == "play"
    assert refusal(game, "play KS") == "must_propose_or_stand"


def test_6_the_dealer_answers_before_he_knows_how_many():
    game = plain().apply("propose")
    assert (game.turn, legal(game)) == (1, ["accept", "refuse"])
    assert game.view(1).history == (Move(0, "propose"),)
    assert (game.apply("refuse").phase, game.apply("refuse").turn) == ("play", 0)
    assert refusal(game, "discard 8C") == "must_accept_or_refuse"


def test_7_the_non_dealer_changes_at_least_one_and_the_dealer_any_number():
    game = after(plain(), ROUND)
    assert (game.turn, len(legal(game))) == (0, 31)
    assert refusal(game, "discard") == "empty_discard"
    assert refusal(game, "discard JS") == "not_held"
    assert refusal(game, "discard 7C 7C") == "repeated_card"
    assert refusal(game, "stand") == "must_discard"
    game = game.apply("discard 8D 7C")
    assert set(game.view(0).hand) == set(cards("KS QS 9D 8H 9H"))
    assert (game.turn, len(legal(game))) == (1, 32)
    assert game.apply("discard").view(1).hand == game.view(1).hand
    assert set(game.apply("discard 8C").view(1).hand) == set(cards("JS 7S KD 7H TH"))


def test_7_nobody_discards_more_than_the_stock_holds():
    game = exchange(plain(), 5, 5, 5, 3, 1)
    assert game.view(1).stock_size == 2
    assert {len(action.cards) for action in game.legal_actions()} == {0, 1, 2}
    three = " ".join(map(str, game.view(1).hand[:3]))
    assert refusal(game, f"discard {three}") == "stock_too_small"


def test_8_the_exchange_repeats_while_both_agree():
    game = exchange(plain(), *[1, 0] * 20)
    assert (game.turn, legal(game), game.view(0).stock_size) == (0, ["propose", "stand"], 1)


@pytest.mark.parametrize("counts", [(5, 5, 5, 5, 1), (5, 5, 5, 4, 1, 1)])
def test_8_play_begins_the_moment_the_stock_is_empty(counts):
    game = exchange(plain(), *counts)
    assert (game.phase, game.turn, game.view(0).stock_size) == ("play", 0, 0)
    assert game.view(0).doubled is None


def test_9_a_seat_sees_its_own_discards_and_counts_the_others():
    game = after(plain(), f"{ROUND}, discard 8D 7C, discard 8C")
    assert game.view(0).history[2:] == (
        Move(0, "discard", cards("8D 7C"), cards("9H 8H"), 2),
        Move(1, "discard", (), (), 1),
    )
    assert game.view(1).history[2:] == (
        Move(0, "discard", (), (), 2),
        Move(1, "discard", cards("8C"), cards("TH"), 1),
    )


@pytest.mark.parametrize(("seat", "before"), [(0, "stand"), (1, "stand, QS")])
def test_10_the_king_is_announced_on_the_holders_first_turn(seat, before):
    game = after(with_king(seat), before).apply("announce")
    assert (game.turn, game.scores[seat], game.scores[1 - seat]) == (seat, 1, 0)
    assert refusal(game, "announce") == "already_announced"
    assert refusal(after(with_king(1 - seat), before), "announce") == "no_king"


def test_10_not_during_the_exchange_nor_after_the_first_card():
    assert refusal(with_king(0), "announce") == "must_propose_or_stand"
    assert refusal(after(with_king(1), "stand, QS, KS"), "announce") == "late_announce"
    assert refusal(after(with_king(0), "stand, QS, KS, KD"), "announce") == "late_announce"


def test_10_a_king_that_was_drawn_counts_and_one_that_was_thrown_does_not():
    game = after(with_king(0), f"{ROUND}, discard KH, discard, stand")
    assert "announce" not in legal(game)
    game = dealt(*DEALS[5][:2], "AH", "KH")
    assert after(game, f"{ROUND}, discard TS, discard, stand, announce").scores == (1, 0)


@pytest.mark.parametrize("actions", ["stand, KH", "stand, announce, KH"])
def test_11_leading_the_king_announces_it_once(actions):
    assert after(with_king(0), actions).deals[0].awards == (Award(0, "king", 1),)


@pytest.mark.parametrize(
    ("seat", "actions"),
    [(1, "stand, 7H, KH"), (1, "stand, QS, KS, KH"), (0, "stand, QS, KS, 8H, KH")],
)
def test_11_playing_the_king_in_any_other_way_does_not(seat, actions):
    assert after(with_king(seat), actions).scores == (0, 0)


def test_12_nothing_shows_that_the_king_was_hidden():
    held, absent = (dealt("QS JS 9D 8D 7C", f"KS 7S KD 8H {c}", "AH") for c in ("KH", "7H"))
    for action in ("stand", "QS", "KS", "KD"):
        held, absent = after(held, action), after(absent, action)
        assert held.view(0) == absent.view(0)


@pytest.mark.parametrize("won", DEALS)
def test_13_the_winner_of_a_trick_leads_and_all_five_are_played(won):
    *hands, play = DEALS[won]
    game = dealt(*hands, "AH").apply("stand")
    assert {action.cards[0] for action in game.legal_actions()} == set(cards(hands[0]))
    assert after(game, play[:-4]).scores == (0, 0)
    tricks = after(game, play).deals[0].tricks
    assert [trick.leader for trick in tricks] == [0, *(trick.winner for trick in tricks[:4])]
    assert sum(trick.winner == 0 for trick in tricks) == won


@pytest.mark.parametrize("rules", [HOUSE, CLASSIC])
def test_14_follow_suit_and_win_if_you_can(rules):
    game = dealt("AS KD 7C 8C 9C", "QS JS TS 7H 8D", "AH", rules=rules).apply("stand")
    assert legal(after(game, "AS")) == ["play QS", "play JS"]
    assert refusal(after(game, "AS"), "play TS") == "must_win"
    assert refusal(after(game, "AS"), "play 7H") == "must_follow"
    assert legal(after(game, "KD")) == ["play 8D"]
    assert refusal(after(game, "KD"), "play 9D") == "not_held"


def test_14_binds_the_non_dealer_too():
    game = after(dealt("7S KD 7D 8C 7H", "QS JD 9S 8S TS", "AH"), "stand, 7S, QS")
    assert legal(after(game, "JD")) == ["play KD"]
    assert legal(after(game, "9S")) == ["play 7H"]


def test_14_a_void_must_trump_only_under_that_rule():
    hands = "AS KD 7C 8C 9C", "QS JS 8H 7H 8D", "AH"
    game = after(dealt(*hands, rules=CLASSIC), "stand, 7C")
    assert legal(game) == ["play 8H", "play 7H"]
    assert refusal(game, "play 8D") == "must_trump"
    assert len(legal(after(dealt(*hands, rules=HOUSE), "stand, 7C"))) == 5


@pytest.mark.parametrize(
    ("lead", "reply", "winner"), [("KS", "7H", 1), ("7S", "KD", 0), ("8H", "7H", 0)]
)
def test_15_a_trump_wins_and_a_third_suit_never_does(lead, reply, winner):
    game = dealt("KS 7S 8H 7C 8C", "7H KD QD JD AD", "AH", rules=HOUSE)
    trick = after(game, f"stand, {lead}, {reply}").deals[0].tricks[0]
    assert trick.winner == winner


def result(won, rules, opening, dealer_seat):
    """The non-dealer's and the dealer's points."""
    first, second, play = DEALS[won]
    game = dealt(first, second, "AH", rules=rules, dealer_seat=dealer_seat)
    if "accept" in opening:  # Deal a spare card, and exchange it for the right one.
        game = dealt(
            f"7H {first[3:]}", second, "AH", first[:2], rules=rules, dealer_seat=dealer_seat
        )
    scores = after(game, f"{opening}, {play}").scores
    return scores[1 - dealer_seat], scores[dealer_seat]


EXCHANGED = f"{ROUND}, discard 7H, discard"
SINGLE = [(0, 2), (0, 1), (0, 1), (1, 0), (1, 0), (2, 0)]
DOUBLED = {
    "dealer": [(0, 2), (0, 2), (0, 2), (1, 0), (1, 0), (2, 0)],
    "non_dealer": [(0, 2), (0, 1), (0, 1), (2, 0), (2, 0), (2, 0)],
}


@pytest.mark.parametrize("dealer_seat", [0, 1])
@pytest.mark.parametrize("rules", MIXES, ids=str)
def test_16_and_17_the_point_the_vole_and_the_doubles(rules, dealer_seat):
    for opening, expected in {
        f"{EXCHANGED}, stand": SINGLE,
        f"{EXCHANGED}, propose, refuse": SINGLE,
        "stand": DOUBLED["dealer"],
        "propose, refuse": DOUBLED[rules.refusal_doubles],
    }.items():
        assert [result(won, rules, opening, dealer_seat) for won in range(6)] == expected, opening


@pytest.mark.parametrize(("rules", "total"), [(CLASSIC, 3), (HOUSE, 4)])
def test_18_the_most_that_a_deal_is_worth(rules, total):
    game = dealt("7S 8S 9S TS AS", "KH QH JH AH TH", "7H", rules=rules)
    game = after(game, "stand, 7S, announce, TH, KH, 8S, QH, 9S, JH, TS, AH, AS")
    assert game.scores == (0, total)


@pytest.mark.parametrize("dealer", [0, 1])
def test_19_the_game_ends_on_the_turn_up(dealer):
    game = Game.new(HOUSE, dealer, (4, 4)).deal(pack_of(*DEALS[5][:2], "7H"))
    assert (game.winner, game.turn, game.legal_actions()) == (dealer, None, ())
    assert refusal(game, "stand") == "game_over"


@pytest.mark.parametrize(
    ("seat", "actions"), [(0, "stand, announce"), (0, "stand, KH"), (1, "stand, QS, announce")]
)
def test_19_the_game_ends_on_the_king(seat, actions):
    game = after(with_king(seat, scores=(4, 4)), actions)
    assert (game.winner, game.turn, game.view(1 - seat).legal_actions) == (seat, None, ())


def test_19_scores_are_not_capped_and_the_target_is_a_rule():
    *hands, play = DEALS[5]
    game = after(dealt(*hands, "AH", scores=(4, 3)), f"stand, {play}")
    assert (game.scores, game.winner) == ((6, 3), 0)
    game = after(dealt(*hands, "AH", scores=(4, 3), rules=Rules(target=7)), f"stand, {play}")
    assert (game.scores, game.winner, game.phase) == ((6, 3), None, "deal")


DECLARED = replace(HOUSE, declare_turn_up=True)


def owed(won=3, **options):
    return dealt(*DEALS[won][:2], "9H", rules=DECLARED, **options)


def fault_of(call, *arguments):
    with pytest.raises(IllegalActionError) as caught:
        call(*arguments)
    return caught.value.code


def test_20_the_point_waits_until_it_is_declared():
    game = owed()
    assert (game.scores, game.view(0).awards, legal(game)) == ((0, 0), (), ["propose", "stand"])
    assert [game.view(seat).undeclared for seat in (0, 1)] == [True, True]
    assert not game.resign(0).view(0).undeclared


@pytest.mark.parametrize(
    "actions", ["propose", ROUND, f"{ROUND}, discard 7D", "stand", "stand, KS", "stand, KS, 7C"]
)
def test_20_it_is_declared_once_at_any_moment_and_the_turn_stays(actions):
    game = after(owed(), actions)
    declared = game.declare()
    assert (declared.scores, declared.turn, declared.phase) == ((0, 1), game.turn, game.phase)
    assert declared.view(0).history[-1] == Move(1, "declare")
    assert declared.view(0).awards == (Award(1, "turn_up", 1),)
    assert legal(game) == legal(declared) + ["declare"] * (game.turn == 1)
    assert fault_of(declared.declare) == "already_declared"
    assert apply_as(game, 1, DECLARE) == declared


def test_20_only_the_dealer_declares_and_only_a_point_that_is_owed():
    assert refusal(owed(), "declare") == "not_dealer"
    assert fault_of(apply_as, owed().apply("propose"), 0, DECLARE) == "not_dealer"
    assert fault_of(apply_as, owed(), 1, STAND) == "not_your_turn"
    assert refusal(owed().apply("propose"), "waive") == "must_accept_or_refuse"
    assert fault_of(plain(DECLARED).declare) == "nothing_to_declare"
    assert fault_of(dealt(*DEALS[3][:2], "9H", rules=HOUSE).declare) == "nothing_to_declare"
    assert fault_of(Game.new(DECLARED).declare) == "deal_due"
    assert fault_of(owed().resign(0).declare) == "game_over"


@pytest.mark.parametrize(("word", "scores"), [("declare", (1, 1)), ("waive", (1, 0))])
def test_20_after_the_last_trick_the_dealer_has_one_more_turn(word, scores):
    game = after(owed(), f"stand, {DEALS[3][2]}")
    assert (game.phase, game.turn, game.scores) == ("declare", 1, (1, 0))
    assert legal(game) == ["declare", "waive"]
    assert refusal(game, "stand") == "must_declare_or_waive"
    assert fault_of(game.deal, PACK) == "deal_in_play"
    game = game.apply(word)
    assert (game.phase, game.dealer, game.scores) == ("deal", 0, scores)
    assert after(owed().declare(), f"stand, {DEALS[3][2]}").phase == "deal"


def test_20_declaring_can_win_the_game_and_waiting_can_lose_it():
    assert owed(scores=(4, 4)).declare().winner == 1
    assert after(owed(scores=(0, 4)), f"stand, {DEALS[3][2]}, declare").winner == 1
    game = after(owed(scores=(4, 4)), f"stand, {DEALS[3][2]}")
    assert (game.winner, game.scores, game.view(1).undeclared) == (0, (5, 4), False)


@pytest.mark.parametrize(("seat", "before"), [(0, "stand"), (1, "stand, QS")])
def test_20_a_declaration_does_not_let_the_king_score_twice(seat, before):
    hands = ["QS JS 9D 8D", "KS 7S KD 8H"]
    hands[seat] += " KH"
    hands[1 - seat] += " 7H"
    game = after(dealt(*hands, "9H", rules=DECLARED), f"{before}, announce").declare()
    assert refusal(game, "announce") == "already_announced"
    awards = after(game, ["KH", "KS"][seat]).deals[0].awards
    assert awards == (Award(seat, "king", 1), Award(1, "turn_up", 1))
