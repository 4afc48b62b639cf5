"""Plans the flight from a jump pad to its landing."""

import math
from typing import NamedTuple

from fps.core import exact
from fps.core.geometry import Vector, approach, clamp, xy
from fps.core.units import TICK
from fps.sim.space.body import Body
from fps.sim.space.space import Space

_CATCH_UP = 0.15  # metres a tick by which a body that is off the arc is drawn back to it
_ARRIVAL = 0.5  # metres from the landing within which a flight has arrived


class Arc(NamedTuple):
    start: Vector
    end: Vector
    vertical_speed: float
    duration: int  # ticks
    hold: int  # ticks for which the flight is straight up, to clear a ledge
    arrives: bool = True  # False if something is in the way

    def step_from(self, at: complex, elapsed: int) -> complex:
        """Return the horizontal move of a body on the tick that is this far into its flight."""
        travel, moving = xy(self.end) - xy(self.start), max(self.duration - self.hold, 1)
        goal = xy(self.start) + travel * clamp((elapsed - self.hold) / moving, 0, 1)
        return approach(0j, goal - at, exact.length(travel) / moving + _CATCH_UP)


def plan_arc(
    space: Space, start: Vector, end: Vector, rise: float, body: Body, gravity: float
) -> Arc:
    """Return the most direct flight that arrives, or else one that does not.

    It goes `rise` metres above its higher end.
    """
    apex = max(start[2], end[2]) + rise
    up, down = (math.sqrt(2 * (apex - z) / gravity) for z in (start[2], end[2]))
    direct = Arc(start, end, gravity * up, math.floor((up + down) / TICK), hold=0)
    level_with_end = max(up - down, 0)
    for seconds in (0, level_with_end / 2, level_with_end, up):
        arc = direct._replace(hold=round(seconds / TICK))
        if _arrives(space, arc, body._replace(step_height=0.0), gravity):
            return arc
    return direct._replace(arrives=False)


def _arrives(space: Space, arc: Arc, body: Body, gravity: float) -> bool:
    at, z = xy(arc.start), arc.start[2]
    for elapsed in range(1, arc.duration + 1):
        at, _ = space.slide(at, z, arc.step_from(at, elapsed), body)
        floor, ceiling = space.gap(at, z, body)
        z += (arc.vertical_speed - gravity * TICK * (elapsed - 0.5)) * TICK
        if z + body.height > ceiling:
            return False
        if z <= floor:
            break
    return exact.length(at - xy(arc.end)) <= _ARRIVAL and math.fabs(z - arc.end[2]) <= 2 * _ARRIVAL
