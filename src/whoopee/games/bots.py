"""Players that choose a move from a view, and from nothing else."""

from typing import Any, NamedTuple, SupportsIndex

from whoopee.bots.base import Bot
from whoopee.bots.network import network_of
from whoopee.engine.fields import one_of
from whoopee.engine.game import View
from whoopee.engine.luck import Luck
from whoopee.games import BOXES, box_of
from whoopee.words import Fault, Phrase, english, phrase

__all__ = ["Bot", "Hint", "hint", "levels_of", "middle_level", "new_bot", "warm_up"]


class Hint(NamedTuple):
    move: str | None
    phrase: Phrase

    @property
    def why(self) -> str:
        return english(self.phrase)


def levels_of(game: str) -> list[str]:
    """The game's bots, weakest first."""
    return list(box_of(game).bots)


def middle_level(game: str) -> str:
    levels = levels_of(game)
    return levels[len(levels) // 2]


def new_bot(game: str, level: str = "easy", seed: SupportsIndex | None = None) -> Bot[Any]:
    bots = box_of(game).bots
    return bots[one_of("level", level, bots)](Luck(seed))


def hint(game: str, view: View) -> Hint:
    """What the strongest bot would do."""
    box = box_of(game)
    if box.hints is None:
        raise Fault(phrase("box-lacks.hints", game=box.title_phrase))
    move = new_bot(game, levels_of(game)[-1]).choose(view)
    return Hint(move, box.hints(view, move))


def warm_up() -> None:
    """Load all that bots need, so that no table has to wait for it."""
    for box in BOXES.values():
        for weights in box.weights:
            network_of(weights)
