"""Facades: the stretches of wall, one cell wide, that run unbroken from a foot to a top."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from fps.content.levels.layout import ROUNDING
from fps.content.levels.materials import SIDES, TOP
from fps.core.geometry import Bools, Floats, Ints, Points
from fps.core.units import CELL
from fps.sim.space.meshes.masonry import STEP_EAST, STEP_NORTH, exposed_sides
from fps.sim.space.meshes.rock_mesh import SEA_LEVEL
from fps.view.trim.layout.site import BuildingSite, cell_centres
from fps.view.trim.pieces.mouldings import Joint
from fps.view.trim.placements import ALONG, OUTWARD
from fps.view.trim.runs import Runs, find_runs

_WATERLINE = SEA_LEVEL - 0.1  # a wall that stands in the sea has its foot here
_THICKEST_SLAB = 1.5  # metres; a taller block is a wall
_UNDER_COURSE, _OVER_COURSE = 3.0, 1.5  # the least wall below and above a course, in metres


@dataclass(frozen=True)
class Facades:
    row: Ints  # of the wall's cell
    column: Ints
    side: Ints
    low: Floats
    high: Floats
    first_block: Ints
    last_block: Ints
    material: Ints  # of its tallest block
    top_material: Ints
    air_row: Ints  # of the cell in front of it
    air_column: Ints
    air_block: Ints  # under the open span there
    floor: Floats  # of that span
    ceiling: Floats
    hangs: Bools  # its foot is the edge of a ceiling
    is_top: Bools  # its top is the edge of a floor, a roof or a wall
    course: Floats  # the height of a joint between two storeys, well inside it; or NaN

    def take(self, chosen: Ints | Bools) -> Self:
        return type(self)(*(values[chosen] for values in vars(self).values()))

    @property
    def start(self) -> Points:
        """The origin of a piece that runs along it."""
        corner = (OUTWARD - ALONG)[self.side] * CELL / 2
        return np.asarray(cell_centres(self.row, self.column) + corner)

    @property
    def height(self) -> Floats:
        return self.high - self.low

    @property
    def is_on_floor(self) -> Bools:
        return self.low < self.floor + ROUNDING

    def runs(self, *keys: np.ndarray) -> Runs:
        """Find the straight runs of facades that have equal keys."""
        frame = self.start * ALONG[self.side].conjugate()
        return find_runs([self.side, frame.imag, *keys], frame.real, frame.real + CELL)

    def joints(self, start_z: Floats, end_z: Floats, kind: Ints | int = 0) -> tuple[Ints, Ints]:
        """Return the `Joint` at each end of a moulding on each facade, where it meets its kind."""
        start = self.start
        end = start + ALONG[self.side] * CELL
        starts, ends = _joint_keys(start, start_z, kind), _joint_keys(end, end_z, kind)
        joints = np.full((2, len(start)), int(Joint.FREE))
        all_starts, all_ends = (np.sort(keys + self.side) for keys in (starts, ends))
        for joint in (Joint.OUTSIDE, Joint.STRAIGHT, Joint.INSIDE):
            joints[0, _is_among(starts + (self.side + joint) % 4, all_ends)] = joint
            joints[1, _is_among(ends + (self.side - joint) % 4, all_starts)] = joint
        return joints[0], joints[1]


def find_facades(site: BuildingSite) -> Facades:
    structure = site.structure
    sides = exposed_sides(structure)
    cell = (sides.side * structure.top.shape[0] + sides.row) * structure.top.shape[1] + sides.column
    begins = np.ones(len(cell), np.bool_)
    begins[1:] = (cell[1:] != cell[:-1]) | (sides.low[1:] > sides.high[:-1] + ROUNDING)
    # A storey in another style than the one below it is a facade of its own.
    walls = np.flatnonzero(sides.high - sides.low > _THICKEST_SLAB)
    styles = site.style[structure.faces[sides.row, sides.column, sides.block, SIDES]][walls]
    begins[walls[1:][(np.diff(styles) != 0) & (np.diff(begins.cumsum()[walls]) == 0)]] = True
    first, last = np.flatnonzero(begins), np.flatnonzero(np.roll(begins, -1))
    facade = begins.cumsum() - 1
    tallest = np.lexsort([sides.high - sides.low, facade])[last]
    row, column, side = sides.row[first], sides.column[first], sides.side[first]
    air = row + STEP_NORTH[side], column + STEP_EAST[side], sides.floor_block[first]
    low, high = np.maximum(sides.low[first], _WATERLINE), sides.high[last]
    foot, head = (row, column, sides.block[first]), (row, column, sides.block[last])
    under = structure.top[row, column, foot[2] - 1]
    course = np.full(len(first), np.nan)
    is_inside = (sides.low - low[facade] >= _UNDER_COURSE) & (
        high[facade] - sides.low >= _OVER_COURSE
    )
    np.fmin.at(course, facade[is_inside], sides.low[is_inside])
    return Facades(
        row,
        column,
        side,
        low,
        high,
        foot[2],
        head[2],
        structure.faces[row, column, sides.block[tallest], SIDES],
        structure.faces[head][:, TOP],
        *air,
        floor=np.maximum(structure.top[air], _WATERLINE),
        ceiling=site.ceilings[air],
        hangs=(structure.bottom[foot] > low - ROUNDING) & (under < low - ROUNDING),
        is_top=(structure.top[head] < high + ROUNDING) & (site.ceilings[head] > high + ROUNDING),
        course=course,
    )


def _joint_keys(at: Points, z: Floats, kind: Ints | int) -> Ints:
    """Number each corner of a cell, height and kind, and leave room to add a side."""
    east, north = (np.rint(part / CELL).astype(np.int64) + 1 for part in (at.real, at.imag))
    centimetres = np.rint(z * 100).astype(np.int64) + 2**10
    return np.asarray((((east << 10 | north) << 16 | centimetres) << 16 | kind) << 2)


def _is_among(keys: Ints, ordered: Ints) -> Bools:
    return np.asarray(ordered.take(ordered.searchsorted(keys), mode="clip") == keys)
