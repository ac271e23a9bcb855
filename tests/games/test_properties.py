import random
from collections import Counter

import pytest

import whoopee
from tests.games.checker import check_game
from whoopee.games import BOXES
from whoopee.games.fart.rules.view import PUBLIC_FIELDS as FART_EVENTS
from whoopee.games.gus.rules.view import PUBLIC_FIELDS as GUS_EVENTS

TABLES = [
    (box.name, players)
    for box in BOXES.values()
    for players in range(box.min_players, box.max_players + 1)
]
GAMES_A_TABLE = {"fart": 1, "gus": 4}


def small_deck(name, copies, *kinds):
    cards = [card for card in BOXES[name].read_deck(None)["cards"] if card["id"] in kinds]
    return {"name": "Small", "cards": [card | {"copies": copies} for card in cards]}


# Small decks run dry, which the box's own decks seldom do.
VARIANTS = {
    "big hands": ("fart", 5, {"hand_size": 10, "target": 50}, None),
    "small hands": ("fart", 3, {"hand_size": 2, "target": 100}, None),
    "twin cards and swaps": (
        "fart",
        3,
        {"target": 60},
        small_deck("fart", 2, "puff-puff", "barn-burner", "gas-mask"),
    ),
    "nearly all penalties": (
        "fart",
        4,
        {"hand_size": 3, "target": 150},
        small_deck("fart", 1, "puff-puff", "butt-trumpet", "pass-the-wind", "thunder-pants"),
    ),
    "no sodas": ("gus", 2, {"sodas": 0, "hand_size": 10}, None),
    "nothing left to draw": ("gus", 4, {"sodas": 5}, small_deck("gus", 10, "water", "chili")),
}


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_random_play_keeps_every_promise(name, players):
    for number in range(GAMES_A_TABLE[name]):
        assert check_game(name, players, seed=100 * number + players)["game-over"] == 1


@pytest.mark.parametrize("variant", VARIANTS)
def test_house_rules_and_own_decks_keep_every_promise(variant):
    name, players, rules, deck = VARIANTS[variant]
    assert check_game(name, players, seed=1, rules=rules, deck=deck)["game-over"] == 1


def random_mix(name, seed):
    dice, box = random.Random(seed), BOXES[name]
    rules = {key: dice.choice(rule.choices) for key, rule in box.house.rules.items()}
    if name == "fart":
        rules["target"] = dice.randint(1, 80)
    most = (len(whoopee.new_game(name).view(None).deck.full) - 1) // rules["hand_size"]
    return dice.choice([2, dice.randint(2, min(most, box.max_players))]), rules


MIXES = [("fart", seed) for seed in range(24)] + [("gus", seed) for seed in range(8)]


@pytest.mark.parametrize(("name", "seed"), MIXES)
def test_any_mix_of_house_rules_keeps_every_promise(name, seed):
    players, rules = random_mix(name, seed)
    assert check_game(name, players, seed, rules)["game-over"] == 1


def test_the_mixes_try_every_choice_that_is_not_a_number():
    for name, box in BOXES.items():
        tried = [random_mix(*mix)[1] for mix in MIXES if mix[0] == name]
        for key, rule in box.house.rules.items():
            if not isinstance(rule.choices, range):
                assert {rules[key] for rules in tried} == set(rule.choices)


@pytest.mark.parametrize(
    ("name", "players", "rules", "events"),
    [
        ("fart", 3, None, FART_EVENTS),
        ("gus", 4, {"hand_size": 10, "best_of": 3, "fair_start": True}, GUS_EVENTS),
    ],
)
def test_random_play_reaches_every_type_of_event(name, players, rules, events):
    happened = Counter(dealt=1)
    for seed in range(10):
        happened += check_game(name, players, seed, rules)
        if happened.keys() == events.keys():
            break
    assert happened.keys() == events.keys()
