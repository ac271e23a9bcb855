"""The parts of the public interface that random play does not reach."""

import doctest
import re
from pathlib import Path

import pytest

import whoopee
from whoopee.games import BOXES

DOCS = Path(__file__).parents[2] / "docs"


def scored_round():
    hands = [["red:puff-puff"], ["gas-mask"], ["blue:puff-puff"]]
    start = {"game": "fart", "hands": hands, "discard": ["red:stink-bomb"], "scores": [30, 0, 10]}
    game = whoopee.from_position(start)
    game.apply(0, "play red:puff-puff")
    game.apply(0, "toot")
    return game


def test_the_conversation_in_the_python_manual_is_true():
    result = doctest.testfile(str(DOCS / "python.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


def rows_under(page, heading):
    """The names in the first column of the section's first table of them, and the second column."""
    section = (DOCS / page).read_text(encoding="utf-8").split(f"# {heading}\n")[1]
    table = re.search(r"^\| (Key|Field) \|.*?\n\n", section, re.MULTILINE | re.DOTALL)[0]
    rows = [line.split(" | ") for line in table.strip().splitlines()[2:]]
    return [(name, row[1]) for row in rows for name in re.findall(r"`(\w+)`", row[0])]


@pytest.mark.parametrize("name", BOXES)
def test_the_manual_lists_every_key_of_a_position_and_every_field_of_a_view(name):
    game, title = whoopee.new_game(name), BOXES[name].title
    rows = rows_under("python.md", "Positions")
    assert {key for key, whose in rows if whose == "both" or whose in title} == set(game.position())
    rows = rows_under("views.md", "Every view") + rows_under("views.md", title)
    assert {field for field, _ in rows} == set(game.view(0).as_dict())


def test_a_move_may_be_in_any_case_and_spacing():
    game = whoopee.from_position({"game": "gus", "hands": [["nachos"], ["water"]]})
    assert game.apply(0, "  PLAY   Nachos\n")[0]["card"] == "nachos"


def test_finishing_between_rounds_gives_the_game_to_the_lowest_total():
    game = scored_round()
    assert game.finish() == [{"type": "game-over", "winners": [2]}]
    assert game.turn is None
    assert whoopee.from_position(game.position()).winners == [2]


@pytest.mark.parametrize("name", ["fart", "gus"])
def test_a_game_cannot_be_finished_in_mid_play(name):
    game = whoopee.new_game(name, seed=1)
    with pytest.raises(whoopee.IllegalMove, match="can't be finished"):
        game.finish()
    assert game.turn == 0


def scribble_on(value):
    if isinstance(value, list | dict):
        for part in list(value.values() if isinstance(value, dict) else value):
            scribble_on(part)
        value.clear()


@pytest.mark.parametrize("name", ["fart", "gus"])
def test_changing_what_a_game_takes_in_or_hands_out_does_not_change_the_game(name):
    start = whoopee.new_game(name, 3, seed=1).position()
    game, control = whoopee.from_position(start, seed=1), whoopee.from_position(start, seed=1)
    scribble_on(start)
    bot = whoopee.new_bot(name, "easy", seed=1)
    while (seat := game.turn) is not None:
        move = bot.choose(control.view(seat))
        control.apply(seat, move)
        scribble_on(game.apply(seat, move))
        scribble_on([game.view(seat).as_dict(), game.legal_moves(seat), game.winners])
        scribble_on(game.position())
        assert game.position() == control.position()


def test_a_swap_shows_each_of_the_two_the_hand_they_gave_away_and_nobody_else():
    hands = [["red:barn-burner", "red:puff-puff", "gas-mask"], ["blue:puff-puff"], ["gas-mask"]]
    game = whoopee.from_position({"game": "fart", "hands": hands, "discard": ["red:stink-bomb"]})
    events = game.apply(0, "play red:barn-burner swap 1")
    told = [game.events_for(seat, events)[-1].get("hand") for seat in (0, 1, 2, None)]
    assert told == [["blue:puff-puff"], ["red:puff-puff", "gas-mask"], None, None]
    game.apply(0, "toot")
    game.apply(1, "play red:puff-puff")
    assert game.view(0).known == [[], ["gas-mask"], []]
    assert game.view(1).known == [["blue:puff-puff"], [], []]
    assert game.view(2).known == game.view(None).known == [[], [], []]
