"""Puts the solids of a level on its floors: walls, the sea, columns, railings and props."""

import numpy as np
from scipy import ndimage

from fps.content.assets.catalogue import model_triangles
from fps.content.assets.fitting.refs import prop_model
from fps.content.levels.grid import COLUMN_GLYPH, RAIL_GLYPH, SPAWNER_GLYPHS, prop_legs
from fps.content.levels.layout import Layout
from fps.content.schema.level import Level
from fps.content.schema.tuning import Tuning
from fps.core import exact
from fps.core.collision_layers import Layer
from fps.core.geometry import Bools
from fps.core.units import CELL, WALL_HEIGHT
from fps.sim.space.floors import Floors

COLUMN_RADIUS = 0.5  # metres
RAIL_HALF_WIDTH, RAIL_HEIGHT = 0.25, 1.0  # metres
_EASTWARD, _NORTHWARD = np.array([[1, 0, -1, 0], [0, 1, 0, -1]])  # to the cell on each side
_MIN_PROP_HEIGHT = 1.5  # metres above the floors round it that a pursuer climbs, if it has no top
_GLYPH_LAYERS = {
    "#": Layer.WALL,
    "=": Layer.SEA,
    "~": Layer.VOLCANIC,
    "M": Layer.MONUMENT,
    SPAWNER_GLYPHS: Layer.SPAWNER,
    COLUMN_GLYPH + RAIL_GLYPH: Layer.PROP,
}


def build_floors(level: Level, layout: Layout, tuning: Tuning) -> Floors:
    floors = Floors(layout)
    layers = exact.total(layout.has(glyphs) * int(layer) for glyphs, layer in _GLYPH_LAYERS.items())
    floors.layers[:] = floors.spread(layout, np.asarray(layers, np.int64), Layer.BORDER)
    _add_columns(floors, layout)
    _add_railings(floors, layout)
    _add_props(floors, level, layout, tuning)
    return floors


def rail_shapes(layout: Layout) -> tuple[Bools, Bools, Bools]:
    """Say of each railing whether its box spans its cell east to west, and north to south.

    A railing runs toward any railing, column or wall beside it. Where it runs both ways, its box is
    only a post, with arms that leave no room for a body; they are returned too, indexed [railing,
    side] from the east anticlockwise. Beside a column or another post they would, so the box spans.
    """
    is_rail = layout.has(RAIL_GLYPH)
    rows, columns, _ = is_rail.nonzero()

    def is_beside(chosen: Bools) -> Bools:
        ring = (1, 1), (1, 1), (0, 0)
        heights = np.pad(np.where(chosen, layout.floor, np.nan), ring, constant_values=np.nan)
        sides = heights[rows[:, None] + 1 + _NORTHWARD, columns[:, None] + 1 + _EASTWARD]
        gaps = np.fabs(sides - layout.floor[is_rail][:, None, None])
        return np.asarray((gaps <= RAIL_HEIGHT).any(axis=2))

    def along_axes(sides: Bools) -> tuple[Bools, Bools]:
        return sides[:, 0] | sides[:, 2], sides[:, 1] | sides[:, 3]

    east, north = along_axes(is_beside(is_rail))
    arms = is_beside(layout.has(RAIL_GLYPH + COLUMN_GLYPH + "#"))
    held_east, held_north = along_axes(arms)
    is_junction = east & north
    north |= ~east & held_north & ~held_east
    is_narrow = layout.has(COLUMN_GLYPH)
    is_narrow[is_rail] = is_junction
    gap_east, gap_north = along_axes(is_beside(is_narrow))
    spans_east = np.where(is_junction, gap_east, ~north)
    spans_north = np.where(is_junction, gap_north, north)
    is_spanned = np.column_stack([spans_east, spans_north] * 2)
    return spans_east, spans_north, arms & is_junction[:, None] & ~is_spanned


def _add_columns(floors: Floors, layout: Layout) -> None:
    """A column rises to its ceiling. Under the open sky it is as tall as a wall."""
    nodes = floors.nodes_of(*layout.has(COLUMN_GLYPH).nonzero())
    floors.half_x[nodes] = floors.half_y[nodes] = COLUMN_RADIUS
    unroofed = nodes[np.isinf(floors.ceiling[nodes])]
    floors.solid_top[unroofed] = floors.climb_top[unroofed] = floors.floor[unroofed] + WALL_HEIGHT


def _add_railings(floors: Floors, layout: Layout) -> None:
    is_rail = layout.has(RAIL_GLYPH)
    if not is_rail.any():
        return
    nodes = floors.nodes_of(*is_rail.nonzero())
    spans_east, spans_north, _ = rail_shapes(layout)
    floors.half_x[nodes] = np.where(spans_east, CELL / 2, RAIL_HALF_WIDTH)
    floors.half_y[nodes] = np.where(spans_north, CELL / 2, RAIL_HALF_WIDTH)
    floors.solid_top[nodes] = floors.climb_top[nodes] = floors.floor[nodes] + RAIL_HEIGHT


def _add_props(floors: Floors, level: Level, layout: Layout, tuning: Tuning) -> None:
    ground_nearby = ndimage.maximum_filter(np.pad(layout.grid.heights, 1), 3).ravel()
    for prop in level.props:
        spec = tuning.props[prop.kind]
        spots = [(leg.real, leg.imag, *prop.at[2:]) for leg in prop_legs(prop, tuning)]
        legs = np.array([floors.nodes_of(*layout.span_at(spot)) for spot in spots])
        base = floors.floor[legs].min()
        floors.layers[legs] |= Layer.PROP
        halves = spec.width / 2, (spec.depth or spec.width) / 2
        floors.half_x[legs], floors.half_y[legs] = halves[::-1] if prop.turns % 2 else halves
        if spec.top is None:
            around = np.maximum(ground_nearby[floors.cell[legs]], floors.floor[legs])
            drawn_top = base + model_triangles(prop_model(spec))[..., 2].max()
            floors.climb_top[legs] = np.maximum(around + _MIN_PROP_HEIGHT, drawn_top)
        else:
            top = np.maximum(base + spec.top, floors.floor[legs])
            floors.solid_top[legs] = floors.climb_top[legs] = top
