"""How much one socket or one address may ask for. A party behind one router stays well inside."""

import asyncio
import time
from collections import Counter
from typing import Final, NamedTuple

MAX_MESSAGE_BYTES: Final = 32 * 1024
MAX_UNSENT_BYTES: Final = 256 * 1024
"""A socket that falls this far behind is dropped. It catches up with one message if it returns."""
HELLO_SECONDS: Final = 10.0
SILENCE_SECONDS: Final = 30.0
MAX_ADDRESSES: Final = 10_000
"""How many addresses' allowances are remembered."""
MAX_UPLOADS: Final = 4
"""How many game files may be arriving, or waiting to be read, at once."""
UPLOAD_SECONDS: Final = 30.0


class Rate(NamedTuple):
    burst: float
    per_second: float


class Limits(NamedTuple):
    messages: Rate = Rate(120, 40)
    reactions: Rate = Rate(5, 1)
    new_tables: Rate = Rate(60, 1 / 10)
    wrong_codes: Rate = Rate(40, 1 / 5)
    sockets_an_address: int = 300
    replays: Rate = Rate(120, 1)


class Allowance:
    """A token bucket."""

    __slots__ = ("_at", "_left", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = rate.burst
        self._at = time.monotonic()

    def has_some(self) -> bool:
        now = time.monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._at) * self._rate.per_second)
        self._at = now
        return self._left >= 1

    def spend(self) -> bool:
        allowed = self.has_some()
        self._left -= allowed
        return allowed


class Allowances:
    """An allowance for each address."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._by_address: dict[str, Allowance] = {}

    def of(self, address: str) -> Allowance:
        allowance = self._by_address.pop(address, None) or Allowance(self._rate)
        self._by_address[address] = allowance
        if len(self._by_address) > MAX_ADDRESSES:
            del self._by_address[next(iter(self._by_address))]
        return allowance


class Usage:
    """What each address has used of its limits."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.new_tables = Allowances(limits.new_tables)
        self.wrong_codes = Allowances(limits.wrong_codes)
        self.sockets: Counter[str] = Counter()
        self.replays = Allowances(limits.replays)
        self.uploads = 0
        self.replaying = asyncio.Lock()
        """One game is unpacked at a time, which bounds the memory that replays take."""
