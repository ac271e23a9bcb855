"""What many games came to. It is all whole-number sums, so the order of adding cannot matter."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Final, NamedTuple

WHOLE_WIN: Final = 840
"""A shared win is split, and this divides by any number of winners up to eight."""
FAULTS_KEPT: Final = 10
COUNTED: Final = ("turns", "rounds", "blasts", "reshuffles")


class Fault(NamedTuple):
    seed: int
    bot: str
    seat: int
    error: str
    traceback: str


@dataclass
class Totals:
    finished: int = 0
    capped: int = 0
    failed: int = 0
    decisions: int = 0
    cpu_seconds: float = field(default=0.0, compare=False)
    bot_wins: Counter[int] = field(default_factory=Counter)
    seat_wins: Counter[int] = field(default_factory=Counter)
    counts: dict[str, Counter[int]] = field(default_factory=lambda: {n: Counter() for n in COUNTED})
    """For each thing counted, how many finished games had each number of it."""
    faults: list[Fault] = field(default_factory=list)

    @property
    def games(self) -> int:
        return self.finished + self.capped + self.failed

    def plus(self, other: "Totals") -> "Totals":
        """A new one, so that Ctrl-C can never leave a sum half made."""
        return Totals(
            self.finished + other.finished,
            self.capped + other.capped,
            self.failed + other.failed,
            self.decisions + other.decisions,
            self.cpu_seconds + other.cpu_seconds,
            self.bot_wins + other.bot_wins,
            self.seat_wins + other.seat_wins,
            {name: self.counts[name] + other.counts[name] for name in COUNTED},
            sorted(self.faults + other.faults)[:FAULTS_KEPT],
        )
