import csv
import io
import json
from collections import Counter

import pytest
from scipy.stats import binomtest

import whoopee
from tests.games.test_properties import MIXES, random_mix
from whoopee.games import BOXES
from whoopee.lab import batch
from whoopee.lab.batch import play_batch
from whoopee.lab.exports import as_csv, as_json
from whoopee.lab.plan import Plan, checked_plan, seeds_of
from whoopee.lab.report import as_html
from whoopee.lab.results import results_of, share, spread
from whoopee.lab.summary import as_text


def results(game, bots, games, rules="", deck=None, **more):
    plan = checked_plan(game, bots, rules, deck, **more)
    return results_of(plan, range(games), play_batch(plan, range(games)))


def next_move(game, bots, turn):
    for seat in ((turn + 1) % 3, (turn + 2) % 3):
        if move := bots[seat].choose(game.view(seat)):
            return seat, move
    moves = game.legal_moves(turn)
    unasked = moves in (["done"], ["deal"])
    return turn, moves[0] if unasked else bots[turn].choose(game.view(turn))


@pytest.mark.parametrize(("wins", "games"), [(0, 1), (0, 40), (33, 100), (9, 9), (351, 1000)])
def test_the_interval_is_wilsons(wins, games):
    theirs = binomtest(wins, games).proportion_ci(method="wilson")
    ours = share(wins, games)
    assert (ours["low"], ours["high"]) == pytest.approx(tuple(theirs), abs=1e-6)


def test_a_spread_gives_its_middle_and_its_ends():
    figures = spread(Counter(range(1, 101)))
    assert [figures[it] for it in ("mean", "least", "median", "p95", "most")] == [
        50.5,
        1,
        50,
        95,
        100,
    ]


def test_every_bot_sits_in_every_seat_equally_often():
    plan = checked_plan("fart", "easy,medium,hard", "", None)
    seats = zip(*map(plan.line_up, seeds_of(7, 6)), strict=True)
    assert [sorted(sitters) for sitters in seats] == [[0, 0, 1, 1, 2, 2]] * 3


@pytest.mark.parametrize(("name", "rules"), [("fart", "target=80"), ("gus", "best_of=3,sodas=4")])
def test_the_figures_are_those_of_the_same_games_played_through_the_public_interface(name, rules):
    plan = checked_plan(name, "easy,medium,easy", rules, None)
    seat_wins, bot_wins, decisions, events = [0] * 3, [0] * 3, 0, []
    for seed in range(12):
        game, line_up = whoopee.new_game(name, 3, seed=seed, rules=plan.rules), plan.line_up(seed)
        bots = [
            whoopee.new_bot(name, plan.bots[entrant], batch._bot_seed(seed, seat))
            for seat, entrant in enumerate(line_up)
        ]
        events += game.opening
        while (turn := game.turn) is not None:
            seat, move = next_move(game, bots, turn)
            decisions += move.split()[0] in ("play", "draw", "pass")
            events += game.apply(seat, move)
        for seat in game.winners:
            seat_wins[seat] += 1 / len(game.winners)
            bot_wins[line_up[seat]] += 1 / len(game.winners)

    found = results(name, "easy,medium,easy", 12, rules)
    assert [row["wins"] for row in found["seats"]] == pytest.approx(seat_wins)
    assert [row["wins"] for row in found["bots"]] == pytest.approx(bot_wins)
    assert found["decisions"] == decisions
    types = [event["type"] for event in events]
    counted = {"rounds": "dealt", "reshuffles": "reshuffled", "blasts": "blasted"}
    if name == "gus":
        counted["turns"] = "played"
    for figure, kind in counted.items():
        mean = found["per_game"].get(figure, {"mean": 0})["mean"]
        assert mean * 12 == pytest.approx(types.count(kind), abs=1e-3), figure


def test_capped_games_are_counted_apart_and_nobody_wins_them():
    found = results("gus", "easy,easy", 40, step_cap=60)
    games = found["games"]
    assert 0 < games["capped"] < 40 == games["capped"] + games["finished"]
    assert sum(row["wins"] for row in found["bots"]) == games["finished"]


def test_results_with_no_finished_game_can_still_be_written():
    found = results("fart", "easy,easy", 2, step_cap=1)
    assert "2 capped" in as_text(found)
    assert "2 capped" in as_html(found)
    assert ["games", "capped", "2", "", ""] in csv.reader(io.StringIO(as_csv(found)))
    assert json.loads(as_json(found))["bots"] == []


def test_a_decks_name_stays_text_in_the_report():
    deck = BOXES["gus"].read_deck(None) | {"name": "<b>$title</b>"}
    page = as_html(results("gus", "easy,easy", 5, deck=deck))
    assert "&lt;b&gt;$title&lt;/b&gt;" in page
    assert "<b>" not in page


@pytest.mark.parametrize("typed", ["chaos, Hand-Size = 4", "hand_size=4,chaos"])
def test_a_typed_rule_wins_over_a_preset_in_either_order(typed):
    rules = checked_plan("fart", "easy,easy", typed, None).rules
    assert (rules["hand_size"], rules["calls"]) == (4, "uno")


@pytest.mark.parametrize(("name", "seed"), MIXES)
def test_a_table_of_hard_bots_finishes_under_any_mix_of_house_rules(name, seed):
    players, rules = random_mix(name, seed)
    for size in {2, players}:
        assert play_batch(Plan(name, ("hard",) * size, rules), range(seed, seed + 1)).finished == 1
