"""Bakes how much of one lamp's light reaches each voxel round it."""

import math
from typing import NamedTuple

import numpy as np

from fps.core.geometry import Bools, Floats, Vector
from fps.view.light.diffusion import Job, spread
from fps.view.light.sources import Lamp
from fps.view.render import gpu
from fps.view.render.voxels import Box, VoxelGrid

_CORE = 0.36  # the share of its radius at which a lamp's light has halved
_DIRECT, _BOUNCED = 0.8, 0.3  # shares of its light; the second goes a little way round corners
_BOUNCE_REACH = 1.8  # metres
_RAY_STEP = 0.7  # voxels
_SAMPLES_PER_STEP = 50_000  # of a job
_INSET = 0.05  # voxels by which a lamp is kept from the sides of its own
_Key = tuple[Vector, float]  # a lamp's position and radius


class Reach(NamedTuple):
    """The share of a lamp's light in each voxel of a box."""

    box: Box
    share: gpu.Array


class LampCache:
    """Keeps each lamp's reach for as long as the solids round it stay the same."""

    def __init__(self, grid: VoxelGrid) -> None:
        self._grid = grid
        self._known: dict[_Key, tuple[bytes, Reach]] = {}

    def reaches(self, lamps: list[Lamp], is_open: Bools) -> Job[list[Reach]]:
        """An unchanged reach is the same object as last time. Other lamps are forgotten."""
        kept: dict[_Key, tuple[bytes, Reach]] = {}
        for lamp in lamps:
            key, box = (lamp.pos, lamp.radius), _box_round(self._grid, lamp)
            solids, known = is_open[box].tobytes(), kept.get(key) or self._known.get(key)
            if known is None or known[0] != solids:
                known = solids, Reach(box, (yield from _bake(self._grid, lamp, box, is_open[box])))
            kept[key] = known
            yield
        self._known = kept
        return [kept[lamp.pos, lamp.radius][1] for lamp in lamps]


def _box_round(grid: VoxelGrid, lamp: Lamp) -> Box:
    corners = grid.voxels_at(np.add(lamp.pos, [[-lamp.radius], [lamp.radius]]))
    layers, rows, columns = (slice(int(first), int(last) + 1) for first, last in corners)
    return layers, rows, columns


def _bake(grid: VoxelGrid, lamp: Lamp, box: Box, is_open: Bools) -> Job[gpu.Array]:
    """Positions here are in voxels from the box's corner, in the order of the array's axes."""
    size = grid.voxel_size[::-1]
    source = (lamp.pos - grid.corner)[::-1] / size - [axis.start for axis in box]
    voxels = np.argwhere(is_open)
    distances = np.linalg.norm((voxels + 0.5 - source) * size, axis=1) / lamp.radius
    direct, window = np.zeros((2, *is_open.shape), np.float32)
    if not (distances < 1).any():
        return np.zeros(is_open.shape, np.float32)
    voxels, distances = voxels[distances < 1], distances[distances < 1]
    is_lit = yield from _are_in_sight(_in_the_open(source, voxels, size), voxels, is_open)
    window[*voxels.T] = 1 - distances**2
    direct[*voxels.T] = is_lit * (1 - distances**2) / (1 + (distances / _CORE) ** 2)
    bounced = yield from spread(direct, is_open, grid.layer_height, _BOUNCE_REACH)
    return np.asarray((_DIRECT * direct + _BOUNCED * bounced) * window)


def _in_the_open(source: Floats, voxels: gpu.Array, size: Floats) -> Floats:
    """Return the nearest point of an open voxel, since a lamp may be on a wall or a ceiling."""
    points = np.clip(source, voxels + _INSET, voxels + 1 - _INSET)
    return np.asarray(points[np.square((points - source) * size).sum(axis=1).argmin()])


def _are_in_sight(source: Floats, voxels: gpu.Array, is_open: Bools) -> Job[Bools]:
    """Rays are traced in batches of about one length, so that a short one takes few steps."""
    rays = (voxels + 0.5 - source).astype(np.float32)
    steps = (np.abs(rays).max(axis=1) / _RAY_STEP).astype(np.int16) + 2
    order, opening = steps.argsort(kind="stable"), is_open.ravel()
    in_sight = np.zeros(len(rays), bool)
    for batch in np.array_split(order, min(math.ceil(steps.sum() / _SAMPLES_PER_STEP), len(rays))):
        along = np.linspace(0, 1, steps[batch[-1]], endpoint=False, dtype=np.float32)[:, None]
        layers, rows, columns = (
            (along * ray + start).astype(np.int32)
            for ray, start in zip(rays[batch].T, source.tolist(), strict=True)
        )
        index = (layers * is_open.shape[1] + rows) * is_open.shape[2] + columns
        in_sight[batch] = opening.take(index).all(axis=0)
        yield
    return in_sight
