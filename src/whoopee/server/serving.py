"""Running the app, on a socket that is already listening."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from aiohttp import web
from aiohttp.http import HttpProcessingError

from whoopee.server import open_files
from whoopee.server.app import create_app
from whoopee.server.awake import keep_awake
from whoopee.server.doorway import Doorway
from whoopee.server.site import Site

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

SHUTDOWN_SECONDS: Final = 2
KEEP_ALIVE_SECONDS: Final = 5
"""An idle connection is an open file, and a browser makes six."""
MAX_HEADER_BYTES: Final = 64 * 1024
"""A browser sends the cookies of every other program on `localhost` too."""
YOUNG_OBJECTS: Final = 10_000
"""How many objects are made between searches for cycles. Each search holds up every table."""
SWITCH_SECONDS: Final = 0.0002
"""How long a thread that tries out a deck may keep the GIL. A move needs it back many times."""
_STOP_SIGNALS: Final = (signal.SIGINT, signal.SIGTERM)

_log = logging.getLogger(__name__)


def serve(site: Site, listener: socket.socket, ready: Callable[[], object]) -> None:
    """Serve until interrupted. `ready` is called once it is serving."""
    _log.addFilter(_is_our_fault)
    logging.getLogger("asyncio").addFilter(_is_our_fault)
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    sys.setswitchinterval(SWITCH_SECONDS)
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_serve(site, listener, ready))


async def _serve(site: Site, listener: socket.socket, ready: Callable[[], object]) -> None:
    app, doorway = create_app(site), Doorway(open_files.raise_limit())
    app.middlewares.append(doorway.make_room)
    runner = web.AppRunner(
        app,
        keepalive_timeout=KEEP_ALIVE_SECONDS,
        shutdown_timeout=SHUTDOWN_SECONDS,
        max_line_size=MAX_HEADER_BYTES,
        max_field_size=MAX_HEADER_BYTES,
        auto_decompress=False,
        logger=_log,
        access_log=None,
    )
    await runner.setup()
    assert runner.server is not None
    admitting = asyncio.create_task(doorway.admit(listener, runner.server))
    _cancel_on_signal(admitting)
    waking = asyncio.create_task(keep_awake(site.hall))
    try:
        ready()
        with suppress(asyncio.CancelledError):
            await admitting
    finally:
        waking.cancel()
        listener.close()
        await runner.cleanup()


def _cancel_on_signal(task: asyncio.Task[None]) -> None:
    """A second signal ends the process at once, which loses nothing that anyone has been shown."""

    def stop(*_: object) -> None:
        for number in _STOP_SIGNALS:
            signal.signal(number, signal.SIG_DFL)
        task.get_loop().call_soon_threadsafe(task.cancel)

    for number in _STOP_SIGNALS:
        signal.signal(number, stop)


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp logs a traceback for a request that is not HTTP, or whose sender has gone.

    On Windows, asyncio logs one too, as it closes a connection that the other end has reset.
    """
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | web.RequestPayloadError | ConnectionError)
