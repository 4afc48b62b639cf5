"""Reads from a game what its light depends on: solids, lava, lamps and the movers' heights."""

import math
from typing import NamedTuple

import numpy as np

from fps.content.levels.grid import COLUMN_GLYPH
from fps.content.levels.mover_sites import MoverSite
from fps.content.schema.acts import Act
from fps.core.geometry import Bools, Floats
from fps.core.units import HEIGHT_STEP, WALL_HEIGHT
from fps.sim.space.meshes.chunks import MARGIN
from fps.sim.space.meshes.rock_mesh import SEA_LEVEL
from fps.sim.space.terrain import Terrain
from fps.sim.world import World
from fps.view.light import sources
from fps.view.light.baker import Scenery
from fps.view.render import voxels

_HEADROOM = 2.0  # metres of open air over the highest solid or lamp
_MAX_VOXELS = 1_300_000  # a level that would need more gets thicker layers
_LAYER_LIMITS = 40, 208  # the least and the most layers that those allow
_DOOR_STEPS = 6
_PROP_HEIGHT = 1.0  # metres of a prop that shade the floor round it


class Switches(NamedTuple):
    """The part of a game's state that changes its light."""

    lights_on: list[bool]
    mover_heights: list[float]


def needs_light_volume(world: World) -> bool:
    """Say whether a level has more than the flat light map can show."""
    return world.space.has_architecture or bool(world.level.light)


def read_switches(world: World) -> Switches:
    movers = zip(world.terrain.movers, world.state.machinery.movers, strict=True)
    heights = [_baked_height(site, mover.top) for site, mover in movers]
    return Switches(sources.are_lights_on(world), heights)


def _baked_height(site: MoverSite, top: float) -> float:
    """Return a mover's top in steps, so that it is seldom baked. At `base` it does nothing."""
    if site.kind == "lava":
        return math.ceil(top / HEIGHT_STEP) * HEIGHT_STEP
    if site.kind == "door":
        step = (max(site.start, site.end) - site.base) / _DOOR_STEPS
        return site.base + round((top - site.base) / step) * step
    return top if site.kind == "collapse" and top == site.start else site.base


class FixedScenery:
    """A level's voxels without its movers."""

    def __init__(self, world: World, act: Act) -> None:
        self._terrain = terrain = world.terrain
        self._act = act
        solids = voxels.fixed_solids(terrain)
        lamps = [sources.lamp_position(light, terrain.layout)[2] for light in world.level.light]
        highest = max([voxels.highest_solid(terrain, solids), *lamps]) + _HEADROOM
        max_layers = int(np.clip(_MAX_VOXELS // terrain.rock.tops.size, *_LAYER_LIMITS))
        self.grid = voxels.fit_grid(terrain, highest, max_layers)
        self.is_open = ~voxels.solid_voxels(self.grid, solids)
        self._is_over_lava = self._find_lava(terrain)
        self._holds_post = self._find_posts(terrain)

    def with_movers(self, world: World, switches: Switches) -> Scenery:
        grid, floors = self.grid, self._terrain.layout.floor
        is_open, is_over_lava = self.is_open.copy(), self._is_over_lava.copy()
        for site, top in zip(self._terrain.movers, switches.mover_heights, strict=True):
            if site.kind == "lava":
                rows, columns = (cells[floors[site.spans] < top] for cells in site.spans[:2])
                surface = self._layers_over(top)
                is_over_lava[surface, rows + MARGIN, columns + MARGIN] = True
                is_open[surface - 1, rows + MARGIN, columns + MARGIN] = False
            elif top > site.base:
                is_open[voxels.solid_layers(grid, site.base, top), *grid.cells_of(site)] = False
        lamps = sources.burning_lamps(world, self._act.heat)
        return Scenery(self._act, is_open, is_over_lava, self._holds_post, lamps)

    def _layers_over(self, floors: Floats | float) -> np.ndarray:
        return self.grid.layers_at(np.add(floors, self.grid.layer_height / 2))

    def _find_lava(self, terrain: Terrain) -> Bools:
        is_lava, found = terrain.layout.has("~"), np.zeros(self.grid.shape, bool)
        rows, columns, _ = np.add(is_lava.nonzero(), MARGIN)
        found[self._layers_over(terrain.layout.floor[is_lava]), rows, columns] = True
        if self._act.sea == "lava":
            found[self._layers_over(SEA_LEVEL)] |= terrain.rock.sea
        return found

    def _find_posts(self, terrain: Terrain) -> Bools:
        layout, found = terrain.layout, np.zeros(self.grid.shape, bool)
        is_column = layout.has(COLUMN_GLYPH)
        rows, columns, _ = np.add(is_column.nonzero(), MARGIN)
        feet, heads = layout.floor[is_column], layout.ceiling[is_column]
        heads = np.where(np.isfinite(heads), heads, feet + WALL_HEIGHT)
        layers, index = voxels.solid_layers(self.grid, feet, heads).nonzero()
        found[layers, rows[index], columns[index]] = True
        places = np.array([fixture.pos for fixture in terrain.fixtures]).reshape(-1, 3)
        _, rows, columns = self.grid.voxels_at(places)
        feet = places[:, 2]
        layers, index = voxels.solid_layers(self.grid, feet, feet + _PROP_HEIGHT).nonzero()
        found[layers, rows[index], columns[index]] = True
        return found
