"""Splits a level's geometry into square chunks, so that an edit rebuilds only those it changes."""

from collections.abc import Callable, Sequence
from hashlib import blake2b
from typing import Generic, TypeVar

import numpy as np

from fps.core.geometry import Ints, Points
from fps.core.units import CELL

MARGIN = 3  # cells of border drawn round the map
ORIGIN = -MARGIN * complex(CELL, CELL)  # the south-west corner of that border
_KEY_STRIDE = 1000  # a chunk's key is its column plus this times its row

Built = TypeVar("Built")


def chunk_keys(at: Points, size: float) -> Ints:
    """Return the chunk that holds each point, of chunks `size` metres wide."""
    column, row = (part.clip(min=0) // size for part in ((at - ORIGIN).real, (at - ORIGIN).imag))
    keys: Ints = (column + _KEY_STRIDE * row).astype(np.int64)
    return keys


def chunk_centre(key: int, size: float) -> complex:
    row, column = divmod(key, _KEY_STRIDE)
    return ORIGIN + complex((column + 0.5) * size, (row + 0.5) * size)


class ChunkCache(Generic[Built]):
    """Keeps what was built for each chunk of the latest level, by a hash of its geometry."""

    def __init__(self, size: float) -> None:
        self._size = size
        self._built: dict[tuple[int, bytes], Built] = {}

    def update(
        self, at: Points, geometry: Sequence[np.ndarray], build: Callable[[int, Ints], Built]
    ) -> dict[int, Built]:
        """Return what is built for each chunk that has an item, in order of key.

        `at` places each item, and the arrays of `geometry` hold all that `build` reads of it.
        `build` is given the key and the items of each chunk that differs from last time.
        """
        keys = chunk_keys(at, self._size)
        order = keys.argsort(kind="stable")
        present, starts = np.unique(keys[order], return_index=True)
        ends = np.append(starts, len(keys))[1:]
        ordered = [values[order] for values in geometry]
        latest = {}
        for key, start, end in zip(present.tolist(), starts.tolist(), ends.tolist(), strict=True):
            digest = blake2b(b"".join(values[start:end].tobytes() for values in ordered)).digest()
            is_known = (key, digest) in self._built
            built = self._built[key, digest] if is_known else build(key, order[start:end])
            latest[key, digest] = built
        self._built = latest
        return {key: built for (key, _), built in latest.items()}
