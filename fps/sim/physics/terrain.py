"""All of a level that never changes during play."""

from dataclasses import dataclass

from fps.content.level import Grid
from fps.core.geometry import Flags, Floats, Ints, Points, Vector
from fps.sim.physics.clip import Clip
from fps.sim.physics.footing import Footing
from fps.sim.physics.rays import Surfaces
from fps.sim.physics.routes import Routes


@dataclass(frozen=True)
class Columns:
    """Hexagonal basalt columns."""

    centres: Points
    corners: Points  # (column, 6), anticlockwise
    top: Floats
    feet: Floats  # (column, 6): the height down to which each side can be seen
    base: Floats  # the lowest floor beside it
    wall: Flags  # nobody can stand on it
    molten: Flags


@dataclass(frozen=True)
class Rock:
    """The rock of a level. Shots hit these triangles, and the view draws the same ones."""

    origin: complex  # the south-west corner of the cell arrays, which reach beyond the map
    tops: Floats  # [north, east]
    lava: Flags
    sea: Flags
    ground: Floats  # (triangle, corner, xyz) of the flat floors
    columns: Columns
    faces: Floats  # (triangle, corner, xyz) of the columns
    owners: Ints  # the column of each face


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
    clip: Clip
    footing: Footing
    surfaces: Surfaces
    pursuit: Routes
