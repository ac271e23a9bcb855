"""A copy of the database as it was at one moment, made while a server may be writing to it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Final

from whoopee.storage import schema
from whoopee.storage.troubles import CannotOpen, damage_in, is_damage

_HAS_LOG_AT: Final = 18
_MAKER_AT: Final = 68
"""Places in the file's header: https://sqlite.org/fileformat.html#the_database_header"""


class CannotBackUp(Exception):
    """Its text is for the user."""


def back_up(database: Path, file: Path) -> None:
    """`file` becomes a whole, checked copy, or stays as it was. Also raises `CannotOpen`."""
    try:
        if not database.exists() or not schema.check_readable(database):
            raise CannotBackUp(f"There are no saved games in {database.parent}.")
        target = Path(os.path.realpath(file))
        if target.parent.samefile(database.parent):
            raise CannotBackUp(f"{file} is in the data folder itself. Choose another place.")
        if target.exists() and not _is_backup(target):
            raise CannotBackUp(f"{file} is already there, and is not a backup. Choose a new name.")
        _copy(database, target)
    except OSError as error:
        raise CannotBackUp(f"Could not back up to {file}: {error.strerror}.") from None
    except sqlite3.Error as error:
        if is_damage(error):
            raise CannotOpen(damage_in(database)) from None
        raise CannotBackUp(f"Could not back up to {file}: {error}.") from None


def _copy(database: Path, target: Path) -> None:
    handle, name = tempfile.mkstemp(".part", ".whoopee-", target.parent)  # Only we can read it.
    os.close(handle)
    draft = Path(name)
    try:
        with closing(schema.look_at(database)) as source, closing(schema.connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            source.backup(copy)  # In one step, which is one read and holds up no writer.
        with closing(schema.connect(draft)) as copy:
            # It is copied with the server's mark, which asks for a log and shared memory.
            copy.execute("PRAGMA locking_mode = EXCLUSIVE")
            copy.execute("PRAGMA journal_mode = OFF")
        if schema.has_bad_page(draft):
            raise CannotOpen(damage_in(database))
        with draft.open("r+b") as written:
            os.fsync(written)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _is_backup(file: Path) -> bool:
    """Any database that a server has used is marked as having a log, and a backup is not."""
    if not file.is_file():
        return False
    with file.open("rb") as opened:
        header = opened.read(_MAKER_AT + 4)
    return int.from_bytes(header[_MAKER_AT:]) == schema.APPLICATION_ID and header[_HAS_LOG_AT] == 1
