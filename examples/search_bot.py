"""A bot for Gassy Gus that plays each card out in games that its view could be of.

In this folder: whoopee sim gus --bots search_bot:Search,medium --games 100
"""

import random
from typing import Any

import whoopee

WORLDS = 40


class Search:
    def __init__(self, seed: int | None = None) -> None:
        self.dice = random.Random(seed)
        self.habit = whoopee.new_bot("gus", "medium", seed)

    def choose(self, view: Any) -> str | None:
        usual = self.habit.choose(view)
        if len(view.legal_moves) < 2:
            return usual
        # Every move meets the same worlds, so that luck does not decide between them.
        seeds = [self.dice.getrandbits(32) for _ in range(WORLDS)]
        wins = {move: sum(self.wins(view, move, it) for it in seeds) for move in view.legal_moves}
        return str(max(wins, key=lambda move: (wins[move], move == usual)))

    def wins(self, view: Any, move: str, seed: int) -> bool:
        """Make the move, and let `medium` play every seat from there. Sodas come before pumps."""
        game = whoopee.sample(view, seed)
        game.apply(view.seat, move)
        while (turn := game.turn) is not None:
            for step in range(1, game.players + 1):
                seat = (turn + step) % game.players
                if game.legal_moves(seat) and (reply := self.habit.choose(game.view(seat))):
                    game.apply(seat, reply)
                    break
        return view.seat in game.winners
