"""Puts the solids of a level on its floors: walls, the sea, columns, railings and props."""

import numpy as np
from scipy import ndimage

from fps.content.assets.catalogue import model_triangles
from fps.content.levels.layout import Layout
from fps.content.schema.level import COLUMN_GLYPH, RAIL_GLYPH, SPAWNER_GLYPHS, Level, prop_legs
from fps.content.schema.tuning import Tuning
from fps.core import exact
from fps.core.collision_layers import Layer
from fps.core.geometry import Bools
from fps.core.units import CELL, WALL_HEIGHT
from fps.sim.space.floors import Floors

COLUMN_RADIUS = 0.5  # metres
RAIL_HALF_WIDTH, RAIL_HEIGHT = 0.25, 1.0  # metres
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


def rail_runs(layout: Layout) -> tuple[Bools, Bools]:
    """Say of each span whether a railing there would run east to west, and north to south.

    It runs toward any railing, column or wall beside it. A corner runs both ways, and is a plinth.
    """
    is_post = layout.has(RAIL_GLYPH + COLUMN_GLYPH + "#")
    is_rail = layout.has(RAIL_GLYPH)
    floor = np.where(layout.exists, layout.floor, np.nan)

    def is_beside(axis: int, chosen: Bools) -> Bools:
        width = [(1, 1) if index == axis else (0, 0) for index in range(3)]
        heights = np.pad(np.where(chosen, floor, np.nan), width, constant_values=np.nan)
        sides = np.delete(heights, [0, 1], axis), np.delete(heights, [-2, -1], axis)
        gaps = np.fabs(np.dstack(sides)[:, :, None, :] - floor[..., None])
        return np.asarray((gaps <= RAIL_HEIGHT).any(axis=3))

    north, east = is_beside(0, is_rail), is_beside(1, is_rail)
    is_alone = ~(north | east)
    north |= is_alone & is_beside(0, is_post) & ~is_beside(1, is_post)
    return east | ~north, north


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
    runs_east, runs_north = rail_runs(layout)
    floors.half_x[nodes] = np.where(runs_east[is_rail], CELL / 2, RAIL_HALF_WIDTH)
    floors.half_y[nodes] = np.where(runs_north[is_rail], CELL / 2, RAIL_HALF_WIDTH)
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
            drawn_top = base + model_triangles(spec.model)[..., 2].max()
            floors.climb_top[legs] = np.maximum(around + _MIN_PROP_HEIGHT, drawn_top)
        else:
            top = np.maximum(base + spec.top, floors.floor[legs])
            floors.solid_top[legs] = floors.climb_top[legs] = top
