"""uvicorn's WebSocket protocol, with short cuts for what a table does most.

Most messages in are heartbeats, and each move goes out to every screen. Neither needs to pass
through the layers of ASGI, so a socket's route is given its `Wire` to use directly.
"""

import asyncio
from collections.abc import Callable
from typing import Final

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import OPEN

from whoopee.server.limits import MAX_UNSENT_BYTES

_STATE_KEY: Final = "wire"


class Wire(WebSocketsSansIOProtocol):
    intercept: Callable[[bytes], bool] | None = None
    """Is offered each text that has none waiting before it, and says whether it dealt with it."""
    _flush_due = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(high=MAX_UNSENT_BYTES)
        self.app_state = {**self.app_state, _STATE_KEY: self}

    def pause_writing(self) -> None:
        """Drop a client that stops reading, so that sending never waits and nothing piles up."""
        self.transport.abort()

    def handle_text(self, event: Frame) -> None:
        if not (
            event.fin
            and self.intercept
            and self.queue.empty()
            and self.intercept(bytes(event.data))
        ):
            super().handle_text(event)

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
