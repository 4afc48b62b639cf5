"""Draws floors from above: their materials and heights, and their walls, ledges and furniture."""

import numpy as np

from fps.content.levels.materials import BASALT
from fps.content.library import Library
from fps.content.schema.acts import Sea
from fps.content.schema.level import Level
from fps.core.collision_layers import Layer
from fps.core.geometry import Bools, Floats, Ints
from fps.core.units import CELL
from fps.sim.world import World
from fps.ui.map.shapes import Shapes
from fps.ui.map.storeys import OPENING, Storeys, is_room
from fps.ui.toolkit import theme
from fps.view.render.lighting import level_act

DIMMED = 0.36, 0.37, 0.42, 1  # the tint of another storey
_HALF_CELL = complex(CELL, CELL) / 2
_SIDES = 1, 1j, -1, -1j  # anticlockwise
_SLATE = np.array([0.27, 0.32, 0.37, 1])  # the colour of basalt, which every floor is mixed with
_MATERIAL_SHARE = 0.36
_LOWEST_SHADE, _HIGHEST_SHADE, _SHADED_RANGE = 0.62, 1.0, 4.0  # the range is the least, in metres
_CHEQUER = 0.965  # the shade of every other cell
_CLIFF = 2.5  # metres; a higher rise to another storey is drawn as a wall
_SHADOW_WIDTH = 0.45  # metres
_WALL, _WALL_LINE = (0.2, 0.165, 0.11, 1), theme.BRASS
_SHADOW, _STEP, _LEDGE = (0, 0, 0, 0.2), (0, 0, 0, 0.38), (0.8, 0.8, 0.76, 1)
_FURNITURE = 0.66, 0.56, 0.36, 1
_LIQUIDS = {
    "water_sea": (0.07, 0.17, 0.27, 1),
    "cloud_sea": (0.2, 0.18, 0.25, 1),
    "water": (0.1, 0.29, 0.44, 1),
    "lava_sea": (0.36, 0.11, 0.04, 1),
    "lava": (0.72, 0.26, 0.06, 1),
}
_RIPPLE, _RIPPLE_HALF_LENGTH = (
    (1, 1, 1, 0.2),
    0.45,
)  # a liquid is told by these, as well as by colour


def sea_of(library: Library, level: Level) -> Sea:
    return level_act(library.acts, level).sea


