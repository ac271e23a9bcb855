"""This server's addresses on the network, followed as a laptop moves from one Wi-Fi to another."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final

LOOK_SECONDS: Final = 3.0


class Network:
    def __init__(self, find: Callable[[], list[str]]) -> None:
        """`find` gives one address or more, the likeliest first."""
        self._find = find
        self.urls = find()
        self.on_change: Callable[[], object] = lambda: None

    async def follow(self, moved: Callable[[], Awaitable[None]]) -> None:
        """Until cancelled. `moved` is called, with `on_change`, when the likeliest changes."""
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            before = self.urls[0]
            with suppress(OSError):  # An adapter can go while it is being asked about.
                self.urls = await asyncio.to_thread(self._find)
                if self.urls[0] != before:
                    await moved()
                    self.on_change()
