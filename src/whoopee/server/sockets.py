"""Carries the service's connections over WebSockets."""

import asyncio
from contextlib import suppress
from typing import Any, Final

from aiohttp import WSCloseCode, WSMsgType, web

from whoopee.protocol import messages
from whoopee.protocol.refusals import Refused
from whoopee.server import api
from whoopee.server.site import SITE
from whoopee.server.visitors import Visitor
from whoopee.service.connection import say_bye
from whoopee.service.decoding import MAX_MESSAGE_BYTES, too_big
from whoopee.service.replies import refusing

MAX_FRAME_BYTES: Final = 4 * MAX_MESSAGE_BYTES
"""A message a little too big is read, to be refused by its id. Past this, it gets a `bye`."""
LINGER_SECONDS: Final = 2.0
"""Time for the rest of such a message to arrive. Closing on it would lose the `bye` too."""
MAX_UNSENT_BYTES: Final = 256 * 1024
"""A socket that falls this far behind is dropped. It catches up with one message if it returns."""

_WITH_DATA: Final = (WSMsgType.TEXT, WSMsgType.BINARY)


class _Socket(web.WebSocketResponse):
    async def close(self, *, code: int = WSCloseCode.OK, **options: Any) -> bool:
        """aiohttp closes by itself on a message past its limit, which first needs an answer."""
        if code == WSCloseCode.MESSAGE_TOO_BIG:
            with suppress(ConnectionError):
                # Connecting again would only send the same message again.
                await self.send_str(messages.bye(too_big(), retry=False))
                await asyncio.sleep(LINGER_SECONDS)
        return await super().close(code=code, **options)


class SocketLink:
    """The service's `Link`."""

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket = socket
        self._transport = transport
        self._closing: asyncio.Task[None] | None = None
        # aiohttp's sending waits only above this mark, and a socket is dropped well below it.
        transport.set_write_buffer_limits(high=4 * MAX_UNSENT_BYTES)

    async def receive(self) -> str | bytes | None:
        if self._closing is None:
            message = await self._socket.receive()
            if message.type in _WITH_DATA and self._closing is None:
                data: str | bytes = message.data
                return data
        return None

    async def send(self, text: str) -> None:
        if self._closing is None:
            await self._send(text, MAX_UNSENT_BYTES)

    def close(self, farewell: str | None, code: WSCloseCode = WSCloseCode.OK) -> None:
        if self._closing is None:
            self._closing = asyncio.create_task(self._close(farewell, code))

    async def closed(self) -> None:
        if self._closing is not None:
            await self._closing

    async def _send(self, text: str, most_unsent: int) -> None:
        if self._transport.get_write_buffer_size() > most_unsent:
            self._transport.abort()
            return
        try:
            await self._socket.send_str(text)
        except ConnectionError:
            return  # `receive` is about to say so.

    async def _close(self, farewell: str | None, code: WSCloseCode) -> None:
        if farewell is not None:
            # A polite close would wait for ever on a device that has stopped reading.
            await self._send(farewell, most_unsent=0)
        await self._socket.close(code=code)


class Sockets:
    def __init__(self) -> None:
        self._links: set[SocketLink] = set()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        site, visitor, transport = request.app[SITE], Visitor(request), request.transport
        # Compressing would nearly triple a socket's memory. aiohttp's size limit is exclusive.
        socket = _Socket(compress=False, max_msg_size=MAX_FRAME_BYTES + 1)
        if transport is None or not socket.can_prepare(request):
            raise web.HTTPNotFound
        try:
            visitor.check_origin()
        except Refused as refusal:
            return api.response(refusing(refusal))
        await socket.prepare(request)
        link, counts = SocketLink(socket, transport), site.usage.sockets
        self._links.add(link)
        counts[visitor.address] += 1
        try:
            if counts[visitor.address] > site.usage.limits.sockets_an_address:
                say_bye(link, Refused("too-many-sockets"))
            else:
                await site.service.connect(request.match_info["code"], link, visitor)
        finally:
            self._links.remove(link)
            counts[visitor.address] -= 1
            if not counts[visitor.address]:
                del counts[visitor.address]
        await link.closed()
        return socket

    async def close_all(self, app: web.Application) -> None:
        """With no `bye`, so that every page tries again until the server is back."""
        for link in self._links:
            link.close(None, WSCloseCode.SERVICE_RESTART)
