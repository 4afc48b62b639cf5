"""Keeps Python's garbage collector out of the frames, and gives freed memory back to the system."""

import ctypes
import gc
import sys

from fps.sim.space.terrain import Terrain


class MemorySettler:
    """Tidies up once for each level, so that a quickload or a new life does not pay for it."""

    def __init__(self) -> None:
        self._terrain: Terrain | None = None

    def after_load(self, terrain: Terrain) -> None:
        """From now on, a collection looks only at newer objects.

        A full collection would otherwise take some 50 ms, nearly all on modules and the level.
        """
        if terrain is not self._terrain:
            self._terrain = terrain
            gc.unfreeze()  # the previous level is garbage now
            gc.collect()
            gc.freeze()
            gc.enable()
            _release_free_memory()


def _release_free_memory() -> None:
    """glibc keeps what is freed in the middle of its heap, such as a load's temporary arrays."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
