"""Keeps the computer from falling asleep while a game is being played on other devices."""

import asyncio
import threading
import time
from contextlib import suppress
from typing import Final

from whoopee.protocol.refusals import Refused
from whoopee.tables.hall import Hall

LOOK_SECONDS: Final = 20.0
"""Well within a minute, which is the shortest wait for sleep that systems offer."""
QUIET_SECONDS: Final = 15 * 60.0
"""A game with no move for this long has only been left open."""


async def keep_awake(hall: Hall) -> None:
    """Until cancelled. The screen may still go dark, and closing a laptop still stops the game."""
    while True:
        await _until(hall, playing=True)
        over = threading.Event()
        threading.Thread(target=_hold, args=(over,), name="whoopee-awake", daemon=True).start()
        try:
            await _until(hall, playing=False)
        finally:
            over.set()


async def is_being_played(hall: Hall, date: float) -> bool:
    """Whether a player is at an unfinished table that has changed lately."""
    for table in list(hall.live.values()):
        for device in table.present.players() & table.setup.members():
            recent = await hall.store.recent(device, finished_most=0)
            if any(date - it.updated < QUIET_SECONDS for it in recent.unfinished):
                return True
    return False


async def _until(hall: Hall, playing: bool) -> None:
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        with suppress(Refused):  # The store has logged it.
            if await is_being_played(hall, time.time()) == playing:
                return


def _hold(over: threading.Event) -> None:
    """On a thread, since the desktop may take seconds to answer. With no desktop, it just waits."""
    from wakepy import keep

    with keep.running(on_fail="pass"):
        over.wait()
