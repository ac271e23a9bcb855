"""Train a `hard` bot by proximal policy optimisation. See docs/bots.md."""

import argparse
import time
from itertools import pairwise
from pathlib import Path
from typing import Final, NamedTuple

import fart_practice
import gus_practice
import numpy as np
import torch
from torch import Tensor, nn

from whoopee.bots.network import FRACTION_BITS, Network, network_of

Practice = fart_practice.Practice | gus_practice.Practice

GAMES: Final[dict[str, type[Practice]]] = {
    "fart": fart_practice.Practice,
    "gus": gus_practice.Practice,
}
TABLES: Final = 512
STEPS: Final = 48
"""Each update learns from this many choices at each table."""
BATCH: Final = 2048
EPOCHS: Final = 2
HIDDEN: Final = (96, 48)
LEARNING_RATE: Final = 1e-3
CURIOSITY: Final = 0.01
CRITIC_FIRST: Final = 8
"""Updates in which only the critic learns, as a new one would mislead a trained policy."""
KEEP_EVERY: Final = 10
"""Updates between the earlier selves that it then meets."""
CLIP: Final = 0.2
TRUST_IN_PLAY: Final = 0.8
"""The lambda of generalised advantage estimation."""
REWARD_SCALE: Final = 5.0


class Choices(NamedTuple):
    """Many decisions. `rows` holds all their moves, and `counts` how many belong to each."""

    rows: Tensor
    counts: Tensor
    truths: Tensor

    def some(self, which: Tensor) -> "Choices":
        counts = self.counts[which]
        shifts = (starts(self.counts)[which] - starts(counts)).repeat_interleave(counts)
        return Choices(self.rows[torch.arange(len(shifts)) + shifts], counts, self.truths[which])


class Model:
    """A network that is fed features evened out to the mean and spread of a sample."""

    def __init__(self, sample: Tensor) -> None:
        self.mean, self.spread = sample.float().mean(0), sample.float().std(0).clamp(min=0.3)
        sizes = (sample.shape[1], *HIDDEN, 1)
        self.layers = [nn.Linear(a, b) for a, b in pairwise(sizes)]
        self.layers[-1].weight.data *= 0.1
        self.weights = [weights for layer in self.layers for weights in layer.parameters()]

    def __call__(self, rows: Tensor) -> Tensor:
        values = (rows - self.mean) / self.spread
        for layer in self.layers[:-1]:
            values = layer(values).relu()
        scores: Tensor = self.layers[-1](values)
        return scores[:, 0]

    def start_from(self, network: Network) -> None:
        """Features added at the end of the row since it was trained start with no weight."""
        for layer, rows in zip(self.layers, network.layers, strict=True):
            reals = torch.tensor(rows, dtype=torch.float64) / 2**FRACTION_BITS
            layer.weight.data.zero_()
            layer.weight.data[:, : len(reals) - 1] = reals[:-1].T
            layer.bias.data[:] = reals[-1]
        first = self.layers[0]
        first.bias.data += first.weight.data @ self.mean
        first.weight.data *= self.spread

    def in_whole_numbers(self) -> Network:
        pairs = [(layer.weight.data.double(), layer.bias.data.double()) for layer in self.layers]
        first = pairs[0][0] / self.spread
        pairs[0] = (first, pairs[0][1] - first @ self.mean.double())
        return Network.rounded([(weights.tolist(), bias.tolist()) for weights, bias in pairs])


def starts(counts: Tensor) -> Tensor:
    return counts.cumsum(0) - counts


def observe(tables: list[Practice]) -> Choices:
    def stack(parts: tuple[bytes, ...], count: int) -> Tensor:
        return torch.frombuffer(bytearray().join(parts), dtype=torch.uint8).view(count, -1)

    rows, truths = zip(*(table.observe() for table in tables), strict=True)
    counts = torch.tensor([len(table.moves) for table in tables])
    return Choices(stack(rows, int(counts.sum())), counts, stack(truths, len(tables)))


