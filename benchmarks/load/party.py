"""Four players at a table of either server, and the count that is kept of their moves."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

import httpx

from benchmarks.load.line import Line

SEATS: Final = 4
PATIENCE_SECONDS: Final = 30


@dataclass
class Tally:
    shown: int = 0
    """Moves that have reached all four screens, whether a player or the table made them."""
    latencies: list[float] = field(default_factory=list)
    """For each move sent, the seconds until it was on the last of the four screens."""


class Party(ABC):
    def __init__(self, tally: Tally) -> None:
        self.tally = tally
        self.lines: list[Line] = []

    @abstractmethod
    async def sit_down(self, http: httpx.AsyncClient, port: int) -> None:
        """Make a table, join it with a socket for each seat, and start the game."""

    @abstractmethod
    def move(self) -> bool:
        """Do the next thing, if there is one. Says whether a move was sent."""

    @property
    @abstractmethod
    def answered(self) -> bool:
        """Whether all that it has sent has been answered and shown."""

    def leave(self) -> None:
        for line in self.lines:
            line.close()


async def until(condition: Callable[[], object], seconds: float = PATIENCE_SECONDS) -> None:
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110 - an event would cost every message something
            await asyncio.sleep(0.005)
