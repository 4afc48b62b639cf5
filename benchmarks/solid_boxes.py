"""A level's solids as boxes, listed by cell, for the soak test's check of where bodies are.

The test runs after every tick on a few dozen bodies, for which plain loops beat numpy.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product

import numpy as np

from fps.content.levels.grid import SOLID_GLYPHS, prop_legs
from fps.content.levels.mover_sites import MoverSite
from fps.core.geometry import Floats
from fps.core.units import CELL
from fps.sim.world import World

# Half the width, and the height, in metres. A pad throws bodies over the sea.
LOW_GLYPHS = {"o": (0.5, 4.0), "+": (0.25, 1.0), "=": (CELL / 2, 0.1)}
_TOLERANCE = 1e-3  # metres, for rounding
_BEYOND_THE_MAP = [[CELL / 2, CELL / 2, -math.inf, math.inf]]


class SolidBoxes:
    """`meshes` are the triangles of the terrain's fixtures. With none, props are left out."""

    def __init__(self, world: World, meshes: list[Floats]) -> None:
        self._world = world
        self._table = np.moveaxis(_cell_boxes(world, meshes), 0, -1)
        self._boxes_in = cache(self._list_boxes)  # bodies visit few cells between two loads
        # The movers in or beside each cell, with their indices.
        self._movers: dict[tuple[int, int], list[tuple[int, MoverSite]]] = defaultdict(list)
        for index, site in enumerate(world.terrain.movers):
            if site.kind != "water":
                west, south, east, north = site.spec.area
                for cell in cells_under(west - CELL, south - CELL, east + CELL, north + CELL):
                    self._movers[cell].append((index, site))

    def overlaps(self, x: float, y: float, z: float, radius: float) -> bool:
        """Say whether a disc overlaps a box that reaches above it, from below it.

        With a negative radius, the point must be that far inside the box.
        """
        reach = max(radius, 0.0)
        for cell in cells_under(x - reach, y - reach, x + reach, y + reach):
            for half_x, half_y, bottom, top in self._boxes_in(*cell):
                if bottom <= z < top - _TOLERANCE:
                    gap_x = abs(x - (cell[0] + 0.5) * CELL) - half_x
                    gap_y = abs(y - (cell[1] + 0.5) * CELL) - half_y
                    if _reaches(radius, gap_x, gap_y):
                        return True
        return False

    def overlaps_mover(self, x: float, y: float, z: float, radius: float) -> bool:
        """The same for doors, lifts, lava and spans that have not fallen, as they are now."""
        for index, site in self._movers.get((int(x // CELL), int(y // CELL)), ()):
            top = self._world.state.machinery.movers[index].top
            has_fallen = site.kind == "collapse" and top != site.start
            if site.base <= z < top - _TOLERANCE and not has_fallen:
                west, south, east, north = site.spec.area
                if _reaches(radius, max(west - x, x - east), max(south - y, y - north)):
                    return True
        return False

    def _list_boxes(self, column: int, row: int) -> list[list[float]]:
        row_count, column_count = self._table.shape[:2]
        if not (0 <= row < row_count and 0 <= column < column_count):
            return _BEYOND_THE_MAP
        return [box for box in self._table[row, column].tolist() if box[0] > 0]


def cells_under(west: float, south: float, east: float, north: float) -> Iterator[tuple[int, int]]:
    """Return the column and the row of each cell that an area touches."""
    columns = range(int(west // CELL), int(east // CELL) + 1)
    return product(columns, range(int(south // CELL), int(north // CELL) + 1))


def _reaches(radius: float, gap_x: float, gap_y: float) -> bool:
    """The gaps are from a disc's centre to a box along each axis, and are negative inside it."""
    distance = math.hypot(gap_x, gap_y) if gap_x > 0 and gap_y > 0 else max(gap_x, gap_y)
    return radius - distance > _TOLERANCE


def _cell_boxes(world: World, meshes: list[Floats]) -> Floats:
    """Return half_x, half_y, bottom and top, by cell and box.

    For each of a cell's blocks there is the block, what the map puts on it, and a prop.
    """
    blocks = world.terrain.layout.blocks
    half = np.where(np.isfinite(blocks.top) & (blocks.collapse < 0), CELL / 2, 0)
    roof = np.dstack([blocks.bottom[..., 1:], np.full(blocks.top.shape[:2], np.inf)])
    width = np.isin(blocks.glyph, list(SOLID_GLYPHS)) * (blocks.top == blocks.deck) * (CELL / 2)
    for glyph, (glyph_width, height) in LOW_GLYPHS.items():
        chosen = blocks.glyph == glyph
        width[chosen], roof[chosen] = glyph_width, np.minimum(roof, blocks.top + height)[chosen]
    props = np.zeros((4, *half.shape))
    # The props are the last of the fixtures, so the two lists are matched from their ends.
    for prop, mesh in zip(world.level.props[::-1], meshes[::-1], strict=False):
        spec, layout = world.tuning.props[prop.kind], world.terrain.layout
        halves = (spec.width / 2, (spec.depth or spec.width) / 2)[:: -1 if prop.turns % 2 else 1]
        legs = [(leg.real, leg.imag, *prop.at[2:]) for leg in prop_legs(prop, world.tuning)]
        base = min(layout.on_floor(leg)[2] for leg in legs)
        top = base + spec.top if spec.top else mesh[..., 2].max()
        for leg in legs:
            props[(slice(None), *layout.span_at(leg))] = *halves, base, top
    return np.concatenate(
        [[half, half, blocks.bottom, blocks.top], [width, width, blocks.top, roof], props], axis=3
    )
