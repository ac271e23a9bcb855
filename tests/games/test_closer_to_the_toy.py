"""Gus's house rules `fair_start` and the belly of a family's own toy."""

import pytest

import whoopee
from whoopee.games.gus.replay import GusReplay

FAIR = {"fair_start": True, "sodas": 0}


def serve(game, food):
    seat = game.turn
    events = game.apply(seat, f"play {food}")
    while game.turn == seat and game.view(None).phase == "pump":
        events += game.apply(seat, game.legal_moves(seat)[0])
    return [event["type"] for event in events]


def last_cards(*foods, **more):
    hands = [each.split() for each in foods]
    return whoopee.from_position({"game": "gus", "hands": hands, "limit": 18, "rules": FAIR} | more)


def test_the_round_is_finished_and_survives_being_stored():
    game = last_cards("popcorn", "water water", "beans beans")
    assert "last-lap" in serve(game, "popcorn")
    game = whoopee.from_position(game.position())
    serve(game, "water")
    assert game.winners == []
    serve(game, "beans")
    assert game.winners == [0]


@pytest.mark.parametrize(
    ("made", "winners"), [([0, 0], [1]), ([4, 0], [0]), ([3, 0], [0, 1])], ids=str
)
def test_of_those_who_are_out_the_most_pumps_wins(made, winners):
    game = last_cards("popcorn", "beans", pumps_made=made)
    serve(game, "popcorn")
    serve(game, "beans")
    assert game.winners == winners


def test_a_seat_that_is_yet_to_play_cannot_be_out():
    with pytest.raises(ValueError, match="hands"):
        last_cards("popcorn", "")


def test_whole_games_give_everyone_the_same_turns_and_can_be_replayed():
    for seed in range(30):
        game = whoopee.new_game("gus", 3, seed=seed, first=1, rules=FAIR | {"best_of": 3})
        events = list(game.opening)
        while game.turn is not None:
            events += game.apply(game.turn, game.legal_moves(game.turn)[0])
        turns = [event["seat"] for event in events if event["type"] == "played"]
        assert turns.count(0) == turns.count(1) == turns.count(2)
        replay = GusReplay(3, None)
        for event in events:
            replay.follow(event)
        assert replay.winners == game.winners


@pytest.mark.parametrize("ends", [(13, 15), (15, 13)])
def test_an_own_toy_blasts_within_its_range_whichever_way_round(ends):
    rules = {"belly": "own", "own_lowest": ends[0], "own_highest": ends[1]}
    games = (whoopee.new_game("gus", seed=seed, rules=rules) for seed in range(40))
    assert {game.position()["limit"] for game in games} == {13, 14, 15}


@pytest.mark.parametrize(
    ("rules", "bellies"),
    [
        ({}, [5, 4, 3]),
        ({"hand_size": 3}, [5, 5, 4]),
        ({"belly": "own", "own_lowest": 2}, [1, 0, 0]),
        ({"fair_start": False}, [0, 0, 0]),
    ],
)
def test_he_starts_part_full_and_never_at_his_limit(rules, bellies):
    games = [whoopee.new_game("gus", players, rules=FAIR | rules) for players in (2, 3, 4)]
    assert [game.view(None).belly for game in games] == bellies
