"""What tables need of a place to be kept, and what passes between them."""

from collections.abc import Iterable, Set
from itertools import islice
from typing import Final, NamedTuple, Protocol, Self, TypeVar

import msgspec

from whoopee.storage.records import UNREADABLE, GameRecord, Progress, Setup

T = TypeVar("T")

DAY: Final = 24 * 60 * 60
KEPT_DAYS: Final = {"playing": 365, "over": 90, "lobby": 90}
"""How long a table in each phase is kept after its last change."""


class Change(NamedTuple):
    """One step in a table's life. Its bytes are JSON, in the shapes of `records.py`."""

    code: str
    number: int
    date: float
    command: str | None
    game_number: int
    steps: bytes | None
    progress: bytes | None
    phase: str
    setup: bytes | None
    """None when the setup has not changed; then `members` is not written either."""
    members: tuple[str, ...]
    game_record: bytes | None
    media: tuple[str, ...] = ()
    """With a setup, the ids of the pictures and noises to keep. The table's others are deleted."""
    new_media: tuple[str, bytes] | None = None


class Stored(NamedTuple):
    setup: bytes
    progress: bytes | None = None
    changes: int = 0
    commands: tuple[str, ...] = ()


class StoredGame(NamedTuple):
    record: bytes
    changes: list[bytes]
    """Each is a list of steps."""


class Listed(NamedTuple):
    code: str
    updated: float
    setup: Setup | None
    """None if it is damaged."""

    @classmethod
    def read(cls, code: str, updated: float, setup: bytes) -> Self:
        return cls(code, updated, _if_readable(setup, Setup))


class UnfinishedTable(NamedTuple):
    code: str
    updated: float
    setup: Setup
    progress: Progress | None
    """None in the lobby, or if it is damaged."""


class FinishedGame(NamedTuple):
    code: str
    number: int
    updated: float
    """When its table last changed, which is long after its end if the table has played on."""
    record: GameRecord
    progress: Progress | None
    """Its last position, which is kept only until its table moves on."""


class Recent(NamedTuple):
    """A device's tables and games, the latest first. Damaged ones are left out."""

    unfinished: list[UnfinishedTable]
    finished: list[FinishedGame]

    @classmethod
    def read(
        cls,
        tables: Iterable[tuple[str, float, bytes, bytes | None]],
        games: Iterable[tuple[str, int, float, bytes, bytes | None]],
        finished_most: int,
    ) -> Self:
        """From rows of JSON. `games` may hold unfinished ones, and is read only as needed."""
        unfinished = [
            UnfinishedTable(code, updated, setup, _if_readable(progress, Progress))
            for code, updated, setup_json, progress in tables
            if (setup := _if_readable(setup_json, Setup))
        ]
        finished = (
            FinishedGame(code, number, updated, record, _if_readable(progress, Progress))
            for code, number, updated, record_json, progress in games
            if (record := _if_readable(record_json, GameRecord)) and record.winners
        )
        return cls(unfinished, list(islice(finished, finished_most)))


def _if_readable(data: bytes | None, shape: type[T]) -> T | None:
    try:
        return None if data is None else msgspec.json.decode(data, type=shape)
    except UNREADABLE:
        return None


class Store(Protocol):
    """It fails only with `Refused`: `damaged` in reading, `disk-full` or `not-saved` in writing."""

    @property
    def codes(self) -> Set[str]:
        """Those of all the tables that it holds."""

    async def write(self, change: Change) -> None:
        """Keep all of the change or none. Once this returns, it outlives a crash of the program."""

    async def load(self, code: str, commands: int) -> Stored:
        """A table that it holds, with the ids of its latest `commands`, oldest first."""

    async def game(self, code: str, number: int) -> StoredGame | None:
        """One of a table's games, finished or not."""

    async def media(self, code: str, name: str) -> bytes | None:
        """One of a table's pictures or noises, by its id."""

    async def recent(self, device: str, finished_most: int) -> Recent:
        """The device's unfinished tables, and the last games that were won at any of its tables."""

    async def is_member(self, code: str, device: str) -> bool: ...

    async def expired(self, date: float) -> list[str]:
        """The codes of the tables that have had their `KEPT_DAYS` by this date."""

    async def delete(self, code: str) -> None: ...

    async def flush(self) -> None:
        """Make what has been written safe from a power cut too."""

    def close(self) -> None: ...
