"""Gassy Gus and the Fart! card game. The names below are the whole public interface."""

from whoopee.games import IllegalMove, from_position, sample
from whoopee.games.bots import new_bot
from whoopee.games.deck_files import new_game

__all__ = ["IllegalMove", "from_position", "new_bot", "new_game", "sample"]
