"""What a benchmark is given, and what it gives back."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class Options(NamedTuple):
    folder: Path
    """Empty, and deleted afterwards."""
    seconds: float
    """How long to measure, for a benchmark that runs against the clock."""
    kills: int


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = ""
    target: str = ""
    met: bool | None = None
    """None for a figure that has no target."""

    def at_most(self, limit: float) -> "Figure":
        return self._replace(target=f"at most {limit:g}", met=self.value <= limit)

    def at_least(self, limit: float) -> "Figure":
        return self._replace(target=f"at least {limit:g}", met=self.value >= limit)

    def under(self, limit: float) -> "Figure":
        return self._replace(target=f"under {limit:g}", met=self.value < limit)

    def __str__(self) -> str:
        whole = isinstance(self.value, int)
        value = f"{self.value:,}" if whole else f"{self.value:,.2f}"
        verdict = {None: "", True: "met", False: "MISSED"}[self.met]
        return f"  {self.name:<52}{value:>10} {self.unit:<5} {self.target:<15}{verdict}".rstrip()


def percentile(values: Sequence[float], rank: float) -> float:
    """The least value that `rank` per cent of them do not exceed."""
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1]
