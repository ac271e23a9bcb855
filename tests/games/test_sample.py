"""`whoopee.sample`. The house rules come from their definitions, so a new one is tried too."""

import json
import random
from collections import Counter
from itertools import permutations

import pytest

import whoopee
from tests.games.checker import random_move
from tests.games.test_properties import VARIANTS
from whoopee.engine.luck import Luck
from whoopee.engine.unseen import arrange
from whoopee.games import BOXES

MOST_MOVES = 400
SECRET = {"hands", "draw", "drawn", "limit", "known", "call_turns"}
"""Every other key of a position has to come out as it is in the real game."""


def tables():
    for name, box in BOXES.items():
        for preset in box.house.presets:
            yield pytest.param(name, box.max_players, preset, None, id=f"{name}-{preset}")
        for key, rule in box.house.rules.items():
            ends = isinstance(rule.choices, range)
            for value in (rule.choices[0], rule.choices[-1]) if ends else rule.choices:
                if value != rule.rulebook:
                    yield pytest.param(name, 3, {key: value}, None, id=f"{name}-{key}={value}")
    for title, (name, players, rules, deck) in VARIANTS.items():
        yield pytest.param(name, players, rules, deck, id=title)
        rules_of = BOXES[name].house.rules.items()
        all_on = {key: True for key, rule in rules_of if rule.rulebook is False}
        yield pytest.param(name, players, all_on | rules, deck, id=f"{title}, every extra rule")


def moments(game, dice):
    for _ in range(MOST_MOVES):
        yield
        if game.turn is None:
            return
        game.apply(*random_move(game, dice))


def cards_of(position):
    return Counter(sum(position["hands"], position["draw"] + position["discard"]))


def check_draws_that_tell(game):
    """What the house rules force. It is asked of the real game too, so it cannot be too strict."""
    position, view = game.position(), game.view(None)
    rules, cards, drawing = position["rules"], view.deck.cards, view.phase == "drawn"
    if rules.get("draw_until_play") and drawing and (view.draw_count or view.discard[1:]):
        assert game.legal_moves(view.turn)[0].startswith("play")
    for seat, hand in enumerate(position["hands"] if rules.get("must_play") else []):
        if drawing and seat == view.turn:
            hand.remove(position["drawn"])
            assert cards[view.discard[0]].kind not in {cards[card].kind for card in hand}
        if view.drew_on[seat]:
            assert not {cards[card].colour for card in hand} & {view.drew_on[seat], None}


@pytest.mark.parametrize(("name", "players", "rules", "deck"), list(tables()))
def test_a_sample_agrees_with_its_view_at_every_moment(name, players, rules, deck):
    dice = random.Random(str(rules))
    game = whoopee.new_game(name, players, seed=dice.getrandbits(30), rules=rules, deck=deck)
    for _ in moments(game, dice):
        seat = dice.choice([None, *range(players)])
        view, real = game.view(seat), game.position()
        world = whoopee.sample(view, dice.getrandbits(30))
        position = world.position()
        assert world.view(seat) == view
        assert cards_of(position) == cards_of(real)
        assert {key for key in real if position[key] != real[key]} <= SECRET
        check_draws_that_tell(game)
        check_draws_that_tell(world)
        if dice.random() < 0.1 or game.turn is None:
            assert whoopee.from_position(position).position() == position
            sent = json.loads(json.dumps(view.as_dict()))
            read = BOXES[name].read_view(sent, real["rules"], real["deck"])
            assert (read.as_dict(), read.rules) == (view.as_dict(), view.rules)
        if world.turn is not None:
            world.apply(*random_move(world, dice))
        assert view == game.view(seat), "a sample shares something with its view"


def test_cards_seen_in_a_swap_stay_and_the_swap_still_decides_who_is_next():
    hands = [["red:barn-burner", "red:puff-puff", "gas-mask"], ["gas-mask"], ["blue:puff-puff"]]
    game = whoopee.from_position({"game": "fart", "hands": hands, "discard": ["red:stink-bomb"]})
    game.apply(0, "play red:barn-burner swap 2")
    worlds = [whoopee.sample(game.view(0), seed) for seed in range(20)]
    assert {tuple(world.view(2).hand) for world in worlds} == {("red:puff-puff", "gas-mask")}
    assert len({tuple(world.view(1).hand) for world in worlds}) > 10
    worlds[0].apply(0, "toot")
    assert worlds[0].turn == 2


def assert_in_proportion(found, weights):
    """Each count is within four standard deviations."""
    assert found.keys() == weights.keys()
    for key, weight in weights.items():
        expected = found.total() * weight / weights.total()
        assert abs(found[key] - expected) < 4 * expected**0.5, key


def test_hidden_cards_and_the_limit_come_by_fair_chance():
    start = {"game": "gus", "hands": [["chili"] * 3, ["water"]], "draw": ["water"], "belly": 14}
    view = whoopee.from_position(start).view(0)
    positions = [whoopee.sample(view, seed).position() for seed in range(2000)]
    rest = Counter(view.deck.full) - Counter(view.hand)
    assert_in_proportion(Counter(it["hands"][1][0] for it in positions), rest)
    assert_in_proportion(Counter(it["draw"][0] for it in positions), rest)
    assert_in_proportion(Counter(it["limit"] for it in positions), Counter(range(15, 19)))


@pytest.mark.parametrize(
    "bars", [["a", "ab", "c"], ["bcd", "acd", "abd", "abc"], ["cd", "ad", "ab", "abc"]]
)
def test_every_order_that_keeps_to_the_bars_is_as_likely(bars):
    barred, luck, found = dict(enumerate(map(set, bars))), Luck(1), Counter()
    for _ in range(1000):
        luck.shuffle(cards := list("abcd"))
        arrange(cards, barred, luck)
        found[tuple(cards)] += 1
    orders = [it for it in permutations("abcd") if all(it[at] not in barred[at] for at in barred)]
    assert_in_proportion(found, Counter(orders))


def test_a_position_that_no_game_could_reach_can_be_sampled():
    hands = [["gas-mask"] * 5, ["red:puff-puff"] * 70]
    start = {"game": "fart", "hands": hands, "discard": ["red:stink-bomb"], "draw": hands[0]}
    start |= {"rules": {"must_play": True}, "drew_on": [None, "red"]}
    view = whoopee.from_position(start).view(0)
    assert whoopee.sample(view, 1).view(0) == view


@pytest.mark.parametrize("name", BOXES)
def test_a_seed_repeats_a_sample_and_no_seed_does_not(name):
    view = whoopee.new_game(name).view(0)
    assert whoopee.sample(view, 5).position() == whoopee.sample(view, seed=5).position()
    assert whoopee.sample(view).position() != whoopee.sample(view).position()


def test_what_is_not_a_view_is_refused():
    game = whoopee.new_game("gus")
    for wrong in (game, game.view(0).as_dict(), None):
        with pytest.raises(ValueError, match=r"^view: must come from game\.view"):
            whoopee.sample(wrong)
