"""All the tables of one server: making them, waking them from disk, and letting idle ones go."""

import asyncio
import logging
from typing import Final, NamedTuple

import msgspec

from whoopee.protocol import commands
from whoopee.protocol.messages import Request
from whoopee.protocol.refusals import Refused, faults_refused, mistakes_refused
from whoopee.storage.records import UNREADABLE, Setup
from whoopee.storage.store import Store, Stored
from whoopee.tables import codes, seating, settings
from whoopee.tables.clock import Clock
from whoopee.tables.saved_table import REMEMBERED_COMMANDS, SavedTable
from whoopee.tables.settings import Apart
from whoopee.tables.table import Table
from whoopee.words import Fault

MAX_LIVE_TABLES: Final = 3000
MAX_STORED_TABLES: Final = 20_000
"""About a quarter of all the codes, so that a free one is always quick to find."""
IDLE_SECONDS: Final = 120.0
FLUSH_SECONDS: Final = 1.0
EXPIRY_SECONDS: Final = 3600.0

_log = logging.getLogger(__name__)


class Unanswered(NamedTuple):
    """A request that no device at its table can answer."""

    code: str
    game: str
    request: Request


class Hall:
    def __init__(
        self, store: Store, clock: Clock, seed: int | None = None, apart: Apart = asyncio.to_thread
    ) -> None:
        """Only tests give a `seed`: live games take their luck from the system's secure source."""
        self.store = store
        self.live: dict[str, Table] = {}
        self._clock = clock
        self._seed = seed
        self._apart = apart
        self._waking = asyncio.Lock()
        self._next_expiry = 0.0

    async def create(
        self,
        game: str,
        device: str,
        person: tuple[str, str] | None,
        bots: list[str] | None,
        choices: commands.Set | None = None,
        challenge: str | None = None,
    ) -> Table:
        """Make a table, seating the host if they give a name and face. With bots, it starts."""
        if len(self.live) >= MAX_LIVE_TABLES or len(self.store.codes) >= MAX_STORED_TABLES:
            raise Refused("server-full")
        with mistakes_refused("making a table"):
            with faults_refused():
                setup = seating.new_setup(game, device)
                if choices is not None:
                    settings.change(setup, choices, in_round=False)
                if person is not None:
                    seating.sit(setup, device, *person)
                if challenge is not None:
                    bots = settings.choose_challenge(setup, challenge)
                for level in bots or []:
                    seating.add_bot(setup, level)
            return await self._open(setup, start=bots is not None)

    async def find(self, typed_code: str) -> Table:
        code = codes.tidy_code(typed_code)
        if code is None or code not in self.store.codes:
            raise Refused("no-such-table")
        with mistakes_refused(f"opening table {code}"):
            table = self.live.get(code) or await self._wake(code)
        table.last_used = self._clock.now()
        return table

    def unanswered(self) -> list[Unanswered]:
        """For the hosting computer's front page, and for nobody else."""
        return [
            Unanswered(code, table.setup.game, request)
            for code, table in self.live.items()
            for request in table.unanswered()
        ]

    async def answer(self, code: str, request: str, yes: bool) -> None:
        """Answer one of `unanswered` by its id. Refuses with `not-asking` if it is one no more."""
        table = await self.find(code)
        with mistakes_refused(f"answering a request at table {table.code}"):
            await table.answer_unanswered(request, yes)

    async def show_new_links(self) -> None:
        """For when the server's address has changed."""
        for table in list(self.live.values()):
            if not table.idle:
                await table.show_again()

    async def keep_house(self) -> None:
        while True:
            await asyncio.sleep(FLUSH_SECONDS)
            try:
                await self.sweep()
            except Refused as error:
                _log.warning("Could not tidy the saved games: %s", error)

    async def sweep(self) -> None:
        now = self._clock.now()
        for code, table in list(self.live.items()):
            if table.idle and now - table.last_used > IDLE_SECONDS:
                del self.live[code]
        await self.store.flush()
        if now >= self._next_expiry:
            self._next_expiry = now + EXPIRY_SECONDS
            for code in await self.store.expired(self._clock.date()):
                async with self._waking:
                    if code not in self.live:
                        await self.store.delete(code)

    async def close(self) -> None:
        for table in list(self.live.values()):
            await table.close()
        self.store.close()

    async def _open(self, setup: Setup, start: bool) -> Table:
        code = codes.new_code()
        while code in self.store.codes or code in self.live:
            code = codes.new_code()
        table = self._seat(code, Stored(msgspec.json.encode(setup)))
        try:
            await table.open_with(setup, start)
        except BaseException:
            del self.live[code]
            raise
        return table

    async def _wake(self, code: str) -> Table:
        async with self._waking:
            if code in self.live:
                return self.live[code]
            if len(self.live) >= MAX_LIVE_TABLES:
                raise Refused("server-full")
            stored = await self.store.load(code, REMEMBERED_COMMANDS)
            try:
                return self._seat(code, stored)
            except (Fault, *UNREADABLE) as error:
                _log.error("Table %s is damaged, and has been left as it is: %s", code, error)
                raise Refused("damaged") from None

    def _seat(self, code: str, stored: Stored) -> Table:
        saved = SavedTable(code, stored, self.store, self._clock, self._seed)
        table = self.live[code] = Table(saved, self._clock, self._apart)
        return table
