"""Four players of boardgame.io, saying what its own client says over Socket.IO."""

import time
from functools import partial
from typing import Final

import httpx
import msgspec

from benchmarks.load.line import Line
from benchmarks.load.party import SEATS, Party, Tally, until

GAME: Final = "counting"
_JOIN: Final = f"40/{GAME},".encode()
_EVENT: Final = f"42/{GAME},".encode()
_OPEN, _PING, _PONG = b"0", b"2", b"3"


class _State(msgspec.Struct):
    step: int = msgspec.field(name="_stateID")


_UPDATES: Final = msgspec.json.Decoder(tuple[str, str, _State, msgspec.Raw])


class PeerParty(Party):
    def __init__(self, tally: Tally) -> None:
        super().__init__(tally)
        self._credentials: list[str] = []
        self._steps = [-1] * SEATS
        self._sent_at: float | None = None

    async def sit_down(self, http: httpx.AsyncClient, port: int) -> None:
        made = await http.post(f"/games/{GAME}/create", json={"numPlayers": SEATS})
        self._match: str = made.raise_for_status().json()["matchID"]
        for seat in range(SEATS):
            player = {"playerID": str(seat), "playerName": f"Player {seat}"}
            joined = await http.post(f"/games/{GAME}/{self._match}/join", json=player)
            self._credentials.append(joined.raise_for_status().json()["playerCredentials"])
            path = "/socket.io/?EIO=4&transport=websocket"
            self.lines.append(Line(port, path, partial(self._hear, seat)))
            await self.lines[seat].open()
        await until(lambda: min(self._steps) == 0)

    @property
    def answered(self) -> bool:
        return self._sent_at is None

    def move(self) -> bool:
        if not self.answered:
            return False
        step = self._steps[0]
        seat = step % SEATS
        who = {"playerID": str(seat), "credentials": self._credentials[seat]}
        action = {"type": "MAKE_MOVE", "payload": {"type": "count", "args": [], **who}}
        self._sent_at = time.perf_counter()
        self._emit(seat, "update", action, step, self._match, str(seat))
        return True

    def _emit(self, seat: int, *event: object) -> None:
        self.lines[seat].send(_EVENT + msgspec.json.encode(event))

    def _hear(self, seat: int, text: bytes) -> None:
        if text.startswith(b'["update"', len(_EVENT)):
            self._steps[seat] = _UPDATES.decode(text[len(_EVENT) :])[2].step
            if self._sent_at is not None and len(set(self._steps)) == 1:
                self.tally.latencies.append(time.perf_counter() - self._sent_at)
                self.tally.shown += 1
                self._sent_at = None
        elif text == _PING:
            self.lines[seat].send(_PONG)
        elif text.startswith(_OPEN):
            self.lines[seat].send(_JOIN)
        elif text.startswith(_JOIN):
            self._emit(seat, "sync", self._match, str(seat), self._credentials[seat], SEATS)
        elif text.startswith(b'["sync"', len(_EVENT)):
            self._steps[seat] = 0
