"""Whole games played at random, and a plain reading of a replay's moments."""

import random

import whoopee
from tests.games.checker import random_move
from whoopee.games import BOXES


def random_steps(name, players, seed, rules=None, deck=None):
    """Gives the game as it stands after each step, with the step: seat, move and events."""
    dice = random.Random(seed)
    game = whoopee.new_game(name, players, seed=seed, rules=rules, deck=deck)
    yield game, [None, None, game.opening]
    while game.turn is not None:
        seat, move = random_move(game, dice)
        yield game, [seat, move, game.apply(seat, move)]


def followed(name, players, events, deck=None):
    replay = BOXES[name].replay(players, deck)
    for event in events:
        replay.follow(event)
    return replay


def advance(table, moment):
    """Change `table`, a dict of hands and facts, as docs/replays.md says that a moment does."""
    hands = table["hands"] = [hand[:] for hand in moment.get("hands") or table["hands"]]
    if "swap" in moment:
        one, other = moment["swap"]
        hands[one], hands[other] = hands[other], hands[one]
    if "card" in moment:
        hands[moment["seat"]].remove(moment["card"])
    if "cards" in moment:
        hands[moment["seat"]] += moment["cards"]
    table.update(moment.get("facts", {}))
    return table
