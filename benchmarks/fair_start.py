"""How far from even Gus's seats are among `medium` bots, with and without `fair_start`."""

from collections.abc import Iterator
from itertools import product
from typing import Final

import whoopee
from benchmarks.figures import Figure, Options
from whoopee.games.bots import new_bot

GAMES: Final = 10_000
HANDS: Final = ({"hand_size": 5}, {"hand_size": 4, "sodas": 1}, {"hand_size": 3, "sodas": 1})
"""The rulebook's, Little Ones' and Quick's."""


def run(players: int, rules: dict[str, int]) -> tuple[float, int, float]:
    """The furthest seat's distance from even, in points; the turns; the share of shared wins."""
    wins, turns, shared = [0.0] * players, 0, 0
    bot = new_bot("gus", "medium", 1)
    for seed in range(GAMES):
        game = whoopee.new_game("gus", players, seed=seed, rules=rules)
        while (turn := game.turn) is not None:
            if game.legal_moves(turn) == ["pump"]:  # `medium` keeps its soda for the last pump.
                game.apply(turn, "pump")
                continue
            for seat in ((turn + step) % players for step in (*range(1, players), 0)):
                if game.legal_moves(seat) and (move := bot.choose(game.view(seat))):
                    game.apply(seat, move)
                    break
        for winner in game.winners:
            wins[winner] += 100 / GAMES / len(game.winners)
        turns, shared = turns + game.turn_number - 1, shared + (len(game.winners) > 1)
    return max(abs(each - 100 / players) for each in wins), turns, 100 * shared / GAMES


def measure(options: Options) -> Iterator[Figure]:
    for players, rules in product((2, 3, 4), HANDS):
        name = f"{players} players, {rules['hand_size']} cards"
        before, turns_before, _ = run(players, rules)
        after, turns, shared = run(players, rules | {"fair_start": True})
        yield Figure(f"{name}: from even, without", before, "points")
        yield Figure(f"{name}: from even", after, "points").at_most(3)
        yield Figure(f"{name}: longer", 100 * (turns / turns_before - 1), "%").at_most(25)
        yield Figure(f"{name}: shared wins", shared, "%")
