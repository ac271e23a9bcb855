"""The real server with a quicker clock and, if asked, seeded luck: python -m tests.fast_server."""

import argparse
import asyncio
import time
from pathlib import Path

from whoopee.server import addresses, ports, serving
from whoopee.server.apart import DeckTrials
from whoopee.server.keys import Keys
from whoopee.server.limits import Limits
from whoopee.server.network import Network
from whoopee.server.password.secret import secret_in
from whoopee.server.site import Site
from whoopee.service.connection import ConnectionLimits
from whoopee.service.rates import Rate
from whoopee.storage.sqlite import SqliteStore
from whoopee.tables import hall as hall_module
from whoopee.tables.clock import Clock
from whoopee.tables.hall import Hall

PLENTY = Rate(1e9, 1e9)
NO_LIMITS = Limits(ConnectionLimits(PLENTY, PLENTY), PLENTY, PLENTY, 10**6, uploads=PLENTY)


class ScaledClock(Clock):
    def __init__(self, pace):
        self.pace = pace

    def now(self):
        return time.monotonic() / self.pace

    def call_at(self, when, callback):
        delay = max(0, when - self.now()) * self.pace
        return asyncio.get_running_loop().call_later(delay, callback)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--pace", type=float, default=1, help="0.1 makes each wait a tenth as long")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--no-limits", action="store_true", help="for many tables on one address")
    parser.add_argument("--password")
    parser.add_argument("--public-url")
    parser.add_argument("--also-at", action="append", default=[], help="another address to offer")
    options = parser.parse_args()
    options.data.mkdir(parents=True, exist_ok=True)
    # A table that left memory would start its seeded luck again.
    hall_module.IDLE_SECONDS /= options.pace
    hall = Hall(SqliteStore(options.data), ScaledClock(options.pace), options.seed, DeckTrials())
    listener = ports.listen("127.0.0.1", options.port, or_next=False)
    url = addresses.url_of(*listener.getsockname())
    limits = NO_LIMITS if options.no_limits else Limits()
    password = options.password
    keys = None if password is None else Keys(password, secret_in(options.data))
    site = Site(hall, limits, Network(lambda: [url, *options.also_at]), options.public_url, keys)
    serving.serve(site, listener, lambda: print(url, flush=True))


if __name__ == "__main__":
    main()
