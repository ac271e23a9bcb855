"""A table's pictures and noises: its host sends them, and only its own devices fetch them."""

from functools import partial

from whoopee.engine.decks import media_of
from whoopee.protocol.refusals import Refused
from whoopee.service.host import Apart
from whoopee.service.media import decoding
from whoopee.service.replies import Reply, as_json
from whoopee.service.requests import Request
from whoopee.service.tables import find_table
from whoopee.tables.hall import Hall
from whoopee.tables.table import Table


class Media:
    def __init__(self, hall: Hall, apart: Apart) -> None:
        self._hall = hall
        self._apart = apart

    async def keep(self, request: Request) -> Reply:
        table, name = await self._table(request), request.parts["id"]
        if request.device() != table.setup.host:
            raise Refused("host-only")
        if (key := media_of(table.setup.deck).get(name)) is None:
            raise Refused("no-such-media")
        data = await request.read(decoding.MAX_BYTES, decoding.too_big())
        await table.keep_media(name, await self._apart(partial(decoding.clean, key, data)))
        return as_json({"ok": True})

    async def fetch(self, request: Request) -> Reply:
        table = await self._table(request)
        if (data := await self._hall.store.media(table.code, request.parts["id"])) is None:
            raise Refused("no-such-media")
        return Reply(data, media_type="application/octet-stream", file_name="media")

    async def _table(self, request: Request) -> Table:
        device = request.device()
        table = await find_table(self._hall, request.parts["code"], request.caller, device)
        if device not in table.setup.members() and not table.present.tabs(device):
            raise Refused("not-at-table")
        return table
