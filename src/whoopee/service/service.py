"""The service's two doors, `request` and `connect`, for a host to carry over its transport."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Final
from urllib.parse import parse_qsl, unquote

from whoopee.games.bots import warm_up
from whoopee.protocol.refusals import Refused, mistakes_refused
from whoopee.service.connection import Connection, ConnectionLimits
from whoopee.service.host import Apart, Caller, Link, Press, Upload
from whoopee.service.replies import Reply, refusing
from whoopee.service.requests import Request
from whoopee.service.routes import routes
from whoopee.tables.hall import Hall

_ONLY_CALLER: Final = Caller()
_USUAL_LIMITS: Final = ConnectionLimits()
_NOT_FOUND: Final = Reply(b"Not Found", 404, "text/plain")


class Service:
    def __init__(
        self, hall: Hall, apart: Apart, press: Press, limits: ConnectionLimits = _USUAL_LIMITS
    ) -> None:
        self.routes = routes(hall, apart, press)
        self._hall = hall
        self._limits = limits

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Keeps house meanwhile, and closes the tables and their store at the end."""
        housekeeping = asyncio.create_task(self._hall.keep_house())
        warming = asyncio.create_task(asyncio.to_thread(warm_up))
        try:
            yield
        finally:
            housekeeping.cancel()
            await self._hall.close()
            await warming

    async def request(
        self,
        method: str,
        path: str,
        token: str | None = None,
        body: bytes | Upload = b"",
        caller: Caller = _ONLY_CALLER,
    ) -> Reply:
        """`path` is as in an address, with its escapes and its query. Any failure is a reply."""
        path, _, query = path.partition("?")
        for route in self.routes:
            if route.method == method and (parts := route.parts_of(unquote(path))) is not None:
                asked = dict(parse_qsl(query, keep_blank_values=True))
                try:
                    with mistakes_refused(f"answering {method} {route.path}"):
                        return await route.answer(Request(parts, asked, token, body, caller))
                except Refused as refusal:
                    return refusing(refusal)
        return _NOT_FOUND

    async def connect(self, code: str, link: Link, caller: Caller = _ONLY_CALLER) -> None:
        """Join a device to a table, and return when either has closed the link."""
        await Connection(link, caller, self._limits).run(self._hall, code)
