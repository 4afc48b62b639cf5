"""The one interface through which the game asks where things can go.

The other modules of this package implement it. A query takes a mask of the layers that stop the
mover, from `core/collision_layers.py`. `at` is a 2D point, and `max_floor` is the height of the
highest floor that a mover can step onto: any higher floor stops it like a wall.
"""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property

from fps.core.collision_layers import ENEMY_SOLID, PLAYER_SOLID, SHOT_SOLID
from fps.core.geometry import Bools, Floats, Ints, Points, Vector, clamp
from fps.core.units import CELL
from fps.sim.space.cells import Cells
from fps.sim.space.collision_boxes import CollisionBoxes
from fps.sim.space.flight_collision import FlightCollision
from fps.sim.space.flight_height import FlightHeight
from fps.sim.space.height_field import HeightField
from fps.sim.space.navigation import NavAgent, NavGraph
from fps.sim.space.raycast import Raycaster, TraceHit
from fps.sim.space.rock_mesh import Rock

_MARGIN = 0.01  # metres
_CEILING_RANGE = 200.0  # metres; nothing in a level is this tall


class Space:
    def __init__(
        self,
        cells: Cells,
        rock: Rock,
        triangles: Floats,
        fixtures: Sequence[tuple[Vector, Floats]],
        enemy_agent: NavAgent,
    ) -> None:
        """`triangles` is all that is drawn. `fixtures` has the position and model of each one."""
        self.cells = cells  # only for drawing the level and its debug overlay
        self.size = cells.size
        self.nav = NavGraph(cells, enemy_agent)  # the enemies' routes
        self._boxes: dict[int, CollisionBoxes] = {PLAYER_SOLID: CollisionBoxes(cells, PLAYER_SOLID)}
        self._heights = HeightField(cells, ENEMY_SOLID)
        self._rays = Raycaster(triangles)
        self._flight_height = FlightHeight(rock)
        self._fixtures = fixtures
        # One cell of a list is read several times faster than one of an array.
        self._floors: list[list[float]] = cells.floor.tolist()
        self._layers: list[list[int]] = cells.layers.tolist()

    # The map's bounds

    def contains(self, at: complex) -> bool:
        return 0 <= at.real < self.size.real and 0 <= at.imag < self.size.imag

    def clamp_inside(self, at: complex, margin: float = 0.5) -> complex:
        """Return the nearest point that is at least `margin` metres inside the map."""
        east, north = self.size.real - margin, self.size.imag - margin
        if margin < at.real < east and margin < at.imag < north:
            return at
        return complex(min(max(at.real, margin), east), min(max(at.imag, margin), north))

    # Rays, against the level as it is drawn

    def trace(self, start: Vector, end: Vector, mask: int = SHOT_SOLID) -> TraceHit | None:
        """Return the first surface between two points."""
        return self._rays.trace(start, end, mask)

    def is_clear(self, start: Vector, end: Vector, mask: int = SHOT_SOLID) -> bool:
        return self._rays.is_clear(start, end, mask)

    def ceiling_above(self, x: float, y: float, z: float, mask: int = SHOT_SOLID) -> float:
        """Return the height of the first surface over a point, or infinity under the open sky."""
        hit = self._rays.trace((x, y, z), (x, y, z + _CEILING_RANGE), mask)
        return z + hit.fraction * _CEILING_RANGE if hit else math.inf

    # Floors. A point may be up to one cell outside the map.

    def floor_below(self, x: float, y: float, z: float) -> float:
        """Return the highest floor at or below a point, or the lowest if all are above it.

        Each cell has one floor, so that floor is the answer at any height.
        """
        return self._floors[int(y // CELL) + 1][int(x // CELL) + 1]

    def ground_at(self, at: complex) -> float:
        """Return the lowest floor, which is where a point given without a height lies."""
        return self.floor_below(at.real, at.imag, -math.inf)

    def ground_heights(self, points: Points) -> Floats:
        """Return `ground_at` for many points."""
        return self.nav.floors[self.nav.nodes_at(points)]

    def are_open(self, points: Points) -> Bools:
        """Say which points are in a cell that holds no solid."""
        return self.nav.walkable[self.nav.nodes_at(points)]

    def layers_at(self, at: complex) -> int:
        """Return the layers of the cell that holds a point."""
        return self._layers[int(at.imag // CELL) + 1][int(at.real // CELL) + 1]

    # One upright cylinder, such as the player or an item

    def slide(
        self, at: complex, step: complex, radius: float, max_floor: float, mask: int = PLAYER_SOLID
    ) -> tuple[complex, list[complex]]:
        """Move a cylinder, and return where it ends and the normals of what it slid along."""
        return self._boxes_for(mask).slide(at, step, radius, max_floor)

    def fits(self, at: complex, radius: float, max_floor: float, mask: int = PLAYER_SOLID) -> bool:
        """Say whether a cylinder is inside the map, and overlaps nothing that would stop it."""
        return self.contains(at) and self._boxes_for(mask).fits(at, radius, max_floor)

    def nearest_fit(self, at: complex, radius: float, step_height: float) -> complex:
        """Return a point if a cylinder can stand there, or else a point near it where one can."""
        if self.fits(at, radius, self.ground_at(at) + step_height):
            return at
        start = self.nav.nearest_open(at)
        end, _ = self.slide(start, at - start, radius, self.ground_at(start) + step_height)
        return end

    def standing_height(self, at: complex, radius: float, mask: int = PLAYER_SOLID) -> float:
        """Return the highest floor under any part of a cylinder."""
        return self._boxes_for(mask).standing_height(at, radius)

    def touching(self, at: complex, radius: float, top: float, mask: int = PLAYER_SOLID) -> int:
        """Return the layers of the solids that overlap a cylinder whose top is at this height."""
        return self._boxes_for(mask).touching(at, radius, top)

    # A whole crowd of walking enemies at once

    def size_classes(self, radii: Floats) -> Ints:
        """Return the handles by which the next two queries know the size of each body."""
        return self._heights.size_classes(radii)

    def standing_heights(self, points: Points, size_classes: Ints) -> Floats:
        """Return the height at which each body stands: `SOLID_HEIGHT` where none can."""
        return self._heights.standing_heights(points, size_classes)

    def is_walkable(self, points: Iterable[complex], size_class: int, max_floor: float) -> bool:
        """Say whether one body can stand at every one of these points."""
        return self._heights.is_walkable(points, size_class, max_floor)

    def wall_clearance(self, radius: float) -> float:
        """Return how far from a wall a walker of this radius keeps its centre."""
        return self._heights.wall_clearance(radius)

    def nearest_walkable(self, at: complex, radius: float) -> complex:
        """Return the point of the nearest open cell that is closest to `at` and holds the body."""
        centre = self.nav.nearest_open(at)
        limit = CELL / 2 - self.wall_clearance(radius) - _MARGIN
        offset = at - centre
        x, y = (clamp(part, -limit, limit) for part in (offset.real, offset.imag))
        return centre + complex(x, y)

    # Flyers

    def obstacle_height(self, at: complex) -> float:
        """Return the height of the highest rock within a cell of a point."""
        return self._flight_height.at(at)

    def is_near_obstacle(self, at: complex, z: float) -> bool:
        """Say whether a flyer is low enough to need `slide_flyer`."""
        return self._flight_collision.is_near_obstacle(at, z)

    def slide_flyer(self, start: Vector, end: Vector, climb: float) -> Vector | None:
        """Return where a flyer's blocked move ends instead, or None if nothing blocks it."""
        return self._flight_collision.slide(start, end, climb)

    def lift_to_open_sky(self, point: Vector) -> Vector:
        """Return a point if nothing is over it, or else the point just above all that is."""
        return self._flight_collision.lift_to_open_sky(point)

    # Routes

    def nav_for(self, agent: NavAgent) -> NavGraph:
        """Build the routes of a walker that climbs or avoids other things than enemies do."""
        return NavGraph(self.cells, agent)

    @cached_property
    def _flight_collision(self) -> FlightCollision:
        return FlightCollision(self._flight_height, self._rays, self._fixtures)

    def _boxes_for(self, mask: int) -> CollisionBoxes:
        if mask not in self._boxes:
            self._boxes[mask] = CollisionBoxes(self.cells, mask)
        return self._boxes[mask]
