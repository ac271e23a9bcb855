"""Tables in SQLite: what is written for each change, and what is read back."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Final, TypeVar

from whoopee.protocol.refusals import Refused
from whoopee.storage import schema
from whoopee.storage.store import DAY, KEPT_DAYS, Change, Listed, Recent, Stored, StoredGame
from whoopee.storage.troubles import CannotOpen, Troubles, explain
from whoopee.storage.writer import Writer
from whoopee.words import phrase

T = TypeVar("T")

FILE_NAME: Final = "whoopee.sqlite3"
MAX_MEDIA_BYTES: Final = 1024**3
"""Of all the tables' pictures and noises together."""

_MOVES: Final = """
    PRAGMA temp_store = MEMORY;
    CREATE TEMP VIEW moves (code, number, command, game_number, steps, updated, progress)
        AS SELECT NULL, NULL, NULL, NULL, NULL, NULL, NULL;
    CREATE TEMP TRIGGER save_move INSTEAD OF INSERT ON moves BEGIN
        INSERT INTO changes VALUES (new.code, new.number, new.command, new.game_number, new.steps);
        INSERT INTO progress VALUES (new.code, new.updated, new.progress) ON CONFLICT (code)
            DO UPDATE SET updated = excluded.updated, progress = excluded.progress;
    END;
"""
"""Lets one statement write both of a move's rows. It lives in the connection, not in the file."""


def list_unfinished(db: sqlite3.Connection) -> list[Listed]:
    """All the tables whose game is not over, the latest first."""
    rows = db.execute(
        "SELECT code, updated, CAST(setup AS BLOB) FROM tables JOIN progress USING (code) "
        "WHERE phase != 'over' ORDER BY updated DESC"
    )
    return [Listed.read(*row) for row in rows]


def _write(change: Change, db: sqlite3.Connection) -> None:
    code = change.code
    step = (code, change.number, change.command, change.game_number, change.steps)
    db.execute(
        "INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?, ?)", (*step, change.date, change.progress)
    )
    if change.setup is not None:
        db.execute("REPLACE INTO tables VALUES (?, ?, ?)", (code, change.phase, change.setup))
        db.execute("DELETE FROM members WHERE code = ?", (code,))
        db.executemany("INSERT INTO members VALUES (?, ?)", [(d, code) for d in change.members])
        kept = ", ".join("?" * len(change.media))
        db.execute(
            f"DELETE FROM media WHERE code = ? AND id NOT IN ({kept})", (code, *change.media)
        )
    if change.new_media is not None:
        db.execute("REPLACE INTO media VALUES (?, ?, ?)", (code, *change.new_media))
    if change.game_record is not None:
        db.execute(
            "REPLACE INTO games VALUES (?, ?, ?)", (code, change.game_number, change.game_record)
        )


def _media_bytes(db: sqlite3.Connection) -> float:
    return float(db.execute("SELECT total(length(data)) FROM media").fetchone()[0])


