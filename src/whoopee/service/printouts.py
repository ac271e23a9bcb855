"""The routes that give a game as a PDF. See docs/printing.md."""

import asyncio
from typing import Any, Final

import msgspec
from msgspec.structs import replace

from whoopee.games.printouts import CannotPrint, NotInstalled, Order, Paper
from whoopee.protocol.refusals import Refused, faults_refused
from whoopee.service.boxes import box_named_in, language_in
from whoopee.service.decks import Decks
from whoopee.service.decoding import decode
from whoopee.service.host import Caller, Press
from whoopee.service.replies import Reply
from whoopee.service.requests import Request

MAX_WAITING: Final = 4
"""How many PDFs may be in the making, or waiting for their turn."""
_RULES: Final = msgspec.json.Decoder(dict[str, Any])


class Printouts:
    """Makes one PDF at a time, and keeps those of the boxes' own decks."""

    def __init__(self, decks: Decks, press: Press) -> None:
        self._decks = decks
        self._press = press
        self._pressing = asyncio.Lock()
        self._waiting = 0
        self._kept: dict[tuple[object, ...], Reply] = {}

    async def of_box(self, request: Request) -> Reply:
        return await self._pdf(request.caller, _order(request))

    async def of_deck_file(self, request: Request) -> Reply:
        order = _order(request)
        return await self._pdf(
            request.caller, replace(order, deck=await self._decks.deck_in(request))
        )

    async def of_shared_deck(self, request: Request) -> Reply:
        order = _order(request)
        deck, pictures = await self._decks.shared_deck_in(request)
        return await self._pdf(request.caller, replace(order, deck=deck, pictures=pictures))

    async def _pdf(self, caller: Caller, order: Order) -> Reply:
        kept = self._kept if order.deck is None and order.rules is None else {}
        key = order.game, order.paper, order.outline, order.language
        if key in kept:
            return kept[key]
        if self._waiting >= MAX_WAITING or not caller.spend("prints"):
            raise Refused("too-many-prints")
        self._waiting += 1
        try:
            async with self._pressing:
                if key not in kept:
                    kept[key] = await self._make(order)
                return kept[key]
        finally:
            self._waiting -= 1

    async def _make(self, order: Order) -> Reply:
        try:
            pdf = await self._press(order)
        except NotInstalled as fault:
            raise Refused("no-printing", fault.why) from None
        except CannotPrint as fault:
            raise Refused("cannot-print", fault.why) from None
        name = f"{order.game}-{order.paper}.pdf"
        return Reply(pdf, media_type="application/pdf", file_name=name)


def _order(request: Request) -> Order:
    outline = request.query.get("outline") == "1"
    return Order(
        _game(request),
        _paper(request),
        rules=_rules(request),
        outline=outline,
        language=language_in(request),
    )


def _rules(request: Request) -> object:
    if "rules" not in request.query:
        return None
    with faults_refused():
        return box_named_in(request).house.read(decode(request.query["rules"], _RULES))


def _game(request: Request) -> str:
    box = box_named_in(request)
    if box.printing is None:
        raise Refused("no-printout")
    return box.name


def _paper(request: Request) -> Paper:
    typed = request.query.get("paper", Paper.A4).lower()
    if typed not in list(Paper):
        raise Refused("bad-paper")
    return Paper(typed)
