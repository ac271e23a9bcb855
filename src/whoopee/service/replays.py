"""The routes for finished games: a table's own, and anyone's file. See docs/replays.md."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Final

from whoopee.protocol.refusals import Refused
from whoopee.service.highlights import highlights_of
from whoopee.service.host import Apart
from whoopee.service.replies import Reply, as_json
from whoopee.service.requests import Request
from whoopee.service.tables import find_table
from whoopee.storage import game_file
from whoopee.storage.store import StoredGame
from whoopee.tables.hall import Hall

MAX_UPLOADS: Final = 4
"""How many game files may be arriving, or waiting to be read, at once."""
_LONGEST_NUMBER: Final = 9


class Replays:
    def __init__(self, hall: Hall, apart: Apart) -> None:
        self._hall = hall
        self._apart = apart
        self._uploads = 0
        self._unpacking = asyncio.Lock()
        """One game is unpacked at a time, which bounds the memory that replays take."""

    async def download(self, request: Request) -> Reply:
        reply = await self._finished_game(request, _file_of)
        # No player's name is in it, and no room code, since the file is for passing on.
        return reply._replace(file_name="whoopee-game.json")

    async def story(self, request: Request) -> Reply:
        return await self._finished_game(request, _story_of)

    async def highlights(self, request: Request) -> Reply:
        return await self._finished_game(request, highlights_of)

    async def open_file(self, request: Request) -> Reply:
        if not request.caller.spend("replays") or self._uploads >= MAX_UPLOADS:
            raise Refused("too-many-replays")
        self._uploads += 1
        try:
            too_big = Refused("file-too-big", most=game_file.MAX_MEGABYTES)
            data = await request.read(game_file.MAX_BYTES, too_big)
            async with self._unpacking:
                return await self._apart(partial(_story_in, data))
        finally:
            self._uploads -= 1

    async def _finished_game(self, request: Request, shape: Callable[[StoredGame], Reply]) -> Reply:
        device = request.device()
        table = await find_table(self._hall, request.parts["code"], request.caller, device)
        setup = table.setup
        if not setup.admits(device, screen=True):
            raise Refused("locked")
        typed = request.parts["number"]
        if not (typed.isascii() and typed.isdigit() and len(typed) <= _LONGEST_NUMBER):
            raise Refused("no-such-game-number")
        if not request.caller.spend("replays"):
            raise Refused("too-many-replays")
        async with self._unpacking:
            stored = await self._hall.store.game(table.code, int(typed))
            if stored is None:
                raise Refused("no-such-game-number")
            return await self._apart(partial(shape, stored))


def _file_of(stored: StoredGame) -> Reply:
    return as_json(game_file.from_store(stored))


def _story_of(stored: StoredGame) -> Reply:
    return as_json(game_file.story_of(game_file.from_store(stored)))


def _story_in(data: bytes) -> Reply:
    return as_json(game_file.story_of(game_file.read(data)))
