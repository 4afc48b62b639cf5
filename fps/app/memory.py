"""Keeps Python's garbage collector out of the frames, and gives freed memory back to the system."""

import ctypes
import gc
import sys

from fps.view.materials.canvas import forget_noise
from fps.view.materials.textures import material_texture


def settle_after_load() -> None:
    """Free what a level's load has left behind, and exempt the rest from garbage collection.

    A full collection would otherwise take some 50 ms, nearly all of it on modules and the level.
    """
    material_texture.cache_clear()  # the driver has them now, and so has the disk
    forget_noise()
    gc.unfreeze()  # the previous level is garbage
    gc.collect()
    gc.freeze()
    gc.enable()
    _release_free_memory()


def _release_free_memory() -> None:
    """glibc keeps what is freed in the middle of its heap, such as a load's temporary arrays."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
