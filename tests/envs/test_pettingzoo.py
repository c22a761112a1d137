import copy
import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from ecarte import CLASSIC, PACK, IllegalActionError
from ecarte.envs import pettingzoo
from tests.support import seen_by, with_unseen_swapped

OPTIONS = [
    {},
    {"rules": CLASSIC, "one_deal": True},
    {"rules": "house target=1"},
    {"rules": "house declare_turn_up=true"},
]


def turns(env, seed):
    """Plays at random, pausing at each decision."""
    rng = random.Random(seed)
    while not env.terminations[env.agent_selection]:
        yield env.agent_selection
        env.step(rng.choice(np.flatnonzero(env.last()[0]["action_mask"])))


def played(env, **reset):
    env.reset(**reset)
    list(turns(env, 0))
    return env.unwrapped.game


# The suite warns of what any environment with masks has: a Dict space, an empty mask at the end.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_pettingzoos_own_suites(options, capsys):
    api_test(pettingzoo.env(**options))
    seed_test(lambda: pettingzoo.env(**options))
    assert "Passed API test" in capsys.readouterr().out


def test_the_seed_decides_the_cards():
    env = pettingzoo.env()
    first, following = played(env, seed=0), played(env)
    assert len({first, following, played(env, seed=1), played(pettingzoo.env())}) == 4
    assert (played(env, seed=np.int64(0)), played(env)) == (first, following)
    assert {played(env, seed=seed).deals[0].dealer for seed in range(8)} == {0, 1}


def test_two_environments_share_no_generator():
    one, other = pettingzoo.env(), pettingzoo.env()
    one.reset(seed=3)
    for _ in turns(one, 0):
        other.reset(seed=4)
    assert one.unwrapped.game == played(other, seed=3)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_unseeded_copies_deal_different_cards(clone):
    env = pettingzoo.env()
    for _ in "new", "used":
        assert len({played(clone(env)).deals[0].pack for _ in range(4)}) == 4
        played(env)


def test_it_declares_for_the_dealer():
    late, at_once = (
        played(pettingzoo.env(f"house declare_turn_up={on}"), seed=1) for on in ("true", "false")
    )
    assert late.deals[0].moves[0].kind == "declare"
    assert [deal.awards for deal in late.deals] == [deal.awards for deal in at_once.deals]


def test_an_agent_sees_its_own_cards_and_no_others():
    env = pettingzoo.raw_env(render_mode="ansi")
    env.reset(seed=5)
    for acting in turns(env, 5):
        for seat, agent in enumerate(env.agents):
            twin = copy.copy(env)
            twin.game = with_unseen_swapped(env.game, seat, 0)
            seen, twin_seen = env.observe(agent), twin.observe(agent)
            assert all((seen[key] == twin_seen[key]).all() for key in seen)
            assert seen["action_mask"].dtype == np.int8
            assert seen["action_mask"].any() == (agent == acting)
            hand = env.game.view(seat).hand
            assert list(np.flatnonzero(seen["observation"][:32])) == [card.index for card in hand]
            if agent == acting:
                shown = {card for card in PACK if str(card) in env.render()}
                assert set(hand) <= shown <= seen_by(env.game, seat)


@pytest.mark.parametrize("seed", range(5))
def test_rewards(seed):
    env = pettingzoo.env()
    winner = played(env, seed=seed).winner
    assert env.rewards == {f"player_{winner}": 1, f"player_{1 - winner}": -1}

    env = pettingzoo.env(one_deal=True)
    game = played(env, seed=seed)
    lead = game.scores[0] - game.scores[1]
    assert len(game.deals) == 1
    assert env.rewards == {"player_0": lead, "player_1": -lead}


def test_an_illegal_action_raises_and_changes_nothing():
    env = pettingzoo.env()
    env.reset(seed=1)
    game, agent = env.unwrapped.game, env.agent_selection
    with pytest.raises(IllegalActionError, match="propose an exchange or stand"):
        env.step(66)
    with pytest.raises(ValueError, match="whole number"):
        env.step(-1)
    assert (env.unwrapped.game, env.agent_selection) == (game, agent)


@pytest.mark.parametrize("options", [{"rules": "bridge"}, {"rules": 5}, {"render_mode": "3d"}])
def test_bad_options_are_refused(options):
    with pytest.raises(ValueError, match=r"bridge|Rules|render_mode"):
        pettingzoo.env(**options)
