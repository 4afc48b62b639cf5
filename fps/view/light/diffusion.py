"""Spreads light through open voxels: a blur that never crosses a solid."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

import numpy as np

from fps.core.geometry import Bools
from fps.core.units import CELL
from fps.view.render import gpu

T = TypeVar("T")
# Work that pauses at each `yield`, so that it can be shared among frames, and returns a T.
Job: TypeAlias = Generator[None, None, T]
_VOXELS_PER_STEP = 60_000  # of a job: about a tenth of a millisecond


def finish(job: Job[T]) -> T:
    """Do a whole job at once."""
    while True:
        try:
            next(job)
        except StopIteration as end:
            result: T = end.value
            return result


def spread(light: gpu.Array, is_open: Bools, layer_height: float, reach: float) -> Job[gpu.Array]:
    """Blur along each axis in turn. Light falls to 1/e in `reach` metres. Even light stays so."""
    for axis, metres in ((2, CELL), (1, CELL), (0, layer_height)):
        opening = np.ascontiguousarray(is_open.swapaxes(0, axis))
        carried = (opening[1:] & opening[:-1]) * np.exp(np.float32(-metres / reach))
        yield
        forward = np.array(light.swapaxes(0, axis), np.float32, order="C")
        backward = forward.copy()
        yield from _sweep(forward, carried)
        yield from _sweep(backward[::-1], carried[::-1])
        forward += backward
        forward *= 0.5
        light = forward.swapaxes(0, axis)
    return light


def _sweep(planes: gpu.Array, carried: gpu.Array) -> Job[None]:
    """Mix into each plane a share of the one before it."""
    change = np.empty_like(planes[0])
    interval = max(_VOXELS_PER_STEP // change.size, 1)
    for index, (before, plane, share) in enumerate(zip(planes, planes[1:], carried, strict=False)):
        np.subtract(before, plane, out=change)
        change *= share
        plane += change
        if not index % interval:
            yield
