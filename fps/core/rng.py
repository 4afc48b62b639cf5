"""Random streams whose whole state is two small integers, so that a save can hold them."""

import zlib
from collections.abc import Mapping
from typing import Annotated, Self

import msgspec

from fps.core import exact

_Word = Annotated[int, msgspec.Meta(ge=0, le=2**32 - 1)]
_MASK = 2**64 - 1


class RandomStream(msgspec.Struct, forbid_unknown_fields=True):
    """A counter-based SplitMix64: each number depends only on `key` and on `drawn`, its index."""

    key: _Word
    drawn: _Word = 0

    @classmethod
    def named(cls, name: str, seed: int) -> Self:
        return cls(zlib.crc32(f"{name} {seed}".encode()))

    def random(self) -> float:
        """Return a number from 0 up to, but not including, 1."""
        self.drawn += 1
        bits = ((self.key << 32) + self.drawn) * 0x9E3779B97F4A7C15 & _MASK
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _MASK
        return ((bits ^ bits >> 31) >> 11) / 2**53

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def integer(self, low: int, high: int) -> int:
        """Return a whole number from `low` to `high`, both included."""
        return low + int((high - low + 1) * self.random())

    def weighted(self, weights: Mapping[str, float]) -> str | None:
        """Return a key at random, in proportion to its weight, or None if every weight is 0."""
        remaining = self.random() * exact.total(weights.values())
        for name, weight in weights.items():
            remaining -= weight
            if remaining < 0:
                return name
        return None

    def direction(self) -> complex:
        """Return a 2D unit vector at a random angle."""
        return exact.rotation(360 * self.random())
