"""Players that choose a move from a view, and from nothing else."""

from collections.abc import Callable, Mapping
from typing import Any

from whoopee.bots import fart, gus
from whoopee.bots.base import Bot
from whoopee.games import box_of
from whoopee.games.fields import one_of
from whoopee.games.luck import Luck

__all__ = ["Bot", "levels_of", "new_bot"]

_LEVELS: dict[str, Mapping[str, Callable[[Luck], Bot[Any]]]] = {
    "fart": fart.LEVELS,
    "gus": gus.LEVELS,
}


def levels_of(game: str) -> list[str]:
    """The game's bots, weakest first."""
    return list(_LEVELS[box_of(game).name])


def new_bot(game: str, level: str = "easy", seed: int | None = None) -> Bot[Any]:
    level = one_of("level", level, levels_of(game))
    return _LEVELS[game][level](Luck(seed))
