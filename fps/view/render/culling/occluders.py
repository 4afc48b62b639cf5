"""Maps of what is surely solid, for the room culler.

A profile is a 64-bit number, with a bit for each layer that is solid from bottom to top. The
solids are shrunk sideways, so that a line near a blocked ray is blocked too.
"""

import math
from collections.abc import Sequence

import numpy as np

from fps.content.levels.mover_sites import MoverSite
from fps.core.geometry import Floats, Vector, xy
from fps.core.units import CELL
from fps.sim.space.terrain import Terrain
from fps.view.render import gpu, voxels

TEXEL = 0.5  # metres: the size of a texel of the maps, and the inset of `walls`
SLAB_INSET = CELL  # metres
_PER_CELL = round(CELL / TEXEL)
_SLAB_TEXELS = round(SLAB_INSET / TEXEL)
_LAYERS = 64
_ROUNDING = 1e-6  # layers
low_bits = np.array([(1 << count) - 1 for count in range(_LAYERS + 1)], np.uint64)
ALL_BITS = low_bits[-1]


class Occluders:
    """`walls` and `slabs` are maps of profile numbers, which differ in how far they are shrunk.

    `runs` has the first layer of each solid of each profile, and the layer after its last. It is
    indexed [end, solid, profile], and `heights` has the height of each such boundary.
    """

    def __init__(self, terrain: Terrain, margin: int) -> None:
        """The maps have `margin` empty cells all round."""
        solids = voxels.fixed_solids(terrain)
        self._grid = grid = voxels.fit_grid(terrain, voxels.highest_solid(terrain, solids), _LAYERS)
        self._sites, self._margin = terrain.movers, margin
        self.corner = grid.origin - margin * complex(CELL, CELL)
        self.heights = grid.bottom + np.arange(_LAYERS + 1) * grid.layer_height
        profiles = self._profiles(*_joined(solids))
        self._fixed = np.pad(np.bitwise_or.reduce(profiles, axis=2), margin)
        self._cells = self._fixed.copy()
        self._is_blocking = [False] * len(self._sites)
        self._numbers = {0: 0}
        self.runs = np.zeros((2, 1, 1), np.intp)
        self.walls, self.slabs = np.zeros((2, *np.multiply(self._cells.shape, _PER_CELL)), np.int32)
        self._refresh(*(slice(0, side) for side in grid.shape[1:]))

    def is_open(self, pos: Vector) -> bool:
        """Say whether a point is on the grid, and in no solid."""
        cell = (xy(pos) - self._grid.origin) / CELL
        _, rows, columns = self._grid.shape
        if not (0 <= cell.real < columns and 0 <= cell.imag < rows):
            return False
        profile = self._cells.item(int(cell.imag) + self._margin, int(cell.real) + self._margin)
        layer = math.floor((pos[2] - self._grid.bottom) / self._grid.layer_height)
        return layer >= 0 and not profile >> layer & 1

    def move_movers(self, tops: Sequence[float]) -> bool:
        """Add the doors that are shut and the spans that are whole. Return whether any changed."""
        blocks = list(map(_blocking_heights, self._sites, tops))
        changed = [at for at, block in enumerate(blocks) if bool(block) != self._is_blocking[at]]
        if not changed:
            return False
        self._cells = self._fixed.copy()
        on_grid = self._cells[self._margin :, self._margin :]
        for index, block in enumerate(blocks):
            self._is_blocking[index] = bool(block)
            if block:
                on_grid[self._grid.cells_of(self._sites[index])] |= self._profiles(*block)
        for index in changed:
            self._refresh(*self._grid.cells_of(self._sites[index]))
        return True

    def _profiles(self, bottom: Floats | float, top: Floats | float) -> gpu.Array:
        first, last = (
            np.clip(np.subtract(z, self._grid.bottom) / self._grid.layer_height, 0, _LAYERS)
            for z in (bottom, top)
        )
        below = low_bits[np.ceil(first - _ROUNDING).astype(np.intp)]
        return np.asarray(low_bits[(last + _ROUNDING).astype(np.intp)] & ~below)

    def _refresh(self, rows: slice, columns: slice) -> None:
        """Make the maps again over some of the grid's cells, and the cell round them."""
        wanted, wider = (
            tuple(
                slice(cells.start + self._margin - ring, cells.stop + self._margin + ring)
                for cells in (rows, columns)
            )
            for ring in (1, 3)
        )
        profiles = self._cells[wider].repeat(_PER_CELL, 0).repeat(_PER_CELL, 1)
        inner = (slice(2 * _PER_CELL, -2 * _PER_CELL),) * 2
        texels = tuple(slice(cells.start * _PER_CELL, cells.stop * _PER_CELL) for cells in wanted)
        self.walls[texels] = self._number(_without_corners(_shrunk(profiles, 1))[inner])
        self.slabs[texels] = self._number(_shrunk(profiles, _SLAB_TEXELS)[inner])

    def _number(self, profiles: gpu.Array) -> gpu.Array:
        """Return each profile's number, and add the new ones to `runs`."""
        flat = profiles.ravel()
        starts = np.flatnonzero(np.append(True, flat[1:] != flat[:-1]))  # far fewer to sort
        distinct, inverse = np.unique(flat[starts], return_inverse=True)
        known = len(self._numbers)
        numbers = [self._numbers.setdefault(one, len(self._numbers)) for one in distinct.tolist()]
        if len(self._numbers) > known:
            self.runs = _runs(np.array(list(self._numbers), np.uint64))
        lengths = np.diff(starts, append=len(flat))
        return np.take(numbers, inverse).repeat(lengths).reshape(profiles.shape)