class FloorPlan:
    """A level as it is at one moment. `disguised` has the nodes to draw as wall."""

    def __init__(
        self, world: World, storeys: Storeys, sea: Sea, disguised: Bools | bool = False
    ) -> None:
        self._floors = floors = world.terrain.static_space.floors.copy()
        floors.ceiling[:] = world.space.floors.ceiling  # which a collapse changes
        self._storeys, self._step_height = storeys, world.player_body.step_height
        self.is_floor: Bools = is_room(floors) & ~np.asarray(disguised)
        self._liquids = _find_liquids(world, sea)
        self._colours = self._colour_floors(world)

    def draw(self, storey: int, shown: Bools | bool = True) -> Shapes:
        floors, shapes = self._floors, Shapes()
        nodes = np.flatnonzero(self.is_floor & shown & (self._storeys.of_node == storey))
        land = nodes[floors.open_to(Layer.SEA)[nodes]]
        at, edges = floors.centre[land], [self._look_across(land, side) for side in _SIDES]
        for index, (side, (is_wall, _)) in enumerate(zip(_SIDES, edges, strict=True)):
            shapes.add(at[is_wall] + side * CELL, _HALF_CELL, _WALL)
            is_corner = is_wall & edges[index - 1][0]
            shapes.add(at[is_corner] + (side + _SIDES[index - 1]) * CELL, _HALF_CELL, _WALL)
        shapes.add(floors.centre[nodes], _HALF_CELL, self._colours[nodes])
        is_rippled = np.any(list(self._liquids.values()), axis=0) & self._is_odd()
        shapes.add(floors.centre[nodes[is_rippled[nodes]]], _RIPPLE_HALF_LENGTH, _RIPPLE, 1)
        for side, (is_wall, rise) in zip(_SIDES, edges, strict=True):
            shaded = at[is_wall | (rise > self._step_height)] + side * (CELL - _SHADOW_WIDTH) / 2
            shapes.add(shaded, side * complex(_SHADOW_WIDTH, CELL) / 2, _SHADOW)
        props = land[floors.layers[land] & Layer.PROP > 0]
        shapes.add(
            floors.centre[props], floors.half_x[props] + floors.half_y[props] * 1j, _FURNITURE
        )
        walls, rises = (np.array(part) for part in zip(*edges, strict=True))
        for chosen, colour, width in (
            ((rises < 0) & (rises >= -self._step_height), _STEP, 1),
            (np.abs(rises) > self._step_height, _LEDGE, 1),
            (walls, _WALL_LINE, 2),
        ):
            for side, has_line in zip(_SIDES, chosen, strict=True):
                shapes.add(at[has_line] + side * CELL / 2, side * 1j * CELL / 2, colour, width)
        return shapes

    def _look_across(self, nodes: Ints, side: complex) -> tuple[Bools, Floats]:
        """Say which nodes have a wall on one side, and how far the floor rises for the others."""
        floors, z = self._floors, self._floors.floor[nodes]
        stride = round(side.real + side.imag * floors.columns)
        beside = floors.entered(floors.cell[nodes] + stride, z, OPENING)
        rise = floors.floor[beside] - z
        is_cliff = (rise > _CLIFF) & (self._storeys.of_node[beside] > self._storeys.of_node[nodes])
        has_no_gap = floors.floor[beside] + OPENING > floors.ceiling[nodes]
        is_wall = ~self.is_floor[beside] | is_cliff | has_no_gap
        return is_wall, np.where(is_wall, 0, rise)

    def _colour_floors(self, world: World) -> Floats:
        """Within a storey, a higher floor is lighter."""
        floors, terrain = self._floors, world.terrain
        palette = terrain.layout.palette
        specs = map(palette.spec, range(len(palette.names)))
        paints = np.array([theme.from_hex(spec.colour) if spec else _SLATE for spec in specs])
        paints[BASALT + 1 :] = _SLATE + (paints[BASALT + 1 :] - _SLATE) * _MATERIAL_SHARE
        shade = np.ones(len(floors.floor))
        for storey in range(self._storeys.count):
            nodes = np.flatnonzero(self.is_floor & (self._storeys.of_node == storey))
            if len(z := floors.floor[nodes]):
                heights = z.max() - max(np.ptp(z), _SHADED_RANGE), z.max()
                shade[nodes] = np.interp(z, heights, (_LOWEST_SHADE, _HIGHEST_SHADE))
        colours = paints[floors.material]
        colours[:, :3] *= shade[:, None]
        for liquid, is_covered in self._liquids.items():
            colours[is_covered] = _LIQUIDS[liquid]
        colours[self._is_odd(), :3] *= _CHEQUER
        return colours

    def _is_odd(self) -> Bools:
        """Say which nodes are on the dark squares of a chessboard."""
        rows, columns = np.divmod(self._floors.cell, self._floors.columns)
        return np.asarray((rows + columns) % 2 == 1)


def _find_liquids(world: World, sea: Sea) -> dict[str, Bools]:
    """Say which nodes each of `_LIQUIDS` covers."""
    terrain, floors = world.terrain, world.terrain.static_space.floors
    covered = {
        f"{sea}_sea": ~floors.open_to(Layer.SEA),
        "lava": ~floors.open_to(Layer.VOLCANIC),
        "water": np.zeros(len(floors.floor), bool),
    }
    movers = terrain.movers, terrain.static_space.mover_nodes, world.state.machinery.movers
    for site, nodes, mover in zip(*movers, strict=True):
        if site.kind in covered:
            covered[site.kind][nodes] |= floors.floor[nodes] < mover.top
    return covered
