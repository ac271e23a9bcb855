"""Running the app under uvicorn, on a socket that is already listening."""

import gc
import socket
from typing import Final

import uvicorn

from whoopee.server.app import create_app
from whoopee.server.limits import MAX_MESSAGE_BYTES
from whoopee.server.site import Site
from whoopee.server.wire import Wire

SHUTDOWN_SECONDS: Final = 2
YOUNG_OBJECTS: Final = 10_000
"""How many objects are made between searches for cycles. Each search holds up every table."""
MAX_FRAME_BYTES: Final = 4 * MAX_MESSAGE_BYTES
"""A message a little too big is read, to be refused in words. Past this, it is cut off."""


def serve(site: Site, listener: socket.socket) -> None:
    """Serve until interrupted."""
    config = uvicorn.Config(
        create_app(site),
        ws=Wire,
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,  # It would nearly triple the memory that a socket needs.
        ws_ping_interval=None,  # A page cannot see these pings, so it sends its own.
        lifespan="on",
        access_log=False,
        server_header=False,
        date_header=False,  # A first load is a hundred small files, so each header counts.
        log_level="warning",
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    uvicorn.Server(config).run([listener])
