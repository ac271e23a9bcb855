"""The timing of Fart! at a live table."""

from collections.abc import Mapping
from typing import Final

from whoopee.engine.pace import Beat, Chance, Option, Pace, People, Performance
from whoopee.games.fart.rules.game import FartGame
from whoopee.games.fart.rules.legal import can_be_caught

CALL_SECONDS: Final = 3.0
CALL_OUT_SECONDS: Final = 3.0
NOISE_SECONDS: Final = 0.8
VOTE_SECONDS: Final = 3.0
LISTEN_SECONDS: Final = 3.0
FORCED_PASS_SECONDS: Final = 1.7
"""About as long as a choice takes, so that having no choice does not show."""
BOT_TURN_SECONDS: Final = 1.1
BOT_CALL_SECONDS: Final = 0.5
"""Shorter than the noise, so that a bot which remembers is never too slow."""
BOT_CALL_OUT_SECONDS: Final = 0.7


class FartPace(Pace[FartGame]):
    options: Mapping[str, Option] = {
        "noise": Option(("speaker", "out-loud", "microphone")),
        "lone_judge": Option(("off", "on"), any_time=True),
    }
    table_moves = frozenset({"toot", "silent", "deal"})

    def cue(self, game: FartGame, seat: int, move: str) -> str:
        state = game.state
        if move.startswith("call-out "):
            return str(state.call_turns[int(move.split()[1])])
        if move == "last-fart" and state.calls[seat] == "due":
            return str(state.call_turns[seat])
        return str(state.turn_number)

    def beat(self, game: FartGame, people: People) -> Beat | None:
        state = game.state
        seat = state.turn
        if state.phase == "noise":
            return Beat(seat, "toot", NOISE_SECONDS)
        person = people[seat]
        if person is None or state.phase not in ("drawn", "facing"):
            return None
        if state.phase == "facing" and person.shares_device:
            return None  # Their hand is still behind the cover, and passing for them would tell.
        if game.legal_moves(seat)[0] == "pass":  # Any plays would be listed before it.
            return Beat(seat, "pass", FORCED_PASS_SECONDS * person.patience, brisk=False)
        return None

    def performance(self, game: FartGame, options: Mapping[str, str]) -> Performance | None:
        state = game.state
        if state.phase != "noise" or options["noise"] == "speaker":  # F8
            return None
        if options["noise"] == "out-loud":
            lone_judge = options["lone_judge"] == "on"
            return Performance(state.turn, "people", VOTE_SECONDS, "toot", "silent", lone_judge)
        return Performance(state.turn, "microphone", LISTEN_SECONDS, "toot", "silent")

    def chances(self, game: FartGame, seat: int) -> list[Chance]:
        chances = []
        for other, call in enumerate(game.state.calls):
            if call == "due" and other == seat:
                chances.append(Chance(seat, "last-fart", CALL_SECONDS, binds_people=True))
            elif other != seat and call is not None and can_be_caught(game.state, call):
                # While a call is still due, call-outs are held, so their time comes on top.
                seconds = CALL_OUT_SECONDS + (CALL_SECONDS if call == "due" else 0)
                chances.append(Chance(seat, f"call-out {other}", seconds))
        return chances

    def bot_seconds(self, game: FartGame, move: str) -> float:
        if move == "last-fart":
            return BOT_CALL_SECONDS
        return BOT_CALL_OUT_SECONDS if move.startswith("call-out") else BOT_TURN_SECONDS

    def early_moves(self, game: FartGame, seat: int) -> list[str]:
        state = game.state
        choosing = seat == state.turn and state.phase in ("turn", "drawn", "facing")
        by_hand = state.rules.calls != "automatic"
        return ["last-fart"] if by_hand and choosing and len(state.hands[seat]) == 2 else []

    def when_ready(self, game: FartGame) -> str | None:
        return "deal" if game.state.phase == "scored" else None
