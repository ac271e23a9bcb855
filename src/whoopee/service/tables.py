"""The routes that make and find tables."""

import io

from whoopee.protocol.refusals import Refused
from whoopee.service.decoding import MAX_MESSAGE_BYTES, NEW_TABLES, decode, too_big
from whoopee.service.host import Caller
from whoopee.service.replies import Reply, as_json
from whoopee.service.requests import Request
from whoopee.tables.codes import tidy_code
from whoopee.tables.hall import Hall
from whoopee.tables.marks import mark_of
from whoopee.tables.table import Table


async def find_table(hall: Hall, typed: str, caller: Caller, device: str | None = None) -> Table:
    """Guessing codes is limited, but never shuts a device out of its own tables."""
    if not caller.has_some("wrong-codes"):
        code = tidy_code(typed)
        if not (code and device and await hall.store.is_member(code, device)):
            raise Refused("too-many-guesses")
    try:
        return await hall.find(typed)
    except Refused as refusal:
        if refusal.reason == "no-such-table":
            caller.spend("wrong-codes")
        raise


class Tables:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall

    async def create(self, request: Request) -> Reply:
        device = request.device()
        data = await request.read(MAX_MESSAGE_BYTES, too_big())
        wish = decode(data, NEW_TABLES)
        if not request.caller.spend("new-tables"):
            raise Refused("too-many-tables")
        person = None if wish.name is None else (wish.name, wish.face)
        table = await self._hall.create(
            wish.game, device, person, wish.bots, wish.choices(), wish.challenge
        )
        return as_json({"code": table.code}, 201)

    async def one(self, request: Request) -> Reply:
        table = await find_table(self._hall, request.parts["code"], request.caller)
        return as_json({"code": table.code, "game": table.setup.game, "phase": table.setup.phase})

    async def other_links(self, request: Request) -> Reply:
        caller = request.caller
        table = await find_table(self._hall, request.parts["code"], caller)
        mark = mark_of(table.setup)
        return as_json([caller.link_to(table.code, mark, url) for url in caller.other_base_urls()])

    async def qr_code(self, request: Request) -> Reply:
        import segno  # The pocket edition has no use for it, and leaves it out.

        typed, caller = request.parts["code"], request.caller
        at = request.query.get("at", "")
        base_url = at if at in caller.other_base_urls() else caller.base_url()
        if not caller.has_some("wrong-codes") and (code := tidy_code(typed)):
            # With no guesses left, any code is drawn, with no key, which tells a guesser nothing.
            link = f"{base_url}/t/{code}"
        else:
            table = await find_table(self._hall, typed, caller)
            link = caller.link_to(table.code, mark_of(table.setup), base_url)
        picture = io.BytesIO()
        drawn = segno.make_qr(link, error="m")
        drawn.save(picture, kind="svg", dark="#2b1b3d", light="#fff", omitsize=True)
        return Reply(picture.getvalue(), media_type="image/svg+xml")
