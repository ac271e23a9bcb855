"""`play_whoopee.py SECONDS` prints Fart!'s decisions a CPU second, driven as in play.py."""

import random
import sys
import time
from collections.abc import Callable

import whoopee

PLAYERS = 4


def play(fraction: Callable[[], float], seed: int) -> int:
    """Any card that fits, as `random` plays. Noises, calls and deals cost time and do not count."""
    game, decisions = whoopee.new_game("fart", PLAYERS, seed=seed), 0
    while (seat := game.turn) is not None:
        moves = game.legal_moves(seat)
        if moves[0] in ("toot", "deal"):
            if moves[-1] == "last-fart":
                game.apply(seat, "last-fart")
            game.apply(seat, moves[0])
        else:  # Plays are listed first, and then `draw` or `pass`.
            game.apply(seat, moves[int(fraction() * (len(moves) - 1))])
            decisions += 1
    return decisions


if __name__ == "__main__":
    fraction, decisions, began = random.Random(1).random, 0, time.process_time()
    while (took := time.process_time() - began) < float(sys.argv[1]):
        decisions += play(fraction, decisions)
    print(round(decisions / took))
