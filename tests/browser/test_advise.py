"""The Advise screen, for a game played with real cards."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.coached import THE_KING, compiled, enlarge, inspect
from tests.browser.visitors import DESKTOP, PHONE

READY = '.entry[aria-busy="false"]'
# The player stands, and takes all five tricks.
MOVES = [
    "stand",
    *(f"play {card}" for card in ["QH", "8H", "JH", "9H", "AH", "7S", "KS", "8S", "KC", "7C"]),
]


def entered(moves, **changes):
    """As the first release stored it."""
    hand = ["QH", "JH", "AH", "KS", "KC"]
    position = {"hand": hand, "turn_up": "7H", "you_dealt": False, "scores": [0, 0]}
    return {"position": position | {"moves": moves} | changes}


def press(visitor, *names):
    for name in names:
        visitor(f'{READY} [data-action="{name}"]').click()


def moves_told(visitor, count):
    """The story has a line for the turn-up, one for standing, and one for each trick begun."""
    visitor(READY).wait_for()
    expect(visitor(".coach-story li")).to_have_count(count)


@pytest.mark.both
def test_a_deal_with_real_cards_is_entered_and_advised(visit, api):
    compiled(api)
    ada = visit(size=PHONE).go("advise")
    ada.page.get_by_label("My score").select_option("4")
    ada.page.get_by_label("Theirs").select_option("4")
    press(ada, "pick KS")
    for key in ("ArrowRight", "Enter"):
        ada.page.keyboard.press(key)
    expect(ada(".dealt .card")).to_have_count(2)
    assert ada.cards(".dealt") == ["KS", "QS"]
    inspect(ada)
    press(ada, "pick KS", "pick 7S", "pick 9S", "pick 8D", "pick 7C", "pick AH")
    press(ada, "propose", "accept", "own 7S")
    ada.page.reload()
    press(ada, "discard")
    expect(ada('[data-action="pick AH"]')).to_be_disabled()
    press(ada, "pick KH", "discard 2", "stand")
    expect(ada(".answer tr.best")).to_contain_text(re.compile(rf"{THE_KING}.*100\.0%"))
    expect(ada(":focus")).to_have_text("Your turn: what do you do?")
    inspect(ada)

    press(ada, "own QS", "pick KS")
    expect(ada(".coach-story li").last).to_have_text("Opponent takes Q with K.")
    expect(ada(".answer")).to_contain_text("It is your opponent’s turn.")
    ada.page.reload()
    press(ada, "undo", "undo", "announce")
    expect(ada(".outcome")).to_have_text("You win the game5–4")


@pytest.mark.both(on_request=True)
def test_a_deal_ends_with_its_result_and_the_next_goes_on_to_a_new_game(visit):
    ada = visit(size=PHONE, remembered=entered(MOVES[:-1], scores=[2, 0])).go("advise")
    press(ada, "pick 7C")
    expect(ada(".outcome")).to_have_text("The deal is over4–1")
    expect(ada(".step li")).to_contain_text(["Opponent scores 1 for the turn-up", "You score 2"])
    inspect(ada)

    press(ada, "next")
    expect(ada.page.get_by_label("I did")).to_be_checked()
    expect(ada.page.get_by_label("My score")).to_have_value("4")
    expect(ada.page.get_by_label("Theirs")).to_have_value("1")
    press(ada, *(f"pick {card}" for card in ["KS", "QS", "JS", "AS", "TS", "9D"]))
    expect(ada(".outcome")).to_have_text("You win the game5–1")

    ada.button("New game").click()
    for label in ("My score", "Theirs"):
        expect(ada.page.get_by_label(label)).to_have_value("0")
    expect(ada(".dealt .card")).to_have_count(0)


def test_a_correction_keeps_the_moves_that_still_fit(visit):
    ada = visit(remembered=entered(MOVES[:8])).go("advise")
    moves_told(ada, 6)
    for wrong, right in ("king of clubs", "QC"), ("seven of hearts", "TH"), ("ace of hearts", "7H"):
        ada.button(f"Take back the {wrong}").click()
        press(ada, f"pick {right}")
        moves_told(ada, 6)
    expect(ada(".coach-story li").nth(4)).to_have_text("You take 7 with 7.")

    ada.page.get_by_label("I did").check()
    expect(ada(".entry [role=alert]")).to_contain_text("moves are left out")
    expect(ada(".coach-story li").last).to_contain_text("Opponent stands.")
    ada.page.get_by_label("Opponent", exact=True).check()
    moves_told(ada, 6)


@pytest.mark.parametrize(
    "erasure",
    [["clear"], ["clear", "pick 9D"], ["undo", "undo", "undo"]],
    ids=["start again", "and pick a card", "several moves"],
)
def test_whatever_is_erased_can_be_put_back(visit, erasure):
    ada = visit(remembered=entered(MOVES[:8])).go("advise")
    press(ada, *erasure)
    expect(ada(".coach-story li").nth(5)).to_be_hidden()
    ada.page.reload()
    press(ada, "restore")
    moves_told(ada, 6)


@pytest.mark.both(on_request=True)
def test_a_change_of_rules_names_the_move_that_no_longer_fits(visit):
    # The opponent throws a diamond on a spade, and later shows a trump.
    moves = ["stand", "play KS", "play 7D", "play QH", "play 8H", "play JH"]
    ada = visit(locale="fr-FR", remembered=entered(moves)).go("advise")
    moves_told(ada, 5)
    ada(".page-head button").click()
    ada("dialog input[value=classic]").check()
    ada.button("Terminé").click()
    expect(ada(".entry [role=alert]")).to_contain_text(re.compile(r"Coup 3 \(jouer 7.*couper"))
    moves_told(ada, 4)

    press(ada, "pick 8D")
    expect(ada(".entry [role=alert]")).to_be_hidden()
    press(ada, "restore")
    expect(ada(".entry [role=alert]")).to_contain_text("Les 2 derniers coups")


def test_a_lost_connection_loses_no_move_and_offers_to_try_again(visit, api):
    compiled(api)
    ada = visit(remembered=entered(MOVES[:2])).go("advise")
    ada(f'{READY} [data-action="pick 8H"]').wait_for()
    ada.page.route("**/api/positions", lambda route: route.abort(), times=1)
    ada.page.route("**/api/advice", lambda route: route.abort(), times=1)
    press(ada, "pick 8H")
    for part in (".entry", ".answer"):
        ada(part).get_by_role("button", name="Try again").click()
    expect(ada(".answer tbody tr")).to_have_count(4)
    expect(ada(".coach-story li").last).to_have_text("You take 8 with Q.")


def test_a_double_click_enters_one_move(visit):
    ada = visit(size=DESKTOP, remembered=entered([])).go("advise")
    ada(f'{READY} [data-action="propose"]').dblclick(delay=150)
    expect(ada(f"{READY} .asking")).to_have_text("What did your opponent do?")
    moves_told(ada, 2)


@pytest.mark.parametrize("moves", [[], ["propose", "accept"], MOVES[:3]], ids=len)
def test_the_best_choice_is_in_sight_on_a_small_phone(visit, api, moves):
    compiled(api)
    ada = visit(size=PHONE, locale="fr-FR", remembered=entered(moves)).go("advise")
    expect(ada(".answer tr.best")).to_be_in_viewport(ratio=1)
    expect(ada(".step button").last).to_be_in_viewport(ratio=1)
    ada.button("Corriger").click()
    assert enlarge(ada) == []
