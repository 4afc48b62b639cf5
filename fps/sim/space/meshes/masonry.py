"""The faces of what is built: ground, walls, slabs and storeys."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
from scipy import ndimage

from fps.content.levels.layout import ROUNDING
from fps.content.levels.materials import SIDES, TOP, UNDERSIDE
from fps.core.geometry import QUAD_TRIANGLES, Bools, Floats, Ints, Points
from fps.core.units import CELL
from fps.sim.space.meshes.structure import Structure

EAST, NORTH, WEST, SOUTH, UPWARD, DOWNWARD = range(6)  # the ways that a face can look
STEP_EAST, STEP_NORTH = np.array([1, 0, -1, 0]), np.array([0, 1, 0, -1])  # for the first four
# For each of the six, its corners anticlockwise: whether each coordinate is the high one.
_CORNERS = np.array(
    [
        [[1, 0, 0], [1, 1, 0], [1, 1, 1], [1, 0, 1]],
        [[1, 1, 0], [0, 1, 0], [0, 1, 1], [1, 1, 1]],
        [[0, 1, 0], [0, 0, 0], [0, 0, 1], [0, 1, 1]],
        [[0, 0, 0], [1, 0, 0], [1, 0, 1], [0, 0, 1]],
        [[0, 0, 1], [1, 0, 1], [1, 1, 1], [0, 1, 1]],
        [[0, 1, 0], [1, 1, 0], [1, 0, 0], [0, 0, 0]],
    ],
    np.bool_,
)


@dataclass(frozen=True)
class BoxFaces:
    """Each is one face of the box between two corners."""

    low: Floats  # (face, xyz)
    high: Floats
    facing: Ints
    material: Ints
    is_lava: Bools

    @property
    def arrays(self) -> list[np.ndarray]:
        return list(vars(self).values())

    @property
    def centres(self) -> Points:
        """The middles of the boxes."""
        middle = (self.low + self.high) / 2
        return np.asarray(middle[:, 0] + 1j * middle[:, 1])

    @property
    def quads(self) -> Floats:
        """(face, corner, xyz)"""
        return np.where(_CORNERS[self.facing], self.high[:, None], self.low[:, None])

    def take(self, chosen: Ints | Bools) -> Self:
        return type(self)(*(values[chosen] for values in self.arrays))


class ExposedSides(NamedTuple):
    """Parts of blocks' sides that meet the air. They are in order of side, cell and height."""

    row: Ints  # of the block's cell, in a `Structure`
    column: Ints
    block: Ints
    side: Ints  # the way that it looks
    low: Floats
    high: Floats
    floor_block: Ints  # the block of the next cell over which that air is


def box_faces(low: Floats, high: Floats, materials: Ints) -> BoxFaces:
    """Return all six faces of some boxes. `materials` is indexed (box, face of the `Palette`)."""
    facing = np.tile(np.arange(len(_CORNERS)), len(low))
    chosen = materials[:, [SIDES, SIDES, SIDES, SIDES, TOP, UNDERSIDE]].ravel()
    low, high = (corner.repeat(len(_CORNERS), axis=0) for corner in (low, high))
    return BoxFaces(low, high, facing, chosen, np.zeros(len(facing), np.bool_))


def quad_triangles(quads: Floats) -> Floats:
    return quads[:, QUAD_TRIANGLES].reshape(-1, 3, 3)


def exposed_sides(structure: Structure) -> ExposedSides:
    """Return the sides of built blocks that no other block hides."""
    floor, ceiling = structure.top, structure.ceiling
    is_air = ceiling > floor + ROUNDING
    has_built = np.pad(structure.is_built.any(axis=2), 1)
    parts = []
    for side, (east, north) in enumerate(zip(STEP_EAST, STEP_NORTH, strict=True)):
        faces_built = np.roll(has_built, (north, east), (0, 1))[1:-1, 1:-1, None]
        air = (is_air & faces_built).nonzero()
        rows, columns = air[0] - north, air[1] - east
        low = np.maximum(structure.bottom[rows, columns], floor[air][:, None])
        high = np.minimum(structure.top[rows, columns], ceiling[air][:, None])
        is_seen = (high > low + ROUNDING) & structure.is_built[rows, columns]
        gap, block = is_seen.nonzero()
        sides = np.full(len(gap), side)
        parts.append(
            (rows[gap], columns[gap], block, sides, low[is_seen], high[is_seen], air[2][gap])
        )
    return ExposedSides(*map(np.concatenate, zip(*parts, strict=True)))


def masonry_faces(structure: Structure) -> BoxFaces:
    """Return every face that can be seen, one for each cell."""
    bare = _without_rock(structure)
    sides = exposed_sides(bare)
    is_open_above = bare.ceiling > bare.top + ROUNDING
    is_open_below = np.roll(is_open_above, 1, axis=2) & np.isfinite(bare.bottom)
    tops, undersides = ((bare.is_built & side).nonzero() for side in (is_open_above, is_open_below))

    def faces(
        index: tuple[Ints, ...], low: Floats, high: Floats, facing: Ints | int, face: int
    ) -> list[np.ndarray]:
        west, south = (index[1] - 1) * CELL, (index[0] - 1) * CELL
        return BoxFaces(
            np.column_stack([west, south, low]),
            np.column_stack([west + CELL, south + CELL, high]),
            np.broadcast_to(facing, len(low)),
            structure.faces[index][:, face],
            structure.is_lava[index] & (face == TOP),
        ).arrays

    parts = (
        faces((sides.row, sides.column, sides.block), sides.low, sides.high, sides.side, SIDES),
        faces(tops, bare.top[tops], bare.top[tops], UPWARD, TOP),
        faces(undersides, bare.bottom[undersides], bare.bottom[undersides], DOWNWARD, UNDERSIDE),
    )
    return BoxFaces(*map(np.concatenate, zip(*parts, strict=True)))


def _without_rock(structure: Structure) -> Structure:
    """Rough rock leaves gaps, so it hides no masonry above the lowest floor beside it."""
    is_rock_slab = np.isfinite(structure.bottom) & ~structure.is_built
    bottom, top = structure.bottom.copy(), structure.top.copy()
    bottom[is_rock_slab] = top[is_rock_slab] = (bottom[is_rock_slab] + top[is_rock_slab]) / 2
    lowest = ndimage.minimum_filter(top[..., 0], 3)
    top[..., 0] = np.where(structure.is_built[..., 0], top[..., 0], lowest)
    return replace(structure, bottom=bottom, top=top)
