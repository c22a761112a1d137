import hashlib
from dataclasses import replace

import numpy as np
import pytest

from ecarte import HOUSE, PACK, IllegalActionError, envs
from tests.support import MIXES, after, dealt, random_states, with_unseen_swapped

START = dealt("KS 7S QH 9D 8C", "AS KH JD TC 7C", "9S", "KD QD 7H 8H")


def ones(part):
    return [int(i[0]) if len(i) == 1 else tuple(map(int, i)) for i in np.argwhere(part)]


def test_the_documented_action_numbers():
    view = START.view(0)
    numbers = {
        "play KS": 0,
        "play 7S": 7,
        "play KH": 8,
        "play 7C": 31,
        "discard": 32,
        "discard KS": 33,
        "discard 7S 8C": 32 + 2 + 16,
        "propose": 64,
        "stand": 65,
        "accept": 66,
        "refuse": 67,
        "announce": 68,
    }
    assert {text: envs.action_number(text, view) for text in numbers} == numbers
    every = range(envs.ACTION_COUNT)
    assert [envs.action_number(envs.numbered_action(n, view), view) for n in every] == list(every)


@pytest.mark.parametrize("number", [-1, 69, 1.0, "stand", None])
def test_what_is_not_an_action_number_is_refused(number):
    with pytest.raises(ValueError, match="whole number from 0 to 68"):
        envs.numbered_action(number, START.view(0))


@pytest.mark.parametrize(("cards", "code"), [("KH", "not_held"), ("KS KS", "repeated_card")])
def test_an_impossible_discard_has_no_number(cards, code):
    with pytest.raises(IllegalActionError) as caught:
        envs.action_number(f"discard {cards}", START.view(0))
    assert caught.value.code == code


def test_the_documented_observation():
    game = after(START, "propose, accept, discard 9D 8C, discard 7C, propose, refuse, KS, AS, QH")
    parts = envs.observation_parts(envs.observation(game.view(1)))
    card = {str(card): card.index for card in PACK}
    assert {name: ones(part) for name, part in parts.items()} == {
        "hand": [card["KH"], card["7H"], card["JD"], card["TC"]],
        "places": [(0, 1), (0, 4), (1, 1), (1, 11), (2, 2), (2, 6), (3, 3), (3, 8)],
        "turn_up": [card["9S"]],
        "trumps": [0],
        "lead": [card["QH"]],
        "played": [(0, 0, card["AS"]), (1, 0, card["KS"]), (1, 1, card["QH"])],
        "tricks": [(1, 0)],
        "discarded": [card["7C"]],
        "last_exchange": [(0, 1), (1, 2)],
        "taken": [(0, 1), (1, 2)],
        "stock": [18],
        "phase": [3],
        "closed_by": [1],
        "turn": [0],
        "dealer": [0],
        "doubled": [],
        "king": [1],
        "needed": [(0, 5), (1, 4)],
        "rules": [0, 1, 2],
    }
    assert ones(envs.action_mask(game.view(1))) == [card["KH"]]


def test_the_layout_changes_only_with_the_version():
    parts = envs.observation_parts(np.arange(envs.OBSERVATION_SIZE))
    layout = repr([(name, part.tolist()) for name, part in parts.items()])
    assert {1: "c15970244cb0"}[envs.VERSION] == hashlib.sha256(layout.encode()).hexdigest()[:12]


@pytest.mark.parametrize("rules", MIXES, ids=str)
def test_a_mask_is_the_legal_actions(rules):
    for game in random_states(rules, 1, exchanging=0.9):
        for view in game.view(0), game.view(1):
            allowed = {envs.numbered_action(n, view) for n in ones(envs.action_mask(view))}
            assert allowed == set(view.legal_actions)


def test_unseen_cards_do_not_change_an_observation():
    swaps = 0
    for game in random_states(HOUSE, 2):
        for seat in 0, 1:
            other = with_unseen_swapped(game, seat, 0)
            swaps += other != game
            assert (envs.observation(other.view(seat)) == envs.observation(game.view(seat))).all()
    assert swaps > 30


def test_a_point_still_to_be_declared_is_encoded_as_scored():
    late, at_once = (
        after(dealt("KS 7S QH 9D 8C", "AS KH JD TC 7C", "9S", rules=rules), "propose").view(1)
        for rules in (replace(HOUSE, declare_turn_up=True), HOUSE)
    )
    for encode in envs.observation, envs.action_mask:
        assert (encode(late) == encode(at_once)).all()
    with pytest.raises(ValueError, match="'declare' has no number"):
        envs.action_number("declare", late)
