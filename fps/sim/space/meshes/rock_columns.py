"""Hexagonal columns, of which all rough rock is made, and their triangles."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from fps.core import exact
from fps.core.geometry import Bools, Floats, Ints, Points

BEVEL = 0.07
KERB = 0.035  # how far a walkable column may stick up from its floor
INSET = 0.01  # metres by which a column that fills a gap stays inside the masonry beside it
COLUMN_VERTICES = 18
# Four columns to a cell, so the rock strays at most a quarter of a metre from its collision box.
HEXAGON = np.array([3 - 2j, 3 + 2j, 4j, -3 + 2j, -3 - 2j, -4j]) / 6
NEIGHBOURS = np.array([1, 0.5 + 1j, -0.5 + 1j, -1, -0.5 - 1j, 0.5 - 1j])  # across each side
_JITTER = 0.07


@dataclass(frozen=True)
class Columns:
    centres: Points
    top: Floats
    # (column, 6): the height down to which each side can be seen; or if it hangs, of each corner
    feet: Floats
    is_side_open: Bools  # (column, 6)
    base: Floats  # the lowest floor beside it
    wall: Bools  # nobody can stand on it
    near: Bools  # it is on or beside the floor, so it gets a bevel
    molten: Bools
    hangs: Bools  # it is part of a slab, and has an underside at its feet
    faces: Ints  # (column, face): numbers of the level's `Palette`

    @property
    def arrays(self) -> list[np.ndarray]:
        return list(vars(self).values())

    def take(self, chosen: Ints | Bools) -> Self:
        return type(self)(*(values[chosen] for values in self.arrays))

    def joined(self, other: Self) -> Self:
        return type(self)(*map(np.concatenate, zip(self.arrays, other.arrays, strict=True)))


@dataclass(frozen=True)
class ColumnMesh:
    """Each column has 18 vertices. Sides and tops that share their last vertex share a normal."""

    vertices: Floats
    faces: Ints

    @property
    def triangles(self) -> Floats:
        return self.vertices[self.faces]


def lattice(rows: Ints, across: Ints) -> Points:
    """Return the centres of columns, in metres from a cell's south-west corner."""
    return np.asarray(across + 0.25 + 0.5 * (rows % 2) + (rows + 0.5) * 1j).ravel()


def hash_noise(at: Points, salt: float) -> Floats:
    """Return a number from 0 to 1 for each lattice point, the same on every machine."""
    x, y = (np.rint(part * 12).astype(np.int64) for part in (at.real, at.imag))
    bits = (x * 73_856_093 ^ y * 19_349_663 ^ int(salt * 83_492_791)) & 0x7FFFFFFF
    bits = (bits ^ bits >> 13) * 1_274_126_177 & 0x7FFFFFFF
    return ((bits ^ bits >> 16) & 0xFFFF) / 0xFFFF


def hexagons(centres: Points) -> Points:
    """Return each column's corners. Neighbours share corners, so no shot passes between them."""
    corners = centres[:, None] + HEXAGON
    nudge = hash_noise(corners, 1) + 1j * hash_noise(corners, 2) - (0.5 + 0.5j)
    return np.asarray(corners + 2 * _JITTER * nudge)


def column_mesh(columns: Columns, bevelled: Bools) -> ColumnMesh:
    """Return the faces of columns that can be seen, with a bevel round the tops of some."""
    outer, top = hexagons(columns.centres), columns.top[:, None]
    bevel = bevelled[:, None] * BEVEL
    inward = columns.centres[:, None] - outer
    feet = np.minimum(columns.feet, np.roll(columns.feet, 1, axis=1)) - BEVEL
    rings = [
        (outer, np.where(columns.hangs[:, None], columns.feet, feet)),
        (outer, top - bevel),
        (outer + inward / exact.lengths(inward) * bevel, top),
    ]
    vertices = np.concatenate(
        [np.stack(np.broadcast_arrays(at.real, at.imag, z), axis=-1) for at, z in rings], axis=1
    )
    side, following = np.arange(6), (np.arange(6) + 1) % 6

    def band(low: int, high: int) -> Ints:
        quads = [low + following, high + following, low + side]
        return np.column_stack([*quads, high + following, high + side, low + side]).reshape(-1, 3)

    fan = np.array([[0, 1, 2], [0, 2, 3], [0, 3, 4], [0, 4, 5]])
    # With no bevel the sides run up to the cap, and the middle ring is left unused.
    sides = np.where(bevelled[:, None, None], band(0, 6), band(0, 12))
    rest = np.concatenate([band(6, 12), 12 + fan, fan[:, ::-1]])
    faces = np.concatenate([sides, np.broadcast_to(rest, (len(top), *rest.shape))], axis=1)
    faces += COLUMN_VERTICES * np.arange(len(top))[:, None, None]
    shown = np.ones(faces.shape[:2], np.bool_)
    shown[:, :12], shown[:, 12:24] = columns.is_side_open.repeat(2, axis=1), bevelled[:, None]
    shown[:, -len(fan) :] = columns.hangs[:, None]
    return ColumnMesh(vertices.reshape(-1, 3), faces[shown])
