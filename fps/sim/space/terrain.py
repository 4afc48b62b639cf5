"""Everything about a level that does not change during play."""

from dataclasses import dataclass

from fps.content.schema.level import Grid
from fps.core.geometry import Vector, xy
from fps.core.units import CELL
from fps.sim.space.rock_mesh import Rock
from fps.sim.space.space import Space

_BESIDE_MONUMENT = CELL / 2 + 0.1  # metres from its centre


@dataclass(frozen=True)
class Fixture:
    """A model that stands in the level: the monument, a spawner or a prop."""

    model: str
    pos: Vector
    yaw: float = 0.0
    flame_height: float = 0.0


@dataclass(frozen=True)
class SpawnerSite:
    """One spawner cell of the map. Several may share a digit."""

    digit: int
    enemy: str
    pos: Vector


@dataclass(frozen=True, eq=False)
class Terrain:
    grid: Grid
    rock: Rock
    space: Space
    fixtures: list[Fixture]
    monument: Vector | None
    spawners: list[SpawnerSite]
    traders: list[Vector]
    cannons: list[Vector]  # their muzzles

    def monument_sides(self, height: float) -> list[complex]:
        """Return a point on each side from which a body of this height can touch the monument."""
        if self.monument is None:
            return []
        nav = self.space.nav
        sides = (xy(self.monument) + side * _BESIDE_MONUMENT for side in (1, 1j, -1, -1j))
        return [
            at
            for at in sides
            if nav.walkable[nav.node_at(at)]
            and self.space.ground_at(at) + height >= self.monument[2]
        ]
