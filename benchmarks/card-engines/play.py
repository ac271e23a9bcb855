"""`play.py PEER SECONDS` prints that peer's decisions a CPU second, in four-player random play."""

import random
import sys
import time
from collections.abc import Callable

import pyspiel
from rlcard.games.uno import Game as Uno

PLAYERS = 4
OVER = int(pyspiel.PlayerId.TERMINAL)

uno = Uno(num_players=PLAYERS)
crazy_eights = pyspiel.load_game("crazy_eights", {"players": PLAYERS})


def rlcard(fraction: Callable[[], float]) -> int:
    """The bare game, without the slower environment that encodes its states."""
    state, _ = uno.init_game()
    decisions = 0
    while not uno.is_over():
        actions = state["legal_actions"]
        state, _ = uno.step(actions[int(fraction() * len(actions))])
        decisions += 1
    return decisions


def openspiel(fraction: Callable[[], float]) -> int:
    """Every action but chance's counts, even naming a suit, which for us is part of a play."""
    state = crazy_eights.new_initial_state()
    decisions = 0
    while (player := state.current_player()) != OVER:
        actions = state.legal_actions()
        state.apply_action(actions[int(fraction() * len(actions))])
        decisions += player >= 0
    return decisions


if __name__ == "__main__":
    play = {"rlcard": rlcard, "openspiel": openspiel}[sys.argv[1]]
    fraction, decisions, began = random.Random(1).random, 0, time.process_time()
    while (took := time.process_time() - began) < float(sys.argv[2]):
        decisions += sum(play(fraction) for _ in range(20))
    print(round(decisions / took))