class SqliteStore:
    """A `Store` that reads, writes and flushes on a thread each, so none waits for the others."""

    def __init__(self, folder: Path) -> None:
        """Raises `schema.CannotOpen`."""
        path = folder / FILE_NAME
        db = schema.open_database(path)
        try:
            db.executescript(_MOVES)
            self.codes: set[str] = {code for (code,) in db.execute("SELECT code FROM tables")}
            self._reader = schema.connect(path, "mode=ro")
        except sqlite3.Error as error:
            db.close()
            raise CannotOpen(explain(path, error)) from None
        self._troubles = Troubles(path)
        self.writer = Writer(db, schema.log_of(path), self._troubles)
        self._reading = ThreadPoolExecutor(1, "whoopee-reader")
        self._flushing = ThreadPoolExecutor(1, "whoopee-flusher")

    async def write(self, change: Change) -> None:
        if change.new_media is not None and await self._read(_media_bytes) > MAX_MEDIA_BYTES:
            raise Refused("disk-full", phrase("own-media.no-room"))
        only_a_move = change.setup is None and change.game_record is None
        await self.writer.commit(partial(_write, change), one_statement=only_a_move)
        self.codes.add(change.code)

    async def load(self, code: str, commands: int) -> Stored:
        def read(db: sqlite3.Connection) -> Stored:
            row = db.execute(
                "SELECT CAST(setup AS BLOB), CAST(progress AS BLOB) "
                "FROM tables JOIN progress USING (code) WHERE code = ?",
                (code,),
            ).fetchone()
            if row is None:
                return Stored(b"")  # Only this table is damaged, as whoever reads this will find.
            last = db.execute("SELECT max(number) FROM changes WHERE code = ?", (code,)).fetchone()
            latest = db.execute(
                "SELECT command FROM changes WHERE code = ? AND command IS NOT NULL "
                "ORDER BY number DESC LIMIT ?",
                (code, commands),
            ).fetchall()
            return Stored(row[0], row[1], last[0] or 0, tuple(c for (c,) in reversed(latest)))

        return await self._read(read)

    async def game(self, code: str, number: int) -> StoredGame | None:
        def read(db: sqlite3.Connection) -> StoredGame | None:
            where = "WHERE code = ? AND game_number = ?"
            records = db.execute(
                f"SELECT CAST(record AS BLOB) FROM games {where}", (code, number)
            ).fetchall()
            changes = db.execute(
                f"SELECT CAST(steps AS BLOB) FROM changes {where} AND steps IS NOT NULL "
                "ORDER BY number",
                (code, number),
            ).fetchall()
            return StoredGame(records[0][0], [steps for (steps,) in changes]) if records else None

        return await self._read(read)

    async def media(self, code: str, name: str) -> bytes | None:
        query = "SELECT data FROM media WHERE code = ? AND id = ?"
        rows = await self._read(lambda db: db.execute(query, (code, name)).fetchall())
        return rows[0][0] if rows else None

    async def recent(self, device: str, finished_most: int) -> Recent:
        def read(db: sqlite3.Connection) -> Recent:
            its_tables = "members JOIN tables USING (code) JOIN progress USING (code)"
            tables = db.execute(
                "SELECT code, updated, CAST(setup AS BLOB), CAST(progress AS BLOB) "
                f"FROM {its_tables} WHERE device = ? AND phase != 'over' ORDER BY updated DESC",
                (device,),
            ).fetchall()
            games = db.execute(
                "SELECT code, game_number, updated, CAST(record AS BLOB), "
                "CASE WHEN phase = 'over' AND game_number = "
                "(SELECT max(game_number) FROM games WHERE code = tables.code) "
                f"THEN CAST(progress AS BLOB) END FROM {its_tables} JOIN games USING (code) "
                "WHERE device = ? ORDER BY updated DESC, code, game_number DESC",
                (device,),
            )
            with closing(games):
                return Recent.read(tables, games, finished_most)

        return await self._read(read)

    async def is_member(self, code: str, device: str) -> bool:
        query = "SELECT 1 FROM members WHERE code = ? AND device = ?"
        return await self._read(lambda db: bool(db.execute(query, (code, device)).fetchall()))

    async def expired(self, date: float) -> list[str]:
        def read(db: sqlite3.Connection) -> list[str]:
            query = "SELECT code FROM tables JOIN progress USING (code) WHERE phase=? AND updated<?"
            return [
                code
                for phase, days in KEPT_DAYS.items()
                for (code,) in db.execute(query, (phase, date - days * DAY))
            ]

        return await self._read(read)

    async def delete(self, code: str) -> None:
        def delete(db: sqlite3.Connection) -> None:
            for name in schema.TABLE_NAMES:
                db.execute(f"DELETE FROM {name} WHERE code = ?", (code,))

        await self.writer.commit(delete)
        self.codes.discard(code)

    async def flush(self) -> None:
        try:
            await asyncio.get_running_loop().run_in_executor(self._flushing, self.writer.flush)
        except (OSError, sqlite3.Error) as error:
            raise self._troubles.in_writing(error) from None

    def close(self) -> None:
        self._flushing.shutdown()
        self._reading.shutdown()
        self._reader.close()
        self.writer.close()

    async def _read(self, read: Callable[[sqlite3.Connection], T]) -> T:
        loop = asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(self._reading, read, self._reader)
        except sqlite3.Error as error:
            raise self._troubles.in_reading(error) from None
