"""The database's format, and the steps from each version to the next. See docs/storage.md."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Final
from urllib.parse import quote

from whoopee.storage.troubles import CannotOpen as CannotOpen
from whoopee.storage.troubles import check_writable, damage_in, explain

APPLICATION_ID: Final = int.from_bytes(b"WHOO")

MIGRATIONS: Final = [
    """
    CREATE TABLE tables (code TEXT PRIMARY KEY, phase TEXT NOT NULL, setup BLOB NOT NULL);
    CREATE TABLE progress (code TEXT PRIMARY KEY, updated REAL NOT NULL, progress BLOB);
    CREATE TABLE members (device TEXT, code TEXT, PRIMARY KEY (code, device)) WITHOUT ROWID;
    CREATE INDEX members_by_device ON members (device);
    CREATE TABLE games (
        code TEXT, game_number INTEGER, record BLOB NOT NULL, PRIMARY KEY (code, game_number)
    );
    CREATE TABLE changes (
        code TEXT, number INTEGER, command TEXT, game_number INTEGER NOT NULL, steps BLOB,
        PRIMARY KEY (code, number)
    ) WITHOUT ROWID;
    """,
    "CREATE TABLE media (code TEXT, id TEXT, data BLOB NOT NULL, PRIMARY KEY (code, id));",
]
"""The script at index N takes a database from version N to N + 1. Never edit a released one."""

TABLE_NAMES: Final = ("tables", "progress", "members", "games", "changes", "media")


def log_of(path: Path) -> Path:
    """SQLite's write-ahead log, which is there while the database is open, and after a crash."""
    real = path.resolve()
    return real.with_name(f"{real.name}-wal")


def check_readable(path: Path) -> int:
    """Give the format version of an existing database, without writing to it."""
    try:
        with closing(look_at(path)) as db:
            version: int = db.execute("PRAGMA user_version").fetchone()[0]
            maker = db.execute("PRAGMA application_id").fetchone()[0]
            empty = not db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]
    except sqlite3.Error as error:
        raise CannotOpen(explain(path, error)) from None
    if maker != APPLICATION_ID and not empty:
        raise CannotOpen(f"{path} is not a Whoopee database. It has not been changed.")
    if version > len(MIGRATIONS):
        raise CannotOpen(
            f"{path} was saved by a newer Whoopee (format {version}; this one reads up to "
            f"{len(MIGRATIONS)}). It has not been changed. Upgrade Whoopee, or use another --data."
        )
    return version


def open_database(path: Path) -> sqlite3.Connection:
    """Open or make the database, and bring it up to date, one whole version at a time."""
    # SQLite would open a read-only file without a word, and leave read-only files beside it.
    check_writable(path.parent, path.name, f"{path.name}-wal", f"{path.name}-shm")
    version = check_readable(path) if path.exists() else 0
    db = None
    try:
        if version and has_bad_page(path):
            raise CannotOpen(damage_in(path))
        db = connect(path)
        db.execute("PRAGMA checkpoint_fullfsync = ON")  # On macOS, a plain sync is not enough.
        db.execute("PRAGMA secure_delete = ON")  # A deleted photo must not linger in the file.
        db.execute("PRAGMA journal_mode = WAL")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            db.executescript(
                f"BEGIN; {script} PRAGMA user_version = {number};"
                f"PRAGMA application_id = {APPLICATION_ID}; COMMIT;"
            )
    except sqlite3.Error as error:
        if db is not None:
            db.close()  # This rolls back a half-made migration.
        raise CannotOpen(explain(path, error)) from None
    return db


def connect(path: Path, options: str = "mode=rwc") -> sqlite3.Connection:
    # Not `as_uri`, which makes a network path's server the URI's host. SQLite refuses that.
    uri = f"file:{quote(bytes(path.resolve()), safe='')}?{options}"
    return sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)


def look_at(path: Path) -> sqlite3.Connection:
    """A connection for one quick read, which changes nothing and leaves no new file behind.

    With no log, nobody has the database open. A read-only connection would make one, and leave it.
    """
    return connect(path, "mode=ro" if log_of(path).exists() else "mode=ro&immutable=1")


def has_bad_page(path: Path) -> bool:
    """Faults in pages come first, under a heading.

    Those in rows are left to each table's reader: SQLite 3.40 reports false ones in `members`.
    """
    with closing(look_at(path)) as db:
        report: str = db.execute("PRAGMA quick_check(1)").fetchone()[0]
    return report.startswith("*** in database")
