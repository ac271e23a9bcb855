"""What has gone wrong with the saved games, as one line that gives the cause and the cure."""

import logging
import os
import sqlite3
from pathlib import Path
from typing import Final

from whoopee.protocol.refusals import Refused
from whoopee.words import phrase

_FULL: Final = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_SHMSIZE)
"""SQLite gives the second when it has no room for the log's index, which even reading needs."""
_DAMAGED: Final = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_PRIMARY_CODE: Final = 0xFF

_log = logging.getLogger(__name__)


class CannotOpen(Exception):
    """A database that this program must not or cannot use. Its text is for the user."""


def check_writable(folder: Path, *names: str) -> None:
    """Raises `CannotOpen` unless we may change the folder, and those of these files that exist."""
    there = [path for path in (folder, *map(folder.joinpath, names)) if os.access(path, os.F_OK)]
    barred = [str(path) for path in there if not os.access(path, os.R_OK | os.W_OK)]
    if barred:
        raise CannotOpen(
            f"Whoopee may not write to {' or '.join(barred)}, so it could not save games. Make "
            "the data folder and every file in it writable, or use another --data."
        )


def damage_in(path: Path) -> str:
    return (
        f"{path} is damaged and cannot be read. It has been left as it is. With Whoopee stopped, "
        f"put back a copy of {path.parent}, or rename that folder to start with no saved games."
    )


def explain(path: Path, error: Exception) -> str:
    if _is_full(error):
        return f"The disk that holds {path} is full. No game is lost. Free some space on it."
    if is_damage(error):
        return damage_in(path)
    return f"{path} cannot be used ({error}). Check its disk, and that no other program has it."


class Troubles:
    """Turns a running store's failures into refusals, and tells whoever runs the server."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._last_logged = ""

    def in_reading(self, error: Exception) -> Refused:
        self._report(error)
        return Refused("damaged", phrase("saved-games.unreadable"))

    def in_writing(self, error: Exception) -> Refused:
        self._report(error)
        if is_damage(error):
            return Refused("not-saved", phrase("saved-games.damaged"))
        return Refused("disk-full" if _is_full(error) else "not-saved")

    def _report(self, error: Exception) -> None:
        """Bots and browsers keep trying, so a line is not repeated."""
        line = explain(self._path, error)
        if line != self._last_logged:
            self._last_logged = line
            _log.error("%s", line)


def _is_full(error: Exception) -> bool:
    return _code(error) in _FULL


def is_damage(error: Exception) -> bool:
    return _code(error) & _PRIMARY_CODE in _DAMAGED


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
