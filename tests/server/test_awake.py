import asyncio
import threading
import time
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
import wakepy

from whoopee.server import awake
from whoopee.storage.sqlite import SqliteStore
from whoopee.tables.clock import Clock
from whoopee.tables.hall import Hall

ANN = SimpleNamespace(device="ann", screen=False)


@pytest.fixture
async def hall(tmp_path):
    hall = Hall(SqliteStore(tmp_path), Clock())
    yield hall
    await hall.close()


@pytest.fixture
async def sockets(hall):
    return (await hall.create("gus", ANN.device, None, None)).present.sockets


async def test_a_game_is_being_played_while_a_player_is_there_and_it_moves(hall, sockets):
    assert not await awake.is_being_played(hall, time.time())
    sockets.append(ANN)
    assert await awake.is_being_played(hall, time.time())
    assert not await awake.is_being_played(hall, time.time() + awake.QUIET_SECONDS)
    sockets.clear()


async def test_the_computer_is_kept_awake_for_each_game_off_the_loop(hall, sockets, monkeypatch):
    news, loop = asyncio.Queue(), asyncio.get_running_loop()

    @contextmanager
    def running(on_fail):
        loop.call_soon_threadsafe(news.put_nowait, threading.current_thread())
        yield
        loop.call_soon_threadsafe(news.put_nowait, "may sleep")

    monkeypatch.setattr(wakepy.keep, "running", running)
    monkeypatch.setattr(awake, "LOOK_SECONDS", 0.001)
    keeping = asyncio.create_task(awake.keep_awake(hall))
    async with asyncio.timeout(30):
        for end in (sockets.clear, keeping.cancel):
            sockets.append(ANN)
            assert await news.get() is not threading.current_thread()
            end()
            assert await news.get() == "may sleep"
    sockets.clear()


def test_with_no_desktop_nothing_is_said(monkeypatch, recwarn, caplog):
    monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS", raising=False)
    over = threading.Event()
    over.set()
    awake._hold(over)
    assert (recwarn.list, caplog.messages) == ([], [])
