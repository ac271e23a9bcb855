"""A TCP relay in front of a test's server, which can fail as a real network does: in silence."""

import socket
import threading
from contextlib import suppress


class Cable:
    """Its `home_url` stands in for the server's."""

    def __init__(self, server):
        self._server_port = server.port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.home_url = f"http://whoopee.test:{self._listener.getsockname()[1]}"
        self._ends = []
        self._dead = set()
        self._up = threading.Event()
        self._up.set()
        self._run(self._accept)

    def cut(self):
        """Every open WebSocket goes dead for good, with no close, and other requests hang."""
        self._up.clear()
        self._dead.update(self._ends)

    def mend(self):
        self._up.set()

    def close(self):
        for end in [self._listener, *self._ends]:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()
        self._up.set()

    def _run(self, job, *given):
        threading.Thread(target=job, args=given, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = socket.create_connection(("127.0.0.1", self._server_port))
                self._ends += [near, far]
                upgraded = threading.Event()
                self._run(self._carry, near, far, upgraded)
                self._run(self._carry, far, near, upgraded)

    def _carry(self, source, sink, upgraded):
        with suppress(OSError):
            while True:
                data = source.recv(65536)
                if upgraded.is_set() and source in self._dead:
                    return
                self._up.wait()
                if not data:
                    sink.shutdown(socket.SHUT_WR)
                    return
                if data.startswith(b"HTTP/1.1 101"):
                    upgraded.set()
                sink.sendall(data)
