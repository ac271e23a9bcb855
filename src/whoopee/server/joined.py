"""Serving the joined client, which is made when first asked for and again when a file changes."""

import asyncio
import logging
import math
import threading
import time
from pathlib import PurePosixPath
from typing import Final

from aiohttp import web

from whoopee.server import files
from whoopee.service import client_files
from whoopee.service.joining.bundles import MAIN
from whoopee.service.joining.client import LASTING, Client, join
from whoopee.service.joining.linker import CannotJoin
from whoopee.words.typefaces import as_sent

_LOOK_EVERY_SECONDS: Final = 0.5
"""A class that reloads all at once shares a few looks at the disk."""
_START_AGAIN: Final = files.pack(
    b"""if (performance.getEntriesByType("navigation")[0]?.type === "reload") {
  throw new Error("This page is not of the server's version");
}
location.reload();
""",
    ".js",
)
"""For a page of another version, as from a tab that was put to sleep before an upgrade."""

_log = logging.getLogger(__name__)


class Joined:
    """All the work is done on another thread, since tables must not wait for it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._looked = -math.inf
        self._stamps: dict[str, int] = {}
        self._client = Client(b"", {})
        self._packed: dict[str, files.File] = {}

    async def client(self) -> Client:
        try:
            if not self._is_fresh():
                await asyncio.to_thread(self._look)
        except OSError as error:
            raise files.unreadable("the client", error) from None
        except CannotJoin as fault:
            _log.error("%s", fault)
            raise web.HTTPInternalServerError(text=str(fault)) from None
        return self._client

    async def file(self, name: str) -> files.File | None:
        if name in self._packed:
            return self._packed[name]
        if (plain := (await self.client()).files.get(name)) is None:
            return None
        suffix = PurePosixPath(name).suffix
        file = await asyncio.to_thread(lambda: files.pack(as_sent(name, plain), suffix))
        self._packed[name] = file
        return file

    def _is_fresh(self) -> bool:
        return time.monotonic() - self._looked < _LOOK_EVERY_SECONDS

    def _look(self) -> None:
        with self._lock:
            if self._is_fresh():
                return
            if (stamps := client_files.stamps()) != self._stamps:
                self._client = join(client_files.contents())
                self._stamps, self._packed = stamps, {}
            self._looked = time.monotonic()


_joined = Joined()


async def client() -> Client:
    return await _joined.client()


async def page(request: web.Request) -> web.Response:
    return files.respond(request, files.packed((await client()).page, ".html"))


async def lasting_file(request: web.Request) -> web.Response:
    name = request.match_info["name"]
    if file := await _joined.file(f"{LASTING}{request.match_info['hash']}/{name}"):
        return files.respond(request, file, lasting=True)
    if name == MAIN:
        return files.respond(request, _START_AGAIN)
    raise web.HTTPNotFound
