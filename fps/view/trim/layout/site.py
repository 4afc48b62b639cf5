"""What the layout of trim asks about a level: its solids, and its materials' styles."""

from collections.abc import Callable

import numpy as np

from fps.content.levels.layout import ROUNDING
from fps.content.levels.materials import TOP
from fps.core.geometry import Bools, Floats, Ints, Points
from fps.core.units import CELL
from fps.sim.space.terrain import Terrain
from fps.view.trim.pieces.styles import STYLES, Style
from fps.view.trim.placements import Placements

Cells = tuple[Ints, Ints]  # rows and columns of a `Structure`


class BuildingSite:
    def __init__(self, terrain: Terrain) -> None:
        self.terrain, self.structure = terrain, terrain.structure
        self.ceilings = self.structure.ceiling
        palette = terrain.layout.palette
        self.specs = [palette.spec(number) for number in range(len(palette.names))]
        names = ["none" if spec is None or spec.natural else spec.trim for spec in self.specs]
        # These are indexed by material.
        self.style: Ints = np.array([list(STYLES).index(name) for name in names])
        self.is_plain: Bools = np.array([name == "none" for name in names])
        self.is_roofing: Bools = np.array([name == "roof" for name in names])
        self.trim, self.ornament = np.array([palette.trim_of(n) for n in range(len(names))]).T
        self._styles = [STYLES[name] for name in names]

    def has_style(self, materials: Ints, test: Callable[[Style], object]) -> Bools:
        return np.asarray(np.array([bool(test(style)) for style in self._styles])[materials])

    def finishes(self, rows: Placements) -> Ints:
        """Return the material of each `Finish`, for each piece."""
        wall, ornament = rows.material, self.ornament[rows.material]
        return np.column_stack([wall, self.trim[wall], rows.own_material, wall, ornament, ornament])

    def is_roof(self, rows: Ints, columns: Ints, blocks: Ints) -> Bools:
        """Say which blocks have tiles on top, under the open sky."""
        structure, index = self.structure, (rows, columns, blocks)
        is_tiled = self.is_roofing[structure.faces[index][..., TOP]] & structure.is_built[index]
        return np.asarray(is_tiled & np.isinf(self.ceilings[index]))

    def is_solid(self, at: Points, z: Floats) -> Bools:
        cells, height = self.cells(at), z[:, None]
        is_inside = (self.structure.bottom[cells] < height) & (height < self.structure.top[cells])
        return np.asarray(is_inside.any(axis=1))

    def has_ceiling(self, at: Points, z: Floats) -> Bools:
        """Say which points have open air under a ceiling at this height."""
        ceilings = self.ceilings[self.cells(at)]
        is_open = ceilings > self.structure.top[self.cells(at)] + ROUNDING
        return np.asarray((is_open & (np.abs(ceilings - z[:, None]) < ROUNDING)).any(axis=1))

    def cells(self, at: Points) -> Cells:
        """A point beyond the border counts as in it."""
        depth, width = self.ceilings.shape[:2]
        rows, columns = ((part // CELL + 1).astype(np.int64) for part in (at.imag, at.real))
        return rows.clip(0, depth - 1), columns.clip(0, width - 1)


def cell_centres(rows: Ints, columns: Ints) -> Points:
    return np.asarray((columns - 0.5 + (rows - 0.5) * 1j) * CELL, complex)


def find_places(at: Points, z: Floats, wanted_at: Points, wanted_z: Floats) -> Ints:
    """Return the index of the point at each wanted place, or -1. They lie on whole metres."""
    if not len(at):
        return np.full(len(wanted_at), -1)
    keys, wanted = (
        np.rint(points.real * 2**32 + points.imag * 2**20 + heights * 100)
        for points, heights in ((at, z), (wanted_at, wanted_z))
    )
    order = keys.argsort()
    nearest = order.take(keys[order].searchsorted(wanted), mode="clip")
    return np.where(keys[nearest] == wanted, nearest, -1)
