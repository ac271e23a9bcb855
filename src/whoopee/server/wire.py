"""uvicorn's WebSocket protocol, with short cuts for what a table does most.

Most messages in are heartbeats, and each move goes out to every screen. Neither needs to pass
through the layers of ASGI, so a socket's route is given its `Wire` to use directly.
"""

import asyncio
from collections.abc import Callable
from typing import Any, Final

from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import OPEN

from whoopee.server.limits import MAX_UNSENT_BYTES

_STATE_KEY: Final = "wire"
_SILENCE: Final[Any] = {"type": "silence"}


class Wire(WebSocketsSansIOProtocol):
    intercept: Callable[[bytes], bool] | None = None
    """Is offered each text that `next_message` would give, and says whether it dealt with it."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(high=MAX_UNSENT_BYTES)
        self.app_state = {**self.app_state, _STATE_KEY: self}
        self._flush_due = False
        self._listening = False
        self._patience = 0.0
        self._quiet_since = 0.0
        self._watch: asyncio.TimerHandle | None = None

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_watching()

    def pause_writing(self) -> None:
        """Drop a client that stops reading, so that sending never waits and nothing piles up."""
        self.transport.abort()

    # Receiving

    async def next_message(self, patience: float) -> str | bytes | None:
        """None after `patience` seconds of silence. Raises WebSocketDisconnect."""
        if patience != self._patience:
            self._stop_watching()
        self._patience, self._quiet_since = patience, self.loop.time()
        self._watch = self._watch or self.loop.call_later(patience, self._check_silence)
        self._listening = True
        message = await self.receive()
        self._listening = False
        if message["type"] == "websocket.receive":
            return message.get("text") or message.get("bytes") or ""
        if message is _SILENCE:
            return None
        raise WebSocketDisconnect

    def handle_text(self, event: Frame) -> None:
        is_next = event.fin and self._listening and self.queue.empty()
        if is_next and self.intercept and self.intercept(bytes(event.data)):
            self._quiet_since = self.loop.time()
        else:
            super().handle_text(event)

    def _check_silence(self) -> None:
        """One timer that looks again is cheaper than a new timer for each message."""
        self._watch = None
        if self._listening and self.queue.empty():
            left = self._quiet_since + self._patience - self.loop.time()
            if left > 0:
                self._watch = self.loop.call_later(left, self._check_silence)
            else:
                self.queue.put_nowait(_SILENCE)

    def _stop_watching(self) -> None:
        if self._watch is not None:
            self._watch.cancel()
            self._watch = None

    # Sending

    def post(self, text: str) -> None:
        """Send this shortly, in one write with whatever follows it, as `ok` follows a move."""
        if self.conn.state is OPEN:
            self.conn.send_text(text.encode())
            if not self._flush_due:
                self._flush_due = True
                self.loop.call_soon(self._flush)

    def send_now(self, text: str) -> None:
        if self.conn.state is OPEN:
            self.conn.send_text(text.encode())
            self._flush()

    def _flush(self) -> None:
        self._flush_due = False
        data = b"".join(self.conn.data_to_send())
        if data and not self.transport.is_closing():
            self.transport.write(data)


def wire_of(websocket: WebSocket) -> Wire:
    wire: Wire = websocket.scope["state"][_STATE_KEY]
    return wire
