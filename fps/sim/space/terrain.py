"""Everything about a level that does not change during play."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fps.content.assets.catalogue import model_triangles
from fps.content.assets.fitting.refs import ModelRef
from fps.content.levels.grid import Grid
from fps.content.levels.layout import Layout
from fps.content.levels.mover_sites import MoverSite
from fps.content.levels.wiring import Wiring, entity_position, trigger_bottom
from fps.content.schema.machinery import Trigger
from fps.core import exact
from fps.core.collision_layers import SOLID
from fps.core.geometry import Floats, Ints, Vector, with_z, xy
from fps.core.units import CELL
from fps.sim.space.meshes.masonry import BoxFaces
from fps.sim.space.meshes.rock_mesh import Rock
from fps.sim.space.meshes.structure import Structure
from fps.sim.space.pad_arcs import Arc
from fps.sim.space.space import Space
from fps.sim.space.static_space import StaticSpace

_BESIDE_MONUMENT = CELL / 2 + 0.1  # metres from its centre


@dataclass(frozen=True)
class Fixture:
    """A model that stands in the level: the monument, a spawner or a prop."""

    model: ModelRef
    pos: Vector
    yaw: float = 0.0
    flame_height: float = 0.0
    period: float | None = None
    rod_height: float = 0.0


def fixture_triangles(fixture: Fixture) -> Floats:
    """Return the triangles of a fixture's model, in world coordinates."""
    model = model_triangles(fixture.model)
    flat = exact.multiply(model[..., 0] + 1j * model[..., 1], exact.rotation(fixture.yaw))
    placed: Floats = np.stack([flat.real, flat.imag, model[..., 2]], axis=-1) + fixture.pos
    return placed


@dataclass(frozen=True)
class SpawnerSite:
    """One spawner cell of the map. Several may share a digit."""

    digit: int
    enemy: str
    pos: Vector


@dataclass(frozen=True, eq=False)
class Terrain:
    layout: Layout
    wiring: Wiring
    rock: Rock
    structure: Structure
    masonry_faces: BoxFaces
    masonry: Floats  # the triangles of those faces, of the columns and of the railings
    static_space: StaticSpace
    movers: list[MoverSite]
    pads: list[Arc]
    fixtures: list[Fixture]
    start: Vector
    monument: Vector | None
    spawners: list[SpawnerSite]
    traders: list[Vector]
    cannons: list[Vector]  # their muzzles

    @property
    def grid(self) -> Grid:
        return self.layout.grid

    @cached_property
    def space(self) -> Space:
        """The level as it is at its start. A game's own is `World.space`."""
        return Space(self.static_space)

    @cached_property
    def mover_index(self) -> dict[str, int]:
        """The index in `movers` of each one, by its entity's id."""
        return {site.entity.id: index for index, site in enumerate(self.movers)}

    @cached_property
    def has_automatic_lifts(self) -> bool:
        return any(site.is_automatic_lift for site in self.movers)

    @cached_property
    def entity_floors(self) -> dict[str, tuple[complex, int]]:
        """The point and the node of each entity that has a place, by its id."""
        places = (
            (entity.id, entity_position(entity, self.layout)) for entity in self.wiring.entities
        )
        node_below = self.static_space.floors.node_below
        return {name: (xy(pos), node_below(xy(pos), pos[2])) for name, pos in places if pos}

    @cached_property
    def trigger_bottoms(self) -> list[float]:
        """For each trigger, the height below which feet are not in its area."""
        specs = (entity.spec for entity in self.wiring.of("trigger"))
        return [trigger_bottom(spec, self.layout) for spec in specs if isinstance(spec, Trigger)]

    @cached_property
    def trigger_nodes(self) -> dict[int, Ints]:
        """The nodes in each trigger's area, on its own storey, by its index."""
        floors, found = self.static_space.floors, {}
        x, y = floors.centre.real, floors.centre.imag
        for entity in self.wiring.of("trigger"):
            assert isinstance(entity.spec, Trigger)
            if entity.spec.area:
                west, south, east, north = entity.spec.area
                nodes = np.flatnonzero((west < x) & (x < east) & (south < y) & (y < north))
                if entity.spec.z is not None:
                    nodes = nodes[floors.floor[nodes] >= self.trigger_bottoms[entity.number]]
                    nodes = nodes[floors.nodes_at(floors.centre[nodes], entity.spec.z) == nodes]
                found[entity.number] = nodes
        return found

    def monument_sides(self, height: float) -> list[Vector]:
        """Return a point on each side from which a body of this height can touch the monument."""
        if self.monument is None:
            return []
        floors, z = self.static_space.floors, self.monument[2]
        sides = (xy(self.monument) + side * _BESIDE_MONUMENT for side in (1, 1j, -1, -1j))
        nodes = {at: floors.node_at(at, z) for at in sides}
        return [
            with_z(at, floors.floor_of[node])
            for at, node in nodes.items()
            if not floors.layers_of[node] & SOLID and floors.floor_of[node] + height >= z
        ]