def _blocking_heights(site: MoverSite, top: float) -> tuple[float, float] | None:
    """Return the bottom and top of a door that is shut or a span that is whole, or else None."""
    if site.kind in ("door", "collapse") and top >= max(site.start, site.end):
        return site.base, top
    return None


def _joined(solids: voxels.Solids) -> tuple[Floats, Floats]:
    """Extend each solid over those that stand on it, so that no layer is lost between two."""
    bottom, top = solids.bottom, solids.top.copy()
    for _ in range(top.shape[2] - 1):
        touches = (bottom[..., None, :] <= top[..., None]) & np.isfinite(top)[..., None, :]
        joined = np.maximum(np.where(touches, top[..., None, :], -math.inf).max(axis=3), top)
        if np.array_equal(joined, top):
            break
        top = joined
    return bottom, top


def _shrunk(profiles: gpu.Array, texels: int) -> gpu.Array:
    """Keep what is solid in every texel within this many. The outermost texels are not shrunk."""
    profiles = profiles.copy()
    for view in (profiles, profiles.T):
        for _ in range(texels):
            view[1:-1] &= view[:-2] & view[2:]
    return profiles


def _without_corners(profiles: gpu.Array) -> gpu.Array:
    """Rough rock falls short of its cell, and at a corner a line of sight could slip past it."""
    runs_east = profiles[1:-1, :-2] & profiles[1:-1, 2:]
    runs_north = profiles[:-2, 1:-1] & profiles[2:, 1:-1]
    profiles[1:-1, 1:-1] &= runs_east | runs_north
    return profiles


def _runs(profiles: gpu.Array) -> gpu.Array:
    """A profile with fewer solids than the most has empty ones, from the top to the bottom."""
    is_solid = (profiles[:, None] >> np.arange(_LAYERS, dtype=np.uint64) & 1).astype(np.int8)
    edges = np.diff(is_solid, prepend=0, append=0)
    owner, bottoms = (edges > 0).nonzero()
    place = np.arange(len(owner)) - owner.searchsorted(owner)
    runs = np.zeros((2, place.max() + 1, len(profiles)), np.intp)
    runs[:, place, owner] = bottoms, (edges < 0).nonzero()[1]
    runs[0][runs[1] == 0] = _LAYERS
    return runs
