"""Randomness that is the same on every machine, and that a shrinker can replay."""

import hashlib
import math
from collections.abc import Sequence

import numpy as np

from hlorun.elements import Array


class Draws:
    """Single choices shape a program and are recorded. Arrays of bits fill its inputs.

    Only a bit generator's raw stream is used, which numpy keeps stable between versions.
    """

    def __init__(self, seed: str, replay: Sequence[int] | None = None) -> None:
        number = int.from_bytes(hashlib.sha256(seed.encode()).digest()[:16], "little")
        self._raw = np.random.PCG64(number).random_raw
        self._replay = replay
        self.choices: list[int] = []

    def below(self, count: int) -> int:
        """A choice among `count`, where 0 is the simplest."""
        if count < 1:
            raise ValueError("there is nothing to choose from")
        if self._replay is None:
            choice = int(self._raw()) % count
        else:
            position = len(self.choices)
            choice = min(self._replay[position], count - 1) if position < len(self._replay) else 0
        self.choices.append(choice)
        return choice

    def bits(self, shape: Sequence[int]) -> Array:
        """64 random bits for each element."""
        return np.asarray(self._raw(math.prod(shape)), np.uint64).reshape(shape)
