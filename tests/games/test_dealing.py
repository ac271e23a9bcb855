"""The deal, which no position can show."""

from collections import Counter

import pytest

import whoopee
from whoopee.games import BOXES

COLOURS = ["red", "yellow", "green", "blue"]
PLAIN = [
    *("teeny-weeny", "wet-rasper", "duvet-lifter", "puff-puff"),
    *("pant-ripper", "eggy-stinker", "stink-bomb", "bean-blaster"),
]
SPECIAL = {"pass-the-wind": 10, "silent-but-deadly": 10, "barn-burner": 10, "butt-trumpet": 20}
FOODS = ["water", "watermelon", "popcorn", "macaroni", "broccoli", "beans", "nachos", "chili"]


def all_cards(game):
    position = game.position()
    piles = [*position["hands"], position["draw"], position["discard"]]
    return Counter(card for pile in piles for card in pile)


def fart_deck(**copies):
    kinds = {kind["id"]: kind for kind in BOXES["fart"].read_deck(None)["cards"]}
    cards = [kinds[kind.replace("_", "-")] | {"copies": n} for kind, n in copies.items()]
    return {"name": "Own", "cards": cards}


def test_the_fart_box_holds_55_cards_with_their_points():
    game = whoopee.new_game("fart", seed=1)
    kinds = dict.fromkeys(PLAIN, 5) | SPECIAL
    coloured = {f"{colour}:{kind}": kinds[kind] for colour in COLOURS for kind in kinds}
    assert all_cards(game) == dict.fromkeys(coloured, 1) | {"thunder-pants": 4, "gas-mask": 3}
    points = {name: card.points for name, card in game.view(0).deck.cards.items()}
    assert points == coloured | {"thunder-pants": 30, "gas-mask": 40}


def test_the_gus_box_holds_46_foods_worth_0_to_7_pumps():
    game = whoopee.new_game("gus", seed=1)
    assert all_cards(game) == dict(zip(FOODS, [4, 6, 7, 7, 7, 6, 5, 4], strict=True))
    assert [game.view(0).deck.cards[food].pumps for food in FOODS] == list(range(8))


@pytest.mark.parametrize("players", range(2, 9))
def test_f1_f2_five_cards_each_a_plain_top_card_and_the_last_seat_deals(players):
    for seed in range(30):
        position = whoopee.new_game("fart", players, seed=seed).position()
        assert [len(hand) for hand in position["hands"]] == [5] * players
        (top,) = position["discard"]
        colour, kind = top.split(":")
        assert kind in PLAIN
        assert position["colour"] == colour
        assert (position["dealer"], position["turn"], position["direction"]) == (players - 1, 0, 1)


def test_f1_deals_again_when_only_special_cards_are_left():
    # One card is left after the deal, and 17 times in 21 it is special.
    deck = fart_deck(puff_puff=1, gas_mask=17)
    for seed in range(30):
        game = whoopee.new_game("fart", 4, seed=seed, deck=deck)
        assert game.position()["discard"][0].endswith(":puff-puff")
        assert all_cards(game).total() == 21


def test_f1_the_turned_card_says_nothing_of_the_next_even_in_a_deck_with_twins():
    deck = fart_deck(puff_puff=5, stink_bomb=5)
    deals = [whoopee.new_game("fart", seed=seed, deck=deck).position() for seed in range(200)]
    twins = sum(deal["draw"][0] == deal["discard"][0] for deal in deals)
    assert twins < 40  # Chance gives 4 in 39, so about 20.


def test_f2_a_deal_uses_the_whole_deck_and_only_the_scores_carry_over():
    game = whoopee.from_position(
        {
            "game": "fart",
            "phase": "scored",
            "hands": [[], ["gas-mask"], ["red:puff-puff"]],
            "discard": ["red:stink-bomb"],
            "scores": [0, 40, 5],
            "direction": -1,
            "owes_turn": [True, True, True],
            "known": [{"holder": 1, "seat": 0, "cards": ["gas-mask"]}],
            "drew_on": ["red", "red", "red"],
            "empty_draws": 2,
        },
        seed=1,
    )
    game.apply(0, "deal")
    position, fresh = game.position(), whoopee.new_game("fart", 3, first=1).position()
    assert all_cards(game).total() == 55
    differ = {key for key in position if position[key] != fresh[key]}
    assert differ <= {"hands", "draw", "discard", "colour", "scores", "turn_number"}
    assert position["scores"] == [0, 40, 5]


@pytest.mark.parametrize("players", range(2, 5))
def test_g1_g2_five_foods_and_two_sodas_each_and_the_youngest_starts(players):
    position = whoopee.new_game("gus", players, seed=1, first=players - 1).position()
    assert [len(hand) for hand in position["hands"]] == [5] * players
    assert position["sodas"] == [2] * players
    assert (position["turn"], position["belly"], position["discard"]) == (players - 1, 0, [])


def limit_at_the_deal(seed):
    return whoopee.new_game("gus", seed=seed).position()["limit"]


def limit_after_a_blast(seed):
    start = {"game": "gus", "hands": [["chili", "water"], ["water"]], "belly": 17}
    game = whoopee.from_position(start, seed=seed)
    game.apply(0, "play chili")
    game.apply(0, "pump")
    return game.position()["limit"]


@pytest.mark.parametrize("limit", [limit_at_the_deal, limit_after_a_blast])
def test_g5_the_limit_is_drawn_evenly_from_6_to_18(limit):
    limits = Counter(map(limit, range(1300)))
    assert sorted(limits) == list(range(6, 19))
    assert all(65 < count < 135 for count in limits.values())


def test_a_limit_left_out_of_a_position_is_above_the_belly():
    start = {"game": "gus", "hands": [["water"], ["water"]], "belly": 15}
    limits = {whoopee.from_position(start, seed).position()["limit"] for seed in range(50)}
    assert limits == {16, 17, 18}


def test_games_without_a_seed_differ():
    assert whoopee.new_game("fart").position() != whoopee.new_game("fart").position()
