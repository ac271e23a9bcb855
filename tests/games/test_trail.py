"""Each challenge of the trail can be won, and teaches something."""

import pytest

import whoopee
from whoopee.games import BOXES
from whoopee.games.bots import new_bot

TRAIL = {(game, name): each for game, box in BOXES.items() for name, each in box.trail.items()}
NO_CHOICE = ("toot", "pump", "done")


def play(game_id, challenge, choices, seed):
    """The person makes these choices, and any after them as the easy bot would."""
    position = {"game": game_id, "rules": challenge.rules, **challenge.position}
    game, choices = whoopee.from_position(position, seed), list(choices)
    bots = [new_bot(game_id, challenge.bot if seat else "easy", seed) for seat in range(3)]
    while (seat := game.turn) is not None:
        legal = game.legal_moves(0)
        if choices and choices[0] in legal:
            game.apply(0, choices.pop(0))
        elif (first := game.legal_moves(seat)[0]) in NO_CHOICE:
            game.apply(seat, first)
        else:
            game.apply(seat, bots[seat].choose(game.view(seat)))
    return game.winners, choices


def test_there_are_twelve_steps_in_a_row():
    assert sorted(each.step for each in TRAIL.values()) == list(range(1, 13))


@pytest.mark.parametrize(("game", "name"), TRAIL)
def test_its_solution_wins_whatever_the_luck(game, name):
    for seed in range(20):
        assert play(game, TRAIL[game, name], TRAIL[game, name].solution, seed) == ([0], [])


@pytest.mark.parametrize(("game", "name"), [key for key in TRAIL if TRAIL[key].step > 2])
def test_after_the_first_two_another_first_choice_loses(game, name):
    challenge = TRAIL[game, name]
    position = {"game": game, "rules": challenge.rules, **challenge.position}
    others = set(whoopee.from_position(position).legal_moves(0)) - {challenge.solution[0]}
    tries = [[move] for move in sorted(others)] or [["keep the soda"]]
    assert any(play(game, challenge, wrong, seed=1)[0] != [0] for wrong in tries)
