import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from whoopee.envs import fart_v0, gus_v0, solo_v0

COPIERS = [copy.copy, copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))]


def episode(env, seed=None):
    """Its observations and rewards, taking the last action that is allowed."""
    story, over = [env.reset(seed=seed)[0].tolist()] if seed is not None else [], False
    while not over:
        seen, reward, ended, cut, _ = env.step(np.flatnonzero(env.action_masks())[-1])
        story.append((seen.tolist(), reward))
        over = ended or cut
    return story


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["Fart", "Gus"])
def test_it_passes_gymnasiums_checker(name):
    check_env(gymnasium.make(f"whoopee/{name}-v0", rules="quick").unwrapped)


def test_only_the_end_is_rewarded_and_every_seat_is_played():
    env, seats, ends = solo_v0.env("gus", ["easy", "hard"]), set(), set()
    for seed in range(30):
        _, *steps, (_, last) = episode(env, seed)
        assert {reward for _, reward in steps} <= {0}
        seats.add(env.seat)
        ends.add(last)
    assert (seats, ends) == ({0, 1, 2}, {0, 1})


def test_a_masked_action_forfeits():
    env = solo_v0.env("fart")
    env.reset(seed=1)
    assert env.step(np.flatnonzero(~env.action_masks())[0])[1:3] == (-1, True)


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("game", ["fart", "gus"])
def test_a_copy_plays_on_by_itself(game, copier):
    env = solo_v0.env(game, ["easy"] * 2, rules="little-ones")
    env.reset(seed=1)
    twin = copier(env)
    assert episode(twin) == episode(env)
    assert twin.reset()[0].tolist() == env.reset()[0].tolist()


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("make", [fart_v0.env, fart_v0.raw_env, gus_v0.env, gus_v0.raw_env])
def test_so_does_a_copy_of_a_pettingzoo_environment(make, copier):
    def play_and_deal_again(env):
        for _ in range(12):
            env.step(np.flatnonzero(env.last()[0]["action_mask"])[-1])
        before = env.unwrapped.game.position()
        env.reset()
        return before, env.unwrapped.game.position()

    env = make()
    env.reset(seed=1)
    assert play_and_deal_again(copier(env)) == play_and_deal_again(env)
