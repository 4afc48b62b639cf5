"""The columns and railings of a level, and the plain shapes of them that rays hit."""

from typing import NamedTuple

import numpy as np

from fps.content.levels.grid import COLUMN_GLYPH, RAIL_GLYPH
from fps.content.levels.layout import Layout
from fps.content.levels.materials import BASALT, SIDES
from fps.core.geometry import Floats, Ints, Points
from fps.core.units import CELL
from fps.sim.space.floors import Floors
from fps.sim.space.meshes.masonry import STEP_EAST, STEP_NORTH, box_faces, quad_triangles
from fps.sim.space.solids import RAIL_HALF_WIDTH, rail_shapes

SHAFT_RADIUS = 0.45  # metres, from a column's middle to a face of its shaft
_EIGHTH = 0.41421356  # the tangent of a sixteenth of a turn
_QUARTER = [1 - _EIGHTH * 1j, 1 + _EIGHTH * 1j]
_OCTAGON = SHAFT_RADIUS * np.array([at * turn for turn in (1, 1j, -1, -1j) for at in _QUARTER])


class Posts(NamedTuple):
    """Solids that stand in the middles of their cells."""

    at: Points
    half_x: Floats
    half_y: Floats
    floor: Floats
    top: Floats
    ceiling: Floats
    material: Ints


def read_posts(layout: Layout, floors: Floors, glyph: str) -> Posts:
    """A post has the material of the sides of its floor, or is masonry if that is basalt."""
    rows, columns, spans = layout.has(glyph).nonzero()
    nodes, blocks = floors.nodes_of(rows, columns, spans), layout.blocks
    floor, ceiling = floors.floor[nodes], floors.ceiling[nodes]
    block = (blocks.top[rows, columns] == floor[:, None]).argmax(axis=1)
    material = blocks.faces[rows, columns, block, SIDES]
    return Posts(
        floors.centre[nodes],
        floors.half_x[nodes],
        floors.half_y[nodes],
        floor,
        np.minimum(floors.solid_top[nodes], ceiling),
        ceiling,
        np.where(material == BASALT, layout.palette.masonry[SIDES], material),
    )


def rail_arms(layout: Layout, rails: Posts) -> Posts:
    """Return the short railings from the post of each junction to the edges of its cell."""
    rail, side = rail_shapes(layout)[2].nonzero()
    arms = Posts._make(values[rail] for values in rails)
    half_length, is_north = (CELL / 2 - RAIL_HALF_WIDTH) / 2, STEP_NORTH[side] != 0
    return arms._replace(
        at=arms.at + (STEP_EAST + 1j * STEP_NORTH)[side] * (CELL / 2 - half_length),
        half_x=np.where(is_north, RAIL_HALF_WIDTH, half_length),
        half_y=np.where(is_north, half_length, RAIL_HALF_WIDTH),
    )


def post_triangles(layout: Layout, floors: Floors) -> Floats:
    """A column is an octagonal prism, and a railing is its collision box, with any arms."""
    columns, rails = (read_posts(layout, floors, glyph) for glyph in (COLUMN_GLYPH, RAIL_GLYPH))
    rails = Posts._make(map(np.concatenate, zip(rails, rail_arms(layout, rails), strict=True)))
    ring = columns.at[:, None] + _OCTAGON
    foot, head = (
        np.stack(np.broadcast_arrays(ring.real, ring.imag, z[:, None]), axis=-1)
        for z in (columns.floor, columns.top)
    )
    walls = np.stack([foot, np.roll(foot, -1, 1), np.roll(head, -1, 1), head], axis=2)
    lids = head[:, [[0, 1, 2, 3], [0, 3, 4, 7], [4, 5, 6, 7]]]
    x, y = rails.at.real, rails.at.imag
    low = np.column_stack([x - rails.half_x, y - rails.half_y, rails.floor])
    high = np.column_stack([x + rails.half_x, y + rails.half_y, rails.top])
    boxes = box_faces(low, high, np.zeros(low.shape, np.int64)).quads
    shafts = np.concatenate([walls, lids], axis=1).reshape(-1, 4, 3)
    return quad_triangles(np.concatenate([shafts, boxes]))