def log_odds(policy: Model, choices: Choices) -> Tensor:
    """For each decision, of each of its moves; the shorter lists are padded."""
    real = torch.arange(int(choices.counts.max())) < choices.counts[:, None]
    return torch.full(real.shape, -1e4).masked_scatter(real, policy(choices.rows)).log_softmax(1)


def play(tables: list[Practice], policy: Model, critic: Model) -> tuple[Choices, list[Tensor]]:
    """Gives the decisions met, and for each: the move, its log odds, its advantage, its return."""
    met, picks, odds, values, rewards = [], [], [], [], []
    for _ in range(STEPS):
        met.append(choices := observe(tables))
        all_odds = log_odds(policy, choices)
        picks.append(pick := torch.multinomial(all_odds.exp(), 1))
        odds.append(all_odds.gather(1, pick)[:, 0])
        values.append(critic(choices.truths))
        gains = [table.step(move) for table, move in zip(tables, pick[:, 0].tolist(), strict=True)]
        rewards.append(torch.tensor([np.nan if gain is None else gain for gain in gains]))
    ahead, advantages = critic(observe(tables).truths), []
    for value, reward in zip(values[::-1], rewards[::-1], strict=True):
        advantages.append(torch.where(reward.isnan(), ahead, reward * REWARD_SCALE) - value)
        ahead = value + TRUST_IN_PLAY * advantages[-1]
    advantage = torch.cat(advantages[::-1])
    everything = Choices(*(torch.cat(part) for part in zip(*met, strict=True)))
    return everything, [torch.cat(picks), torch.cat(odds), advantage, advantage + torch.cat(values)]


def loss(
    policy: Model, critic: Model, choices: Choices, lessons: list[Tensor], curiosity: float
) -> Tensor:
    pick, old_odds, advantage, target = lessons
    advantage = (advantage - advantage.mean()) / advantage.std()
    odds = log_odds(policy, choices)
    ratio = (odds.gather(1, pick)[:, 0] - old_odds).exp()
    gain = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
    entropy = -(odds.exp() * odds).sum(1)
    return ((critic(choices.truths) - target).square() - gain - curiosity * entropy).mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("output", type=Path)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    torch.set_num_threads(1)
    earlier: list[Network] = []
    tables = [GAMES[options.game](options.seed * TABLES + n, earlier) for n in range(TABLES)]
    for number, table in enumerate(tables):
        for _ in range(1 + number % 60):  # So that the sample holds every stage of a game.
            table.step(0)
    sample = observe(tables)
    policy, critic = Model(sample.rows), Model(sample.truths)
    if options.start:
        policy.start_from(network_of(options.start))
        earlier.append(policy.in_whole_numbers())
    optimiser = torch.optim.Adam([{"params": policy.weights}, {"params": critic.weights}])
    deadline, update = time.monotonic() + 60 * options.minutes, 0
    while (left := (deadline - time.monotonic()) / (60 * options.minutes)) > 0:
        update += 1
        for_policy, for_critic = optimiser.param_groups
        for_policy["lr"] = LEARNING_RATE * left * (update > CRITIC_FIRST)
        for_critic["lr"] = LEARNING_RATE * (0.5 + left)
        with torch.no_grad():
            choices, lessons = play(tables, policy, critic)
        for _ in range(EPOCHS):
            for batch in torch.randperm(TABLES * STEPS).split(BATCH):
                optimiser.zero_grad()
                some = [lesson[batch] for lesson in lessons]
                torch.autograd.backward(
                    loss(policy, critic, choices.some(batch), some, CURIOSITY * left)
                )
                optimiser.step()
        if update % KEEP_EVERY == 0:
            results = [result for table in tables for result in table.results]
            for table in tables:
                table.results.clear()
            print(f"{update}: won {np.mean(results):.1%} of {len(results)} games", flush=True)
            earlier.append(policy.in_whole_numbers())
            earlier[-1].save(options.output)
    policy.in_whole_numbers().save(options.output)
    print(f"{update} updates in all.")


if __name__ == "__main__":
    main()
