"""The timing of Gassy Gus at a live table."""

from collections.abc import Mapping
from typing import Final

from whoopee.engine.pace import Beat, Chance, Option, Pace, People
from whoopee.games.gus.rules.game import GusGame

SODA_SECONDS: Final = 2.0
DONE_SECONDS: Final = 0.8
BOT_SODA_SECONDS: Final = 0.5
"""Shorter than a pump or the end of a turn, so that a bot gets the moment it chose."""
BOT_PUMP_SECONDS: Final = 0.65
BOT_FIRST_PUMP_SECONDS: Final = 1.1
BOT_PLAY_SECONDS: Final = 1.2
BLAST_SECONDS: Final = 1.8
"""Added before a bot feeds an empty Gus, so that everyone can enjoy the blast."""
BALLOONS: Final = ("plain", "pink", "blue", "green", "purple")


class GusPace(Pace[GusGame]):
    options: Mapping[str, Option] = {"balloon": Option(BALLOONS, any_time=True)}
    table_moves = frozenset({"done", "deal"})
    turn_signals = frozenset({"lift"})

    def cue(self, game: GusGame, seat: int, move: str) -> str:
        state = game.state
        if move == "pump":
            return f"{state.turn_number}.{state.pumped + 1}"
        return str(state.turn_number)

    def beat(self, game: GusGame, people: People) -> Beat | None:
        state = game.state
        if state.phase == "pump" and not state.owed:
            return Beat(state.turn, "done", DONE_SECONDS)
        return None

    def chances(self, game: GusGame, seat: int) -> list[Chance]:
        if not game.state.owed and "soda" in game.legal_moves(seat):
            return [Chance(seat, "soda", SODA_SECONDS)]
        return []

    def bot_seconds(self, game: GusGame, move: str) -> float:
        if move == "soda":
            return BOT_SODA_SECONDS
        if move == "pump":
            return BOT_PUMP_SECONDS if game.state.pumped else BOT_FIRST_PUMP_SECONDS
        return BOT_PLAY_SECONDS

    def show_seconds(self, game: GusGame, move: str) -> float:
        return BLAST_SECONDS if move.startswith("play ") and not game.state.belly else 0.0

    def when_ready(self, game: GusGame) -> str | None:
        return "deal" if game.state.phase == "scored" else None
