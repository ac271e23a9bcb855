"""A WebSocket client with no task and no queue, so that thousands leave the server its CPU."""

import asyncio
from collections.abc import Callable
from typing import cast

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri


class Line(asyncio.Protocol):
    """Calls `hear` with each message. Neither server splits one into fragments."""

    def __init__(self, port: int, path: str, hear: Callable[[bytes], None]) -> None:
        self._port = port
        self._hear = hear
        self._protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}{path}"))
        self._opened = asyncio.Event()
        self.closed = asyncio.Event()

    async def open(self) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", self._port)
        await self._opened.wait()
        if self._protocol.handshake_exc is not None:
            raise self._protocol.handshake_exc

    def send(self, text: bytes) -> None:
        if not self._transport.is_closing():
            self._protocol.send_text(text)
            self._flush()

    def close(self) -> None:
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._protocol.send_request(self._protocol.connect())
        self._flush()

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if not isinstance(event, Frame):
                self._opened.set()
            elif event.opcode is Opcode.TEXT:
                self._hear(bytes(event.data))

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed.set()

    def _flush(self) -> None:
        self._transport.write(b"".join(self._protocol.data_to_send()))
