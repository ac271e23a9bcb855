"""A device with no page, for a browser test that needs one more at the table."""

import json
import threading
from contextlib import contextmanager, suppress

from websockets import ConnectionClosed
from websockets.sync.client import connect

PING_SECONDS = 10


@contextmanager
def device_at(server, code, token):
    """Its socket, after the hello. It pings as a page does, or the server would hang up on it."""
    address = f"{server.url.replace('http', 'ws', 1)}/t/{code}/ws"
    done = threading.Event()

    def keep_pinging(socket):
        with suppress(ConnectionClosed):
            while not done.wait(PING_SECONDS):
                socket.send(json.dumps({"type": "ping"}))

    with connect(address, proxy=None, max_queue=None) as socket:
        socket.send(json.dumps({"type": "hello", "version": 1, "token": token}))
        threading.Thread(target=keep_pinging, args=(socket,), daemon=True).start()
        try:
            yield socket
        finally:
            done.set()
