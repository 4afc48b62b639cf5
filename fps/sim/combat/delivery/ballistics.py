"""Aims a lobbed shot, so that it comes down on a chosen spot at a known tick."""

import math
from itertools import pairwise
from typing import NamedTuple

from fps.core import exact
from fps.core.geometry import Vector, along, xy
from fps.core.units import TICK, ticks
from fps.sim.world import World

_MAX_FLIGHT = 10.0  # seconds
_ARCS = (1.0, 1.7)  # flight times to try in turn, as multiples of the least
_TOLERANCE = 2.0  # metres from its target within which a lob counts as landing there
_CHORDS = 8  # straight pieces in which an arc is traced


class Lob(NamedTuple):
    start: Vector
    velocity: Vector
    gravity: float
    duration: int  # ticks

    def position(self, steps: float) -> Vector:
        """Return where the projectile is after some ticks. It gains speed before each move."""
        x, y, z = along(self.start, self.velocity, steps * TICK)
        return x, y, z - _drop(self.gravity, steps)


class Landing(NamedTuple):
    lob: Lob
    point: Vector
    after: int  # ticks
    is_on_target: bool


def aim(world: World, start: Vector, target: Vector, speed: float, gravity: float) -> Landing:
    """Lob low, or high if cover is in the way. `speed` is the most over the ground.

    A near target gets a slower, steeper lob, as a fair warning.
    """
    offset = xy(target) - xy(start)
    seconds = max(exact.length(offset) / speed, world.tuning.rules.combat.min_lob_time)
    for arc in _ARCS:
        duration = ticks(min(seconds * arc, _MAX_FLIGHT))
        rise = target[2] - start[2] + _drop(gravity, duration)
        velocity = along((0, 0, 0), (offset.real, offset.imag, rise), 1 / (duration * TICK))
        lob = Lob(start, velocity, gravity, duration)
        point, after = _first_contact(world, lob)
        if is_on_target := math.dist(point, target) <= _TOLERANCE:
            break
    return Landing(lob, point, after, is_on_target)


def _first_contact(world: World, lob: Lob) -> tuple[Vector, int]:
    """Return where a lob meets rock or its target, and after how many ticks."""
    steps = [lob.duration * chord / _CHORDS for chord in range(_CHORDS + 1)]
    for before, after in pairwise(steps):
        if surface := world.space.trace(lob.position(before), lob.position(after)):
            reached = before + (after - before) * surface.fraction
            return lob.position(reached), round(reached)
    return lob.position(lob.duration), lob.duration


def _drop(gravity: float, steps: float) -> float:
    return gravity * TICK * TICK * steps * (steps + 1) / 2
