"""The real command in a real terminal. Each test costs a process, so each checks several things."""

import re

import pytest

from ecarte.dealing import seeded_pack
from ecarte.store import Store
from tests.cli.players import saved
from tests.tables import opened

# Under this seed the second seat deals and turns up 8♦, and the first holds K♦.
SEED = 9
FIRST, SECOND = (
    [card.label for card in seeded_pack(SEED, 0)[start : start + 5]] for start in (0, 5)
)
COLOUR = re.compile(rb"\x1b\[(\d+;)*[349]\d[;m]")


def showing(text, hand):
    return [card for card in hand if card in text]


def test_two_at_one_keyboard_never_see_each_others_cards(terminal):
    # A window too short for the rules, so that a hand does scroll out of it.
    people = "--opponent", "human", "--name", "Ann", "--name", "[/bold]"
    window = terminal("play", "--seed", SEED, *people, rows=10)
    window.answer("Press Enter to deal.")
    cover = window.answer("Ann, press Enter to see your cards.")
    assert not showing(cover, FIRST + SECOND)
    assert showing(window.answer("Ann, propose or stand?", "?"), FIRST) == FIRST
    window.wait("Ann, propose or stand?")
    assert showing(window.scrollback, FIRST)
    window.answer("Ann, propose or stand?", "p")

    window.wait("[/bold], press Enter to see your cards.")
    assert not showing(window.scrollback + window.text, FIRST + SECOND)
    window.answer("see your cards.")
    assert showing(window.answer("accept or refuse?", "a"), FIRST + SECOND) == SECOND
    window.answer("Ann, press Enter to see your cards.")
    window.answer("Ann, discard which?", "qs jc")

    window.answer("[/bold], press Enter to see your cards.")
    window.wait("[/bold], discard which?")
    window.answer("discard which?", "\x1b[A" * 2)  # The up arrow recalls nothing.
    window.wait("[/bold], discard which?")
    assert "Name the cards" in window.text
    assert not showing(window.scrollback + window.text, FIRST)
    window.answer("discard which?", "q")
    assert window.finish() == 0
    assert not showing(window.scrollback + window.text, FIRST + SECOND)
    assert "play --resume 1" in window.text


def test_a_deal_on_the_felt_waits_to_be_read(terminal):
    window = terminal("play", "--seed", SEED, "--opponent", "human")
    window.answer("Press Enter to deal.")
    window.answer("see your cards.")
    table = window.answer("propose or stand?", "s")
    assert showing(table, FIRST + SECOND) == FIRST
    assert COLOUR.search(window.raw)
    tricks = "kd 7s, qs 8s, 10s 9h, ah kc, jc qc"
    for place, card in enumerate(tricks.replace(",", "").split()):
        if place:
            window.answer("see your cards.")
        window.answer("your card?" if place % 2 else "your lead?", card)
    slip = window.answer("Press Enter for the next deal.", "q")
    assert re.search(r"\+1 +Player 2 +for the turn-up", slip)
    assert re.search(r"\+1 +Player 1 +for the king of trumps", slip)
    assert re.search(r"\+1 +Player 1 +for 4 tricks", slip)
    assert window.finish() == 0


@pytest.mark.parametrize(("key", "status"), [("\x03", 130), ("\x04", 0)], ids=["^C", "^D"])
def test_control_keys_save_and_stop(terminal, ecarte, key, status):
    window = terminal("play", "--seed", SEED, "--opponent", "book", NO_COLOR="1")
    window.answer("Press Enter to deal.")
    window.answer("Propose or stand?", "s")
    window.wait("Your lead?")
    window.press(key)
    assert window.finish() == status
    assert "Game 1 is saved" in window.text
    assert b"Traceback" not in window.raw
    assert not COLOUR.search(window.raw)
    assert "Your lead?" in ecarte("play", "--resume").out


def test_quitting_at_the_title_saves_nothing(terminal, ecarte_home):
    window = terminal("play")
    window.answer("Press Enter to deal.", "q")
    assert window.finish() == 0
    assert "saved" not in window.text.partition("Press Enter to deal.")[2]
    assert not ecarte_home.exists()


def test_a_french_locale_gets_a_french_table_where_the_dealer_declares_off_turn(terminal):
    game = "--seed", SEED, "--opponent", "human", "--rules", "house declare_turn_up=true"
    window = terminal("play", *game, LANG="fr_FR.UTF-8")
    window.answer("Appuyez sur Entrée pour donner.")
    assert "Joueur 2 peut taper d" in window.answer("pour voir vos cartes.", "d")
    cover = window.answer("Joueur 1, appuyez sur Entrée pour voir vos cartes.")
    assert "Joueur 2 déclare" in cover
    assert "R♦" not in cover
    window.answer("Joueur 1, proposer ou jouer ?", "jouer")
    window.answer("votre entame ?", "dame de pique")
    window.answer("(o/n)", "valet")  # Neither yes nor no: the card is taken back.
    window.answer("votre entame ?", "V♣")
    window.answer("(o/n)", "oui")
    assert "V♣" in window.answer("Joueur 2, appuyez sur Entrée pour voir vos cartes.", "quitter")
    assert window.finish() == 0
    assert saved().scores == (1, 1)


def test_a_person_is_shown_the_latest_games_only(terminal):
    with Store() as store:
        for _ in range(22):
            opened(store)
    window = terminal("games", rows=40)
    assert window.finish() == 0
    assert re.findall(r"^ +(\d+) ", window.text, re.M) == [str(n) for n in range(3, 23)]
    assert "the latest 20 of 22" in window.text
