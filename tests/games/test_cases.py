"""Worked examples of the rules, from `cases/*.toml`.

`start` is a position. Each of `moves` is a seat and a move; `!` in front means that it must be
refused, and `: reason` after it says why. `end` gives keys of the final position. Hands are
compared in any order.
"""

import tomllib
from pathlib import Path

import pytest

import whoopee

CASES = [
    case
    for path in sorted(Path(__file__).with_name("cases").glob("*.toml"))
    for case in tomllib.loads(path.read_text(encoding="utf-8"))["case"]
]


def make(game, line):
    line, _, reason = line.partition(": ")
    seat, move = line.removeprefix("!").split(" ", 1)
    if not line.startswith("!"):
        game.apply(int(seat), move)
        return
    before = game.position()
    with pytest.raises(whoopee.IllegalMove) as refused:
        game.apply(int(seat), move)
    assert game.position() == before
    if reason:
        assert refused.value.reason == reason, line


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_case_ends_as_written(case):
    game = whoopee.from_position(case["start"], seed=1)
    for line in case["moves"]:
        make(game, line)
    end = {**game.position(), "turn": game.turn, "winners": game.winners}
    for key, expected in case["end"].items():
        if key == "hands":
            assert list(map(sorted, end[key])) == list(map(sorted, expected))
        else:
            assert end[key] == expected, key


def test_every_rule_that_a_position_can_show_has_a_case():
    rules = {f"F{n}" for n in range(1, 26)} | {f"G{n}" for n in range(1, 11)}
    cited = {rule for case in CASES for rule in case["rules"]}
    # F1 and G1 are the deal (test_dealing.py), and G4 is a gesture, which the client judges.
    assert rules - cited == {"F1", "G1", "G4"}
