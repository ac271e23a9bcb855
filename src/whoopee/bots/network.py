"""A small neural network in whole numbers, so that every machine gets exactly the same scores."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final, Self

import numpy as np
from numpy.typing import NDArray

FRACTION_BITS: Final = 16

Whole = NDArray[np.int64]
Real = NDArray[np.float64]


class Network:
    def __init__(self, layers: Sequence[Whole]) -> None:
        """Each layer has a row of weights for each input, then a row of biases."""
        self._layers = layers

    @classmethod
    def rounded(cls, layers: Sequence[tuple[Real, Real]]) -> Self:
        """From trained weights (a row for each output) and biases."""
        joined = (np.vstack([weights.T, bias]) for weights, bias in layers)
        return cls([np.rint(layer * 2**FRACTION_BITS).astype(np.int64) for layer in joined])

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as saved:
            return cls([saved[name].astype(np.int64, order="F") for name in saved.files])

    def save(self, path: Path) -> None:
        np.savez_compressed(path, *(layer.astype(np.int32) for layer in self._layers))

    def best(self, rows: Sequence[bytes]) -> int:
        """Which row scores highest; the first, in a tie."""
        inputs = np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)
        values = inputs.astype(np.int64) << FRACTION_BITS
        for layer in self._layers:
            scores = (values @ layer[:-1] >> FRACTION_BITS) + layer[-1]
            values = np.maximum(scores, 0)
        return int(scores.argmax())
