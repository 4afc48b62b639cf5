"""The one interface through which the game asks where things can go.

The other modules of this package implement it. `at` is a 2D point. `z` is the height of a body's
feet, which says which of a cell's floors is meant; `LOWEST` means the ground.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, partial

import numpy as np

from fps.core.collision_layers import ENEMY_SOLID, SHOT_SOLID, Layer
from fps.core.geometry import Bools, Floats, Ints, Points, Vector, clamp, with_z
from fps.core.units import CELL, HEIGHT_STEP
from fps.sim.space.body import Body, Footing, Footings
from fps.sim.space.collision import places
from fps.sim.space.collision.collision_boxes import CollisionBoxes
from fps.sim.space.collision.flight_collision import FlightCollision
from fps.sim.space.collision.height_field import HeightField, wall_clearances
from fps.sim.space.collision.mover_boxes import MoverBoxes
from fps.sim.space.collision.raycast import TraceHit
from fps.sim.space.collision.span_field import SpanField
from fps.sim.space.floors import NO_MOVER, TOLERANCE
from fps.sim.space.moving_blocks import PlacedMover
from fps.sim.space.routes.nav_edges import NavAgent
from fps.sim.space.routes.nav_graphs import NavGraphs
from fps.sim.space.routes.navigation import NavGraph
from fps.sim.space.static_space import StaticSpace

LOWEST = -math.inf
_MARGIN = 0.01  # metres
_FLYER_SOLID = ENEMY_SOLID & ~int(Layer.SEA)
_KEPT_PLACES = 256
_CEILING_RANGE = 200.0  # metres; nothing in a level is this tall


class Space:
    """A level with its movers at some heights. They begin at their starts, and no pad works."""

    def __init__(self, static: StaticSpace) -> None:
        self._static = static
        built, self._movers = static.floors, static.movers
        self.size = built.size
        self.floors = built.copy() if self._movers else built  # only to read
        # Whether anything but rock can come between two bodies.
        self.has_architecture = built.is_stacked or bool(self._movers)
        self._graphs = NavGraphs(static)
        self._boxes = CollisionBoxes(self.floors, static.open_sky)
        self._crowd = (SpanField if self.has_architecture else HeightField)(
            self.floors, ENEMY_SOLID
        )
        self._mover_boxes = MoverBoxes(self._movers, self.size)
        sites = zip(self._movers, static.mover_nodes, strict=True)
        self._in_floors = [PlacedMover(self.floors, built, *site) for site in sites]
        self.revision = 0  # it counts the changes to the floors
        self._standing_node = lru_cache(_KEPT_PLACES)(partial(places.standing_node, self.floors))
        self._nearest_open = lru_cache(_KEPT_PLACES)(partial(places.nearest_open, self.floors))
        self.move_movers({index: site.start for index, site in enumerate(self._movers)})

    # Movers and pads

    def move_movers(self, tops: dict[int, float]) -> None:
        """Put the tops of some movers, given by index, at new heights."""
        for index, top in tops.items():
            self._mover_boxes.set_top(index, top)
            nodes = self._static.mover_nodes[index]
            if self._in_floors[index].place(top):
                self.revision += 1
                assert isinstance(self._crowd, SpanField)
                self._crowd.on_moved(index, nodes)
                self._boxes.on_moved()
                self._standing_node.cache_clear()
                self._nearest_open.cache_clear()
            self._graphs.move_mover(index, top)

    def set_pad(self, pad: Vector, path: Sequence[Vector] | None) -> None:
        """Let routes use a jump pad, or with no path stop them. A path ends on the landing."""
        self._graphs.set_pad(pad, path)

    def copy_routes_from(self, other: "Space") -> None:
        """Start from the routes of another game in this level, and redo only where they differ."""
        if other is not self:
            self._graphs.copy_from(other._graphs)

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
        hit = self._static.rays.trace(start, end, mask)
        mover = self._mover_boxes.trace(start, end)
        return mover if mover and not (hit and hit.fraction < mover.fraction) else hit

    def is_clear(self, start: Vector, end: Vector, mask: int = SHOT_SOLID) -> bool:
        return self._static.rays.is_clear(start, end, mask) and not self._mover_boxes.trace(
            start, end
        )

    def is_screened(self, start: Vector, end: Vector) -> bool:
        """Say whether a floor or a door may part two points. On open ground nothing does."""
        return self.has_architecture and not self.is_clear(start, end)

    def ceiling_above(self, x: float, y: float, z: float, mask: int = SHOT_SOLID) -> float:
        """Return the height of the first surface over a point, or infinity under the open sky."""
        hit = self.trace((x, y, z), (x, y, z + _CEILING_RANGE), mask)
        return z + hit.fraction * _CEILING_RANGE if hit else math.inf

    # Floors. A point may be up to one cell outside the map.

    def floor_below(self, x: float, y: float, z: float) -> float:
        """Return the highest floor at or below a point, or the lowest if all are above it."""
        return self.floors.floor_of[self.floors.node_below(complex(x, y), z)]

    def floors_below(self, points: Points, z: Floats | float) -> Floats:
        """Return the floors of the spans that hold many points."""
        return self.floors.floor[self.floors.nodes_at(points, z)]

    def ground_at(self, at: complex) -> float:
        """Return the lowest floor, which is where a point given without a height lies."""
        return self.floors.floor_of[self.floors.cell_at(at)]

    def ground_heights(self, points: Points) -> Floats:
        """Return `ground_at` for many points."""
        return self.floors.floor[self.floors.cells_at(points)]

    def roof_over(self, at: complex, z: float) -> float:
        """Return the height of the slab over a point, or infinity if there is none."""
        return self.floors.ceiling_of[self.floors.node_at(at, z)]

    def are_open(self, points: Points, z: Floats | float = LOWEST) -> Bools:
        """Say which points are in a span that holds no solid."""
        is_open: Bools = self.floors.layers[self.floors.nodes_at(points, z)] & ENEMY_SOLID == 0
        return is_open

    def layers_at(self, at: complex, z: float) -> int:
        """Return the layers of the span that holds a point."""
        floors = self.floors
        return floors.layers_of[floors.node_at(at, z) if floors.is_stacked else floors.cell_at(at)]

    # One upright cylinder, such as the player or an item

    def slide(
        self, at: complex, z: float, step: complex, body: Body
    ) -> tuple[complex, list[complex]]:
        """Move a body, and return where it ends and the normals of what it slid along."""
        return self._boxes.slide(at, z, step, body)

    def fits(self, at: complex, z: float, body: Body) -> bool:
        """Say whether a body is inside the map, and overlaps nothing that would stop it."""
        return self.contains(at) and self._boxes.fits(at, z, body)

    def nearest_fit(self, at: complex, z: float, body: Body) -> Vector:
        """Return the surface under a point if a body can stand there, or else one near it."""
        floors = self.floors
        node = floors.node_below(at, z)
        floor, top = floors.floor_of[node], floors.solid_top_of[node]
        if top <= z + TOLERANCE and self.gap(at, top, body)[0] == top:
            floor = top
        if not self.fits(at, floor, body):
            node = self._nearest_open(at, z, body.height)
            start, top = floors.centre.item(node), floors.floor_of[node]
            at, _ = self.slide(start, top, at - start, body)
            floor = self.floor_below(at.real, at.imag, top + body.step_height)
            if floors.is_stacked and not self.fits(at, floor, body):  # it slid off an edge
                return with_z(start, top)
        return with_z(at, floor)

    def gap(self, at: complex, z: float, body: Body) -> tuple[float, float]:
        """Return the highest floor under any part of a body, and the lowest ceiling over it."""
        return self._boxes.gap(at, z, body)

    def touching(self, at: complex, z: float, body: Body) -> int:
        """Return the layers of the solids that overlap a body."""
        return self._boxes.touching(at, z, body)

    # A whole crowd of walking enemies at once

    def footings(self, radii: Floats, heights: Floats) -> Footings:
        """Return the handles by which the next two queries know the size of each body."""
        return self._crowd.footings(radii, self.headroom(heights))

    def standing_heights(self, points: Points, z: Floats, footings: Footings) -> Floats:
        """Return the height at which each body would stand: `SOLID_HEIGHT` where it cannot."""
        return self._crowd.standing_heights(points, z, footings)

    @property
    def standing_height(self) -> Callable[[complex, float, Footing], float]:
        """`standing_heights` for one body. For a few dozen, this is the quicker of the two."""
        return self._crowd.standing_height

    def is_walkable(
        self, points: Iterable[complex], z: float, footing: Footings, step: float
    ) -> bool:
        """Say whether one body can stand at all these points, at most a step above `z`."""
        height_at, own, highest = self._crowd.standing_height, footing.item(), z + step
        return all(height_at(point, z, own) <= highest for point in points)

    def wall_clearance(self, radius: float) -> float:
        """Return how far from a wall the footing of a walker of this radius keeps its centre."""
        return float(wall_clearances(np.array(radius)))

    def headroom(self, heights: Floats) -> Floats:
        """Return the room that walkers need. It comes in few sizes, so that they share routes."""
        least = self._static.enemy_agent.height
        return np.where(heights <= least, least, np.ceil(heights / HEIGHT_STEP) * HEIGHT_STEP)

    def nearest_walkable(self, at: complex, z: float, radius: float, height: float) -> Vector:
        """Return the point of the nearest open span that is closest to `at` and holds the body."""
        node = self._nearest_open(at, z, float(self.headroom(np.array(height))))
        centre = self.floors.centre.item(node)
        limit = CELL / 2 - self.wall_clearance(radius) - _MARGIN
        x, y = (clamp(part, -limit, limit) for part in ((at - centre).real, (at - centre).imag))
        return with_z(centre + complex(x, y), self.floors.floor_of[node])

    # Flyers

    def obstacle_height(self, at: complex) -> float:
        """Return the height of the highest rock or roof within a cell of a point."""
        return self._static.flight_height.at(at)

    @property
    def is_near_obstacle(self) -> Callable[[complex, float], bool]:
        """It says whether a flyer at a point and a height is low enough to need `slide_flyer`."""
        return self._static.flight_height.is_near_obstacle

    @property
    def _flight(self) -> FlightCollision:
        """It is not kept: it refers to this space, which would then outlive its game."""
        return FlightCollision(self.trace, self.floors)

    def slide_flyer(self, start: Vector, end: Vector, climb: float) -> Vector | None:
        """Return where a flyer's blocked move ends instead, or None if nothing blocks it."""
        return self._flight.slide(start, end, climb)

    def lift_to_open_sky(self, point: Vector) -> Vector:
        """Return a point just above any rock or prop that is over it. Under a slab it stays."""
        return self._flight.lift_to_open_sky(point)

    # Routes

    def standing_node(self, at: complex, z: float) -> int:
        """Return the node on which a body stands, even if its centre is over a drop."""
        return self._standing_node(at, z)

    def pursuit_goal(self, at: complex, z: float) -> int:
        """Return the player's node. Call this before asking for a pursuer's route to it.

        A lift that has carried the player out of a jump's reach will not come back for anyone
        else, so until the next call, pursuers' routes take it to be at its top.
        """
        node = self._standing_node(at, z)
        lift = self.floors.mover.item(node)
        is_held = self.is_lift(node) and (
            self.floors.floor_of[node] - self._movers[lift].start
            > self._static.enemy_agent.jump_height
        )
        self._graphs.hold_lift(lift if is_held else NO_MOVER)
        return node

    def nearest_open_node(self, at: complex, z: float, height: float) -> int:
        return self._nearest_open(at, z, height)

    def are_lifts(self, nodes: Ints) -> Bools:
        """Say which nodes are on a lift that rises for whoever waits on it."""
        return np.isfinite(self._static.lift_high[nodes])

    def is_lift(self, node: int) -> bool:
        return math.isfinite(self._static.lift_high.item(node))

    def enemy_nav(self, height: float = 0.0, is_wide: bool = False) -> NavGraph:
        """Return the routes of a walking enemy."""
        room = float(self.headroom(np.array(height)))
        return self.nav_for(replace(self._static.enemy_agent, height=room, is_wide=is_wide))

    def flyer_nav(self, height: float) -> NavGraph:
        """Return the routes by which a flyer gets through doorways, and up and down shafts."""
        return self.nav_for(_flyer_agent(height))

    def nav_for(self, agent: NavAgent) -> NavGraph:
        """Return the routes of any walker. They follow the movers by themselves."""
        if not (self.floors.is_stacked or agent.is_wide):
            agent = replace(agent, height=0.0)
        return self._graphs.of(agent)


@lru_cache(maxsize=16)
def _flyer_agent(height: float) -> NavAgent:
    return NavAgent(_FLYER_SOLID, 0, 0, height=height, flies=True)
