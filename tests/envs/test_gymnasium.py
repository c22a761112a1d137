import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from ecarte import envs
from ecarte.envs.episode import returns
from ecarte.envs.gymnasium import EcarteEnv


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", [{}, {"opponent": "book", "one_deal": True}])
def test_it_passes_gymnasiums_checker(options):
    check_env(gymnasium.make("ecarte.envs.gymnasium:Ecarte-v1", **options).unwrapped)


def episode(env, seed):
    seen, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    rewards, ended = [], False
    while not ended:
        view = env.game.view(0)
        assert (seen == envs.observation(view)).all()
        assert (info["action_mask"] == env.action_masks()).all()
        assert env.action_masks().sum() == len(view.legal_actions) > 0
        seen, reward, ended, cut, info = env.step(env.action_space.sample(info["action_mask"]))
        assert not cut
        assert not info["illegal_action"]
        rewards.append(reward)
    assert not any(rewards[:-1])
    return rewards[-1]


@pytest.mark.parametrize(
    ("rules", "one_deal"),
    [("house declare_turn_up=true", False), ("classic", True), ("classic target=1", False)],
)
def test_an_episode_pays_seat_0_and_repeats(rules, one_deal):
    env = EcarteEnv(rules, opponent="novice", one_deal=one_deal)
    for seed in range(30):
        assert episode(env, seed) == returns(env.game, one_deal)[0]
    game = env.game
    episode(env, seed)
    assert env.game == game


def test_the_opponent_may_be_a_policy():
    def never_exchanges(observations, masks):
        return np.eye(envs.ACTION_COUNT)[68 - masks[:, ::-1].argmax(axis=1)]

    env = EcarteEnv("classic", opponent=never_exchanges)
    episode(env, 1)
    said = {move.kind for deal in env.game.deals for move in deal.moves if move.seat == 1}
    assert said - {"refuse", "announce"} == {"stand", "play"}


@pytest.mark.parametrize(("one_deal", "worst"), [(False, -1), (True, -4)])
def test_an_illegal_action_forfeits_and_one_that_is_no_action_raises(one_deal, worst):
    env = EcarteEnv(one_deal=one_deal)
    env.reset(seed=1)
    with pytest.raises(ValueError, match="from 0 to 68, not 69"):
        env.step(69)
    _, reward, ended, _, info = env.step(env.action_masks().argmin())
    assert (reward, ended, info["illegal_action"]) == (worst, True, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(64)
