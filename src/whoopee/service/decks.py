"""The routes that read a family's deck file, and give the box's to start from."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final, TypeVar

from whoopee.games import deck_files
from whoopee.protocol.refusals import Refused
from whoopee.service.boxes import box_named_in, language_in
from whoopee.service.host import Apart
from whoopee.service.media import shared_deck
from whoopee.service.replies import Reply, as_json
from whoopee.service.requests import Request
from whoopee.words import Fault, english

T = TypeVar("T")

_MEDIA_TYPES: Final[dict[deck_files.Format, str]] = {"csv": "text/csv", "toml": "application/toml"}


class Decks:
    def __init__(self, apart: Apart) -> None:
        self._apart = apart

    async def download(self, file_format: deck_files.Format, request: Request) -> Reply:
        game = _game(request)
        return Reply(
            deck_files.box_deck_file(game, file_format, language_in(request)).encode(),
            media_type=_MEDIA_TYPES[file_format],
            file_name=f"{game}-deck.{file_format}",
        )

    async def open_file(self, request: Request) -> Reply:
        """Whether a deck can be played depends on a table's rules and seats, so the table asks."""
        if request.query.get("warnings") != "1":
            return as_json(await self.deck_in(request))
        reading = await self._read(request, _examine)
        warnings = [{"message": english(it), "phrase": it} for it in reading.warnings]
        return as_json({"deck": reading.deck, "warnings": warnings})

    async def check(self, request: Request) -> Reply:
        deck, _ = await self.shared_deck_in(request)
        return as_json(deck)

    async def shared_deck_in(self, request: Request) -> tuple[dict[str, Any], dict[str, bytes]]:
        game = _game(request)
        data = await request.read(shared_deck.MAX_MEGABYTES * 1024**2, shared_deck.too_big())
        return await self._apart(partial(shared_deck.deck_in, game, data))

    async def deck_in(self, request: Request) -> dict[str, Any]:
        _, deck = await self._read(request, deck_files.read_deck_bytes)
        return deck

    async def _read(self, request: Request, read: Callable[[bytes, str, str], T]) -> T:
        game, name = _game(request), request.query.get("name", "")
        data = await request.read(deck_files.MAX_BYTES, Refused("too-big", deck_files.TOO_BIG))
        try:
            return await self._apart(partial(read, data, game, name))
        except Fault as fault:
            raise Refused("bad-deck", fault.why) from None


def _examine(data: bytes, game: str, name: str) -> deck_files.Reading:
    return deck_files.with_length_warnings(deck_files.examine_bytes(data, game, name))


def _game(request: Request) -> str:
    box = box_named_in(request)
    if box.deck_files is None:
        raise Refused("no-deck-files")
    return box.name
