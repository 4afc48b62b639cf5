"""All of a level that never changes during play."""

from dataclasses import dataclass
from functools import cached_property

from fps.content.assets.catalogue import model_triangles
from fps.content.schema.level import Grid
from fps.core.geometry import Flags, Floats, Ints, Points, Vector, plan
from fps.core.units import CELL
from fps.sim.space.airspace import Airspace
from fps.sim.space.collision_boxes import Clip
from fps.sim.space.footing import Footing
from fps.sim.space.pathfinding import Routes
from fps.sim.space.raycast import Surfaces
from fps.sim.space.skyline import Skyline


@dataclass(frozen=True)
class Columns:
    """Hexagonal basalt columns."""

    centres: Points
    corners: Points  # (column, 6), anticlockwise
    top: Floats
    feet: Floats  # (column, 6): the height down to which each side can be seen
    base: Floats  # the lowest floor beside it
    wall: Flags  # nobody can stand on it
    near: Flags  # it is on or beside the floor, and so worth a bevel
    molten: Flags


@dataclass(frozen=True)
class ColumnMesh:
    """Each column has 18 vertices. Faces that end on the same vertex lie in the same plane."""

    vertices: Floats
    faces: Ints

    @property
    def triangles(self) -> Floats:
        return self.vertices[self.faces]


@dataclass(frozen=True)
class Rock:
    """The rock of a level. Shots hit these triangles, and the view draws the same ones."""

    origin: complex  # the south-west corner of the cell arrays, which reach beyond the map
    tops: Floats  # [north, east]
    lava: Flags
    sea: Flags
    wall: Flags
    ground: Floats  # (triangle, corner, xyz) of the flat floors
    columns: Columns
    mesh: ColumnMesh


@dataclass(frozen=True)
class Fixture:
    """The monument, a spawner or a prop."""

    model: str
    pos: Vector
    yaw: float = 0.0
    flame_height: float = 0.0


@dataclass(frozen=True)
class Vent:
    """A spawner on the map."""

    digit: int
    enemy: str
    pos: Vector


@dataclass(frozen=True, eq=False)
class Terrain:
    grid: Grid
    rock: Rock
    fixtures: list[Fixture]
    monument: Vector | None
    vents: list[Vent]
    traders: list[Vector]
    clip: Clip
    footing: Footing
    surfaces: Surfaces
    pursuit: Routes
    skyline: Skyline
    cannons: list[Vector]  # their muzzles

    @cached_property
    def airspace(self) -> Airspace:
        models = ((fixture.pos, model_triangles(fixture.model)) for fixture in self.fixtures)
        return Airspace(self.skyline, self.surfaces, models)

    def within(self, at: complex, margin: float = 0.5) -> complex:
        """Return the nearest point that is so far inside the map."""
        size = self.clip.size
        if margin < at.real < size.real - margin and margin < at.imag < size.imag - margin:
            return at
        x = min(max(at.real, margin), size.real - margin)
        return complex(x, min(max(at.imag, margin), size.imag - margin))

    def monument_sides(self, height: float) -> list[complex]:
        """Return a point at each side of the monument from which a body so tall can touch it."""
        if self.monument is None:
            return []
        sides = (plan(self.monument) + side * (CELL / 2 + 0.1) for side in (1, 1j, -1, -1j))
        routes, foot = self.pursuit, self.monument[2]
        return [
            at
            for at in sides
            if routes.open[routes.cell(at)] and self.clip.floor_at(at) + height >= foot
        ]
