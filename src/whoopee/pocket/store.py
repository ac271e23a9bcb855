"""Tables as keyed records, which a browser can keep. docs/pocket.md describes the format.

A change of shape needs a new `FORMAT` in `web/platform/pocket/records.js`, and a migration.
"""

from collections.abc import Iterable
from typing import Final, Protocol, Self, TypeVar

import msgspec
from msgspec import Raw, Struct

from whoopee.protocol.refusals import Refused
from whoopee.storage.records import UNREADABLE
from whoopee.storage.store import DAY, KEPT_DAYS, Change, Recent, Stored, StoredGame
from whoopee.words import phrase

T = TypeVar("T")

_NULL: Final = Raw(b"null")


class Records(Protocol):
    """Texts by key. It fails only with `Refused`, as a `Store` does."""

    async def read(self, prefix: str, last: int | None = None) -> list[str]:
        """Those whose keys start so, in the order of their keys: all, or the `last` few."""

    async def write(self, new: dict[str, str], replacing: dict[str, str]) -> None:
        """All or none, and none if a `new` key is there already. It outlives a crash."""

    async def delete(self, prefixes: list[str]) -> None: ...


class _Table(Struct):
    code: str
    updated: float
    phase: str
    members: tuple[str, ...]
    game_number: int
    changes: int
    setup: Raw
    progress: Raw


class _Change(Struct):
    command: str | None
    game_number: int
    steps: Raw


class _Game(Struct):
    code: str
    number: int
    record: Raw


class RecordStore:
    """A `Store`. Each change has a key of its own, so two writers can never both make the next."""

    def __init__(self, records: Records) -> None:
        self._records = records
        self._tables: dict[str, _Table] = {}
        self.codes = self._tables.keys()

    @classmethod
    async def open(cls, records: Records) -> Self:
        store = cls(records)
        await store._read_tables()
        return store

    async def write(self, change: Change) -> None:
        code = change.code
        if change.setup is None:
            members, setup = self._tables[code].members, self._tables[code].setup
        else:
            members, setup = change.members, Raw(change.setup)
        table = _Table(
            code=code,
            updated=change.date,
            phase=change.phase,
            members=members,
            game_number=change.game_number,
            changes=change.number,
            setup=setup,
            progress=_raw(change.progress),
        )
        replacing = {f"table/{code}/": _text(table)}
        if change.game_record is not None:
            game = _Game(code, change.game_number, Raw(change.game_record))
            replacing[f"game/{code}/{game.number:09}"] = _text(game)
        made = _Change(change.command, change.game_number, _raw(change.steps))
        await self._records.write({f"change/{code}/{change.number:09}": _text(made)}, replacing)
        self._tables[code] = table

    async def load(self, code: str, commands: int) -> Stored:
        table = self._tables[code]
        latest = _all_of(await self._records.read(f"change/{code}/", commands), _Change)
        ids = tuple(change.command for change in latest if change.command is not None)
        return Stored(bytes(table.setup), _bytes(table.progress), table.changes, ids)

    async def game(self, code: str, number: int) -> StoredGame | None:
        games = _all_of(await self._records.read(f"game/{code}/{number:09}"), _Game)
        if not games:
            return None
        changes = _all_of(await self._records.read(f"change/{code}/"), _Change)
        steps = (_bytes(change.steps) for change in changes if change.game_number == number)
        return StoredGame(bytes(games[0].record), [some for some in steps if some is not None])

    async def media(self, code: str, name: str) -> bytes | None:
        """None is sent to a table here, since its pages have the device's own."""
        return None

    async def recent(self, device: str, finished_most: int) -> Recent:
        own = (table for table in await self._read_tables() if device in table.members)
        tables = sorted(own, key=lambda table: -table.updated)
        texts = await self._records.read("game/") if finished_most else []
        games = list(_those_readable(texts, _Game))[::-1]
        return Recent.read(
            (
                (table.code, table.updated, bytes(table.setup), _bytes(table.progress))
                for table in tables
                if table.phase != "over"
            ),
            (
                (game.code, game.number, table.updated, bytes(game.record), _ending(table, game))
                for table in tables
                for game in games
                if game.code == table.code
            ),
            finished_most,
        )

    async def is_member(self, code: str, device: str) -> bool:
        return code in self._tables and device in self._tables[code].members

    async def expired(self, date: float) -> list[str]:
        tables = await self._read_tables()
        return [it.code for it in tables if it.updated < date - KEPT_DAYS[it.phase] * DAY]

    async def delete(self, code: str) -> None:
        await self._records.delete([f"{kind}/{code}/" for kind in ("table", "game", "change")])
        del self._tables[code]

    async def flush(self) -> None:
        """Each write has reached the disk already."""

    def close(self) -> None:
        """The records are their owner's to close."""

    async def _read_tables(self) -> list[_Table]:
        """As they are now, since another tab may be the one that is playing."""
        tables = list(_those_readable(await self._records.read("table/"), _Table))
        self._tables.update((table.code, table) for table in tables)
        return tables


def _ending(table: _Table, game: _Game) -> bytes | None:
    is_last = table.phase == "over" and table.game_number == game.number
    return _bytes(table.progress) if is_last else None


def _raw(data: bytes | None) -> Raw:
    return _NULL if data is None else Raw(data)


def _bytes(raw: Raw) -> bytes | None:
    return None if raw == _NULL else bytes(raw)


def _text(record: Struct) -> str:
    return msgspec.json.encode(record).decode()


def _all_of(texts: list[str], shape: type[T]) -> list[T]:
    records = list(_those_readable(texts, shape))
    if len(records) < len(texts):
        raise Refused("damaged", phrase("pocket.storage.damaged"))
    return records


def _those_readable(texts: list[str], shape: type[T]) -> Iterable[T]:
    for text in texts:
        try:
            yield msgspec.json.decode(text, type=shape)
        except UNREADABLE:
            continue
