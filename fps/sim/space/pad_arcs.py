"""Plans the flight from a jump pad to its landing."""

import math
from typing import NamedTuple

from fps.core import exact
from fps.core.collision_layers import AIRBORNE_SOLID
from fps.core.geometry import Vector, approach, clamp, with_z, xy
from fps.core.units import TICK
from fps.sim.space.body import Body
from fps.sim.space.space import Space

_CATCH_UP = 0.15  # metres a tick by which a body that is off the arc is drawn back to it
_ARRIVAL = 0.5  # metres from the landing within which a flight has arrived
_INTO_OBSTACLE = 0.1  # metres
_ALL_ROUND = 0, 1, 1j, -1, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j


class Arc(NamedTuple):
    start: Vector
    end: Vector
    vertical_speed: float
    duration: int  # ticks
    hold: int  # ticks for which the flight is straight up, to clear a ledge
    path: tuple[Vector, ...] = ()  # the player's feet on each tick, and then the landing
    obstacle: complex | None = None  # a point in what is in the way, if anything is

    @property
    def arrives(self) -> bool:
        return self.obstacle is None

    def step_from(self, at: complex, elapsed: int) -> complex:
        """Return the horizontal move of a body on the tick that is this far into its flight."""
        travel, moving = xy(self.end) - xy(self.start), max(self.duration - self.hold, 1)
        goal = xy(self.start) + travel * clamp((elapsed - self.hold) / moving, 0, 1)
        return approach(0j, goal - at, exact.length(travel) / moving + _CATCH_UP)


def plan_arc(
    space: Space, start: Vector, end: Vector, rise: float, body: Body, gravity: float
) -> Arc:
    """Return the most direct flight that arrives, or else one that does not.

    It goes `rise` metres above its higher end. The sea is not in its way.
    """
    apex = max(start[2], end[2]) + rise
    up, down = (math.sqrt(2 * (apex - z) / gravity) for z in (start[2], end[2]))
    direct = Arc(start, end, gravity * up, math.floor((up + down) / TICK), hold=0)
    level_with_end = max(up - down, 0)
    body, failures = body._replace(step_height=0.0, mask=AIRBORNE_SOLID), []
    for seconds in (0, level_with_end / 2, level_with_end, up):
        arc = _fly(space, direct._replace(hold=round(seconds / TICK)), body, gravity)
        if arc.arrives:
            return arc
        failures.append(arc)
    return failures[0]


def _fly(space: Space, arc: Arc, body: Body, gravity: float) -> Arc:
    """Return an arc with its path, or else with the first thing that it meets."""
    at, z, path, obstacle = xy(arc.start), arc.start[2], [], None
    for elapsed in range(1, arc.duration + 1):
        at, normals = space.slide(at, z, arc.step_from(at, elapsed), body)
        if normals and obstacle is None:
            obstacle = at - normals[0] * (body.radius + _INTO_OBSTACLE)
        floor, ceiling = space.gap(at, z, body)
        z += (arc.vertical_speed - gravity * TICK * (elapsed - 0.5)) * TICK
        if z + body.height > ceiling:
            around = (at + side * body.radius for side in _ALL_ROUND)
            return arc._replace(obstacle=min(around, key=lambda point: space.roof_over(point, z)))
        if z <= floor:
            break
        path.append(with_z(at, z))
    if exact.length(at - xy(arc.end)) <= _ARRIVAL and math.fabs(z - arc.end[2]) <= 2 * _ARRIVAL:
        return arc._replace(path=(*path, arc.end))
    return arc._replace(obstacle=at if obstacle is None else obstacle)
