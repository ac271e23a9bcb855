"""Learn to beat `easy` at Gassy Gus, by trying moves and remembering how each game ended."""

import random
from collections import defaultdict

import whoopee
from whoopee.envs import gus_v0

PRACTICE, EXAM, CURIOSITY = 6000, 1000, 0.15

env = gus_v0.env(players=2)
easy, dice = whoopee.new_bot("gus", "easy", seed=1), random.Random(1)
record: defaultdict[tuple[int, int], list[float]] = defaultdict(lambda: [1.0, 2.0])
"""Wins and tries, for each fullness of the belly and each action."""


def play(seed: int, learning: bool) -> float:
    """The learner's reward for one game. It takes each seat in turn."""
    env.reset(seed=seed)
    learner, tried, won = env.agents[seed % 2], [], 0.0
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            won += reward * (agent == learner)
            action = None
        elif agent == learner:
            belly, owed = seen["observation"][:2]
            known = {it: record[int(belly + owed), it] for it in seen["action_mask"].nonzero()[0]}
            action = max(known, key=lambda it: known[it][0] / known[it][1])
            if learning and dice.random() < CURIOSITY:
                action = dice.choice(list(known))
            tried.append(known[action])
        else:
            view = env.unwrapped.game.view(env.possible_agents.index(agent))
            action = env.unwrapped.moves.index(easy.choose(view))
        env.step(action)
    for entry in tried if learning else []:
        entry[0] += won
        entry[1] += 1
    return won


def exam() -> float:
    return sum(play(PRACTICE + game, learning=False) for game in range(EXAM)) / EXAM


print(f"Before practice, it wins {exam():.1%} against easy.")
for game in range(PRACTICE):
    play(game, learning=True)
print(f"After {PRACTICE} games, it wins {exam():.1%}.")
