"""A small neural network in whole numbers, so that every machine gets exactly the same scores.

It needs no NumPy, which would nearly double the pocket edition's download.
"""

import gzip
import json
import struct
from collections.abc import Sequence
from functools import cache
from itertools import compress
from operator import mul
from pathlib import Path
from typing import Final, Self

FRACTION_BITS: Final = 16
_LANE_BITS: Final = 64
_MIDDLE: Final = 1 << (_LANE_BITS - 1)


class _Layer:
    """Each input's weights lie side by side in one long integer, so one product does them all.

    A lane counts from its middle, so that a negative sum borrows nothing from its neighbour.
    """

    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        *weights, self._biases = rows
        self._weights = [_side_by_side(row) for row in weights]
        self._zero = _side_by_side([_MIDDLE] * len(self._biases))
        self._lanes = struct.Struct(f"<{len(self._biases)}q")

    def scores(self, values: Sequence[int], shift: int) -> list[int]:
        products = map(mul, compress(values, values), compress(self._weights, values))
        signed = sum(products, self._zero) ^ self._zero
        sums = self._lanes.unpack(signed.to_bytes(self._lanes.size, "little"))
        return [(total >> shift) + bias for total, bias in zip(sums, self._biases, strict=True)]


def _side_by_side(numbers: Sequence[int]) -> int:
    return sum(number << (_LANE_BITS * lane) for lane, number in enumerate(numbers))


class Network:
    def __init__(self, layers: list[list[list[int]]]) -> None:
        """Each layer has a row of weights for each input, then a row of biases."""
        self.layers = layers
        self._first, *self._later = map(_Layer, layers)

    @classmethod
    def rounded(cls, layers: Sequence[tuple[Sequence[Sequence[float]], Sequence[float]]]) -> Self:
        """From trained weights (a row for each output) and biases."""
        joined = ([*zip(*weights, strict=True), biases] for weights, biases in layers)
        return cls(
            [[[round(real * 2**FRACTION_BITS) for real in row] for row in rows] for rows in joined]
        )

    def save(self, path: Path) -> None:
        text = json.dumps(self.layers, separators=(",", ":"))
        path.write_bytes(gzip.compress(text.encode(), mtime=0))

    def best(self, rows: Sequence[bytes]) -> int:
        """Which row scores highest; the first, in a tie."""
        scores = [self.score(row) for row in rows]
        return scores.index(max(scores))

    def score(self, row: bytes) -> int:
        scores = self._first.scores(row, 0)
        for layer in self._later:
            scores = layer.scores([score if score > 0 else 0 for score in scores], FRACTION_BITS)
        return scores[0]


@cache
def network_of(weights: Path) -> Network:
    return Network(json.loads(gzip.decompress(weights.read_bytes())))
