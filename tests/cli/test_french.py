"""The terminal in French."""

import re

import pytest

from tests.cli.players import ANY_GAME, saved

ENGLISH = re.compile(r"(?i)\b(the|you|your|and|for|with|trick|deal|game)\b|[KQJ][♠♥♦♣]")


@pytest.mark.parametrize("opponent", ["book", "human"])
def test_a_whole_game_and_its_record_have_no_english(ecarte, opponent):
    start = "play", "--seed", 3, "--opponent", opponent, "--rules", "house declare_turn_up=true"
    typed = "règles\n" + ANY_GAME.replace("3\n", "3\n?\n")
    commands = ["games"], ["replay", 1], ["rules"], ["play", "--resume", 1], ["replay", "absent"]
    results = [ecarte("--language", "fr", *command, input=typed) for command in [start, *commands]]
    assert saved().winner is not None
    assert re.search("gagne(z)? la partie", results[0].out)
    for result in results:
        assert result.out or result.err
        assert not ENGLISH.search(result.out + result.err)


def test_the_language_is_chosen_before_or_after_the_command_and_a_pipe_gets_english(
    ecarte, monkeypatch
):
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    assert "The deal" in ecarte("rules").out
    assert "La donne" in ecarte("rules", "--language", "fr").out
    assert ecarte("--language", "fr", "rules") == ecarte("rules", "--language", "fr")
    assert "house ou classic" in ecarte("rules", "--rules", "x", "--language", "fr").err


def test_a_suggested_command_keeps_the_language(ecarte):
    assert " --language fr play --resume 1" in ecarte("play", "--seed", 3, "--language", "fr").out


@pytest.mark.parametrize(
    ("answers", "told"),
    [
        ("proposer; refuser", "Bob refuse."),
        ("j", "Ann décide de jouer."),
        ("stand", "Ann décide de jouer."),
        ("p; accepter; écarter V♠ 7 de trèfle; rien", "Ann écarte V♠ 7♣ et tire R♦ 7♦."),
        ("p; a; ecarter 5 vp; 0", "Ann écarte V♠ 7♣ et tire R♦ 7♦."),
        ("p; a; tout", "Ann change 5 cartes."),
        ("jouer; R♥", "Ann marque 1 pour le roi d’atout."),
        ("jouer; jouer le roi de cœur", "Ann entame R♥."),
        ("jouer; annoncer", "Ann annonce le roi : 1 point."),
        ("jouer; entamer 3; oui", "Ann annonce le roi : 1 point."),
        ("abandonner; oui", "Bob gagne la partie : Ann a abandonné."),
        ("aide", "Il vous faut trois des cinq levées."),
        ("jouer; 3; non; R♣", "D♠"),
        ("jouer; 6", "! Il n’y a pas de carte 6 : vous avez 5 cartes."),
    ],
)
def test_answers_in_french(two, answers, told):
    assert told in two(answers, language="fr").partition("proposer ou jouer ?")[2]


@pytest.mark.parametrize(("typed", "language"), [("7c", "fr"), ("dt", "fr"), ("V♠ 7c", "en")])
def test_a_card_that_reads_two_ways_is_not_guessed(two, typed, language):
    assert re.search("deux cartes|two cards", two(f"p; a; {typed}", language=language))
    assert saved().game.deals[0].moves[-1].kind == "accept"


def test_a_level_is_shown_in_french_and_saved_as_ever(ecarte):
    shown = ecarte("play", "--language", "fr", "--opponent", "Joueur de club", "--seed", 9).out
    assert "Joueur de club retourne" in shown
    assert saved().players == ("Joueur", "Club player")
