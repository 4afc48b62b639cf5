"""Bakes the light that spreads from wide sources: the sky, sunlit surfaces and lava."""

import math

import numpy as np
from scipy import ndimage

from fps.core.geometry import Bools, Vector
from fps.core.units import CELL
from fps.view.light.diffusion import Job, spread
from fps.view.render import gpu
from fps.view.render.voxels import VoxelGrid

_SKYLIGHT_CELLS = 3  # a hole in a roof that is narrower than this has a room under it
_SKY_REACHES = 2.5, 5.0, 2.0  # metres, for each round of spreading
_SKY_GAIN = 1.5  # so that the mouth of a porch is as bright as the open air
_BOUNCE_REACHES = 2.2, 2.8
_LAVA_REACHES = 1.6, 1.2


def under_roof(is_open: Bools) -> Bools:
    """Say which voxels have a solid over them, or are in one."""
    return _under(_roof_layers(is_open), len(is_open))


def indoors(is_open: Bools) -> Bools:
    """Like `under_roof`, but a skylight or a lift's shaft counts as part of its room."""
    roofs = _roof_layers(is_open)
    over_air = np.where((is_open & _under(roofs, len(is_open))).any(axis=0), roofs, 0)
    closed = ndimage.grey_closing(over_air, _SKYLIGHT_CELLS)
    return _under(np.maximum(roofs, closed), len(is_open))


def sky_light(grid: VoxelGrid, is_open: Bools) -> Job[gpu.Array]:
    """Return the share of the sky's light in each voxel, which is 1 in the open."""
    outdoors = (~indoors(is_open)).astype(np.float32)
    light = outdoors
    for reach in _SKY_REACHES:
        light = yield from spread(light, is_open, grid.layer_height, reach)
        np.maximum(light, outdoors, out=light)
    # The root stands in for the eye, which adapts to a dim room.
    return np.asarray(np.sqrt(np.clip(light * _SKY_GAIN, 0, 1)))


def sun_bounce(grid: VoxelGrid, is_open: Bools, sun: Vector) -> Job[gpu.Array]:
    """Return the share of the sun's light that reaches each voxel from a sunlit surface."""
    light = yield from _absorbed_sunlight(grid, is_open, sun)
    for reach in _BOUNCE_REACHES:
        light = yield from spread(light, is_open, grid.layer_height, reach)
    return np.asarray(np.sqrt(np.maximum(light, 0)))


def lava_glow(grid: VoxelGrid, is_open: Bools, is_over_lava: Bools) -> Job[gpu.Array]:
    """Return the square root of each voxel's glow, which is near 1 just over a wide lake."""
    light = (is_over_lava & is_open).astype(np.float32)
    if light.any():
        for reach in _LAVA_REACHES:
            light = yield from spread(light, is_open, grid.layer_height, reach)
        light = np.cbrt(light)  # so that even a puddle lights its room
    return light


def _roof_layers(is_open: Bools) -> gpu.Array:
    """Return the number of layers up to the top of each cell's highest solid."""
    counts = np.arange(1, len(is_open) + 1, dtype=np.int16)[:, None, None]
    return np.asarray((counts * ~is_open).max(axis=0))


def _under(roof_layers: gpu.Array, layers: int) -> Bools:
    return np.arange(layers, dtype=np.int16)[:, None, None] < roof_layers


def _absorbed_sunlight(grid: VoxelGrid, is_open: Bools, sun: Vector) -> Job[gpu.Array]:
    """Carry sunlight down a layer at a time, and leave it in the last voxel before a solid."""
    cells_per_layer = -np.array([sun[1], sun[0]]) / sun[2] * grid.layer_height / CELL
    moves = math.ceil(np.abs(cells_per_layer).max())
    absorbed = np.zeros(grid.shape, np.float32)
    light = np.ones(grid.shape[1:], np.float32)
    for layer in range(grid.shape[0] - 1, 0, -1):
        for axis, cells in [*enumerate(cells_per_layer.tolist())] * moves:
            # These views are turned so that the light moves toward their later rows.
            moving, stopped, opening = (
                plane.swapaxes(0, axis)[:: 1 if cells > 0 else -1]
                for plane in (light, absorbed[layer], is_open[layer])
            )
            leaving = moving[:-1] * (abs(cells) / moves)
            arriving = leaving * opening[1:]
            stopped[:-1] += leaving - arriving
            moving[1:] *= 1 - abs(cells) / moves
            moving[1:] += arriving
        absorbed[layer] += light * ~is_open[layer - 1]
        light *= is_open[layer - 1]
        yield
    return absorbed * sun[2]
