"""A level's solids as a grid of voxels, for baking light and for occlusion culling.

A voxel is one map cell wide and one layer high. Arrays are indexed [layer, north, east], and cover
the rock's cells, which reach a little beyond the map.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fps.content.levels.areas import CellRange, area_cells
from fps.content.levels.mover_sites import MoverSite
from fps.core.geometry import Bools, Floats, Ints
from fps.core.units import CELL, HEIGHT_STEP
from fps.sim.space.meshes.chunks import MARGIN
from fps.sim.space.terrain import Terrain

Box = tuple[slice, slice, slice]  # layers, rows and columns
_UNDER_THE_SEA = -1.0  # metres
_LAYER_BATCH = 8  # layers come in batches, so that most edits leave the grid's shape alone


class Solids(NamedTuple):
    """The heights that each cell's fixed solids fill, indexed [north, east, solid].

    The first is the ground. Unused entries are at plus infinity.
    """

    bottom: Floats
    top: Floats


@dataclass(frozen=True)
class VoxelGrid:
    origin: complex  # the south-west corner
    bottom: float
    layer_height: float
    shape: tuple[int, int, int]

    @property
    def corner(self) -> Floats:
        return np.array([self.origin.real, self.origin.imag, self.bottom])

    @property
    def voxel_size(self) -> Floats:
        """Metres along x, y and z."""
        return np.array([CELL, CELL, self.layer_height])

    @property
    def heights(self) -> Floats:
        """The height of the middle of each layer."""
        return self.bottom + (np.arange(self.shape[0]) + 0.5) * self.layer_height

    def layers_at(self, z: Floats | float) -> Ints:
        layers = np.clip(np.subtract(z, self.bottom) / self.layer_height, 0, self.shape[0] - 1)
        return np.asarray(layers, np.int64)

    def voxels_at(self, positions: Floats) -> tuple[Ints, Ints, Ints]:
        """Return the index of the voxel nearest to each position, given as [..., xyz]."""
        place = (positions - self.corner) / self.voxel_size
        index = np.clip(place, 0, np.subtract(self.shape[::-1], 1)).astype(np.int64)
        return index[..., 2], index[..., 1], index[..., 0]

    def cells_of(self, site: MoverSite) -> CellRange:
        rows, columns = (
            slice(cells.start + MARGIN, cells.stop + MARGIN) for cells in area_cells(site.spec.area)
        )
        return rows, columns


def fixed_solids(terrain: Terrain) -> Solids:
    """Return the ground, walls and slabs. Columns and props are too thin to count."""
    structure, tops = terrain.structure, terrain.rock.tops
    width = (MARGIN - 1, MARGIN - 1), (MARGIN - 1, MARGIN - 1), (0, 0)
    bottom, top = (
        np.pad(heights, width, constant_values=math.inf)
        for heights in (structure.bottom, structure.top)
    )
    bottom[..., 0], top[..., 0] = -math.inf, tops
    return Solids(bottom, top)


def fit_grid(terrain: Terrain, highest: float, max_layers: int) -> VoxelGrid:
    """Return a grid that reaches a height. Its layers are thicker if they would be too many."""
    steps = math.ceil((highest - _UNDER_THE_SEA) / HEIGHT_STEP)
    steps_per_layer = math.ceil(steps / max_layers)
    layers = math.ceil(steps / steps_per_layer / _LAYER_BATCH) * _LAYER_BATCH
    rows, columns = terrain.rock.tops.shape
    shape = min(layers, max_layers), rows, columns
    return VoxelGrid(terrain.rock.origin, _UNDER_THE_SEA, steps_per_layer * HEIGHT_STEP, shape)


def highest_solid(terrain: Terrain, solids: Solids) -> float:
    tops = [max(site.start, site.end) for site in terrain.movers]
    return max([float(solids.top[np.isfinite(solids.top)].max()), *tops])


def solid_layers(grid: VoxelGrid, bottom: Floats | float, top: Floats | float) -> Bools:
    """Say which layers each solid fills, indexed [layer, ...]. Even the thinnest fills one."""
    half = grid.layer_height / 2
    middle = np.add(np.maximum(bottom, grid.bottom), top) / 2
    first = grid.layers_at(np.minimum(np.add(bottom, half), middle))
    last = grid.layers_at(np.maximum(np.subtract(top, half), middle))
    last = np.where(np.isfinite(top), last, -1)
    layers = np.arange(grid.shape[0], dtype=np.int16).reshape(-1, *[1] * last.ndim)
    return np.asarray((layers >= first.astype(np.int16)) & (layers <= last.astype(np.int16)))


def solid_voxels(grid: VoxelGrid, solids: Solids) -> Bools:
    is_solid = np.zeros(grid.shape, bool)
    for index in range(solids.top.shape[2]):
        is_solid |= solid_layers(grid, solids.bottom[..., index], solids.top[..., index])
    return is_solid
