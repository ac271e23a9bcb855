"""The rules of the games, one folder each. They do no I/O and read no clock."""

import json
from collections.abc import Mapping
from functools import lru_cache
from importlib import import_module
from typing import SupportsIndex

from whoopee.engine import trial
from whoopee.engine.fields import Fields, position_fault, shown, whole
from whoopee.engine.game import Game, IllegalMove, View
from whoopee.engine.luck import Luck
from whoopee.games.box import Box
from whoopee.words import Fault, phrase

__all__ = ["BOXES", "Game", "IllegalMove", "box_of", "from_position", "new_game", "sample"]

GAMES = ("gus", "fart")
"""The folders that hold a game, in the order that a page shows them. Each has a `BOX`."""

BOXES: dict[str, Box] = {game: import_module(f"{__name__}.{game}").BOX for game in GAMES}


def box_of(game: object) -> Box:
    if not isinstance(game, str) or game not in BOXES:
        raise Fault(phrase("input.not-one-of", choices=sorted(BOXES), value=repr(game)), "game")
    return BOXES[game]


def new_game(
    game: str,
    players: int = 2,
    *,
    seed: int | None = None,
    first: int = 0,
    rules: Mapping[str, object] | str | None = None,
    deck: Mapping[str, object] | None = None,
) -> Game:
    """Deal a game, in which seat `first` starts."""
    box = box_of(game)
    players = whole("players", players, box.min_players, box.max_players)
    first = whole("first", first, 0, players - 1)
    dealt = box.deal(players, first, rules, deck, Luck(seed))
    if rules is not None:
        box.house.read(rules)  # A game with no house rules does not look at them.
    if deck is not None and (own := box.read_deck(deck)) != box.read_deck(None):
        _check_finishable(game, players, json.dumps([box.house.read(rules), own]))
    return dealt


@lru_cache(maxsize=64)
def _check_finishable(game: str, players: int, rules_and_deck: str) -> None:
    rules, deck = json.loads(rules_and_deck)
    trials = (BOXES[game].deal(players, 0, rules, deck, Luck(seed)) for seed in range(2))
    if not any(trial.ends(dealt, Luck(0)) for dealt in trials):
        moves = f"{trial.TRIAL_MOVES:,}"
        raise Fault(phrase("deck-faults.never-ends", count=players, moves=moves), "deck")


def from_position(position: Mapping[str, object], seed: int | None = None) -> Game:
    """Go on from a position. A fault in it is a ValueError that names the key."""
    fields = Fields(position, "position")
    box = box_of(fields.get("game"))
    game = box.resume(fields, Luck(seed))
    box.house.read(fields.get("rules"))
    box.read_deck(fields.get("deck"))
    fields.refuse_others()
    return game


def sample(view: View, seed: SupportsIndex | None = None) -> Game:
    """A game that agrees with all that the view knows, and leaves the rest to chance."""
    if not hasattr(view, "as_dict"):
        raise position_fault("view", f"must come from game.view(seat), not {shown(view)}")
    box = box_of(view.as_dict().get("game"))
    if box.sample is None:
        raise position_fault("view", f"{box.title} cannot be sampled")
    return box.sample(view, Luck(seed))
