"""Lets connections in while there are files for them. The rest wait in the system's queue.

The event loop's own server would use up the files that the database and the pages need, and then
hang up on each newcomer without a word.
"""

import asyncio
import errno
import logging
import select
import socket
import sys
from contextlib import suppress
from typing import Final

from aiohttp import web
from aiohttp.typedefs import Handler

from whoopee.service.rates import Allowance, Rate

KEPT_FILES: Final = 64
"""For the database, the workers and the client's files."""
PAUSE_SECONDS: Final = 0.02
WATCH_SECONDS: Final = 0.25
"""How long a thread waits for a connection at a time, and so may hold up stopping."""
WARNINGS: Final = Rate(1, 1 / 60)

_log = logging.getLogger(__name__)


class Doorway:
    def __init__(self, open_files: int) -> None:
        self._room = max(open_files - KEPT_FILES, open_files // 2)
        self._crowded = False
        self._entering: set[asyncio.Task[None]] = set()
        self._warnings = Allowance(WARNINGS)

    @web.middleware
    async def make_room(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """In a crowd, no connection is kept open just in case it has another request."""
        response = await handler(request)
        if self._crowded:
            response.force_close()
        return response

    async def admit(self, listener: socket.socket, server: web.Server) -> None:
        """Until cancelled."""
        listener.setblocking(False)
        while True:
            inside = len(server.connections) + len(self._entering)
            self._crowded = inside > self._room // 2
            if inside >= self._room:
                await self._pause(f"there are open files for only {self._room} connections")
                continue
            try:
                connection = await _accept(listener)
            except OSError as error:
                has_left = isinstance(error, ConnectionError) or error.errno == errno.ENOTCONN
                if not has_left:
                    await self._pause(str(error))
                continue
            entering = asyncio.create_task(_enter(connection, server))
            self._entering.add(entering)
            entering.add_done_callback(self._entering.remove)

    async def _pause(self, why: str) -> None:
        if self._warnings.spend():
            _log.warning("Devices are having to wait: %s. Raise `ulimit -Hn`.", why)
        await asyncio.sleep(PAUSE_SECONDS)


async def _accept(listener: socket.socket) -> socket.socket:
    """A queue is let in at once, since one a turn of a busy loop would be too slow."""
    while True:
        with suppress(BlockingIOError):
            return listener.accept()[0]
        if sys.platform != "win32":
            return (await asyncio.get_running_loop().sock_accept(listener))[0]
        # When a device hangs up early, that loop's `sock_accept` logs a traceback, and its own
        # server stops listening for good: https://github.com/python/cpython/issues/93821
        await asyncio.to_thread(select.select, [listener], [], [], WATCH_SECONDS)


async def _enter(connection: socket.socket, server: web.Server) -> None:
    try:
        await asyncio.get_running_loop().connect_accepted_socket(server, connection)
    except OSError:
        connection.close()
