import re

import pytest

import whoopee
from whoopee.games import BOXES
from whoopee.games.bots import new_bot
from whoopee.service.client_files import WEB

FOR_ANY_GAME = {"played", "win", "beat-hard", "own-card"}


def earned(position, *moves):
    game = whoopee.from_position(position, seed=1)
    events = [event for seat, move in moves for event in game.apply(seat, move)]
    return set(BOXES[position["game"]].stickers(events))


@pytest.mark.parametrize(("limit", "by_soda"), [(3, True), (2, False)])
def test_a_soda_earns_its_sticker_only_if_the_food_was_safe(limit, by_soda):
    position = {"game": "gus", "hands": [["popcorn", "water"], ["water"]], "belly": 8}
    moves = [(0, "play popcorn"), (1, "soda"), *[(0, "pump")] * limit]
    stickers = earned(position | {"limit": 8 + limit}, *moves)
    assert stickers == {(0, "blast")} | ({(1, "soda-blast")} if by_soda else set())


@pytest.mark.parametrize("name", BOXES)
def test_every_sticker_that_is_drawn_can_be_earned_and_no_other(name):
    seen = set()
    for seed in range(30):
        game = whoopee.new_game(name, 3, seed=seed, rules={"hand_size": 8})
        bots = [new_bot(name, level, seed) for level in ("easy", "easy", "medium")]
        events = list(game.opening)
        while game.turn is not None:
            for seat in (game.turn + 1) % 3, game.turn:
                if game.legal_moves(seat) and (move := bots[seat].choose(game.view(seat))):
                    events += game.apply(seat, move)
        seen |= {sticker for _, sticker in BOXES[name].stickers(events)}
    source = (WEB / f"games/{name}/stickers.js").read_text(encoding="utf-8")
    assert seen | FOR_ANY_GAME == set(re.findall(r'^  "?([a-z-]+)"?: \[', source, re.MULTILINE))
