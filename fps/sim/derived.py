"""Keeps what is worked out from a world until its inputs change, so that most ticks skip the work.

Nothing here is saved. A load, a rewind, a reload and a new life each make a new `World`, which
starts with nothing derived.
"""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from fps.content.schema.values import Area
from fps.sim.world import World

T = TypeVar("T")
BLOCK = 4.0  # metres along the side of the squares by which nearby things are listed


def derived(
    inputs: Callable[[World], object],
) -> Callable[[Callable[[World], T]], Callable[[World], T]]:
    """Run a function of the world again only when `inputs` gives another value.

    Callers share the result, and must not change it unless the function says so.
    """

    def decorate(compute: Callable[[World], T]) -> Callable[[World], T]:
        @wraps(compute)
        def read(world: World) -> T:
            key, kept = inputs(world), world.derived.get(compute)
            if kept is None or kept[0] != key:
                kept = world.derived[compute] = key, compute(world)
            result: T = kept[1]
            return result

        return read

    return decorate


def by_level(_world: World) -> object:
    """For what follows from the level and the tuning alone."""
    return None


def by_roster(world: World) -> object:
    """For what changes only when an enemy is added or removed."""
    return world.enemies.revision


def by_wiring(world: World) -> object:
    return world.wiring_revision


def by_wiring_and_block(world: World) -> object:
    """For a list of the entities that pass `is_near_block`."""
    return world.wiring_revision, world.player.x // BLOCK, world.player.y // BLOCK


def by_pickups(world: World) -> object:
    """Pickups are appended. Removing one, or moving a landed one sideways, makes a new list."""
    pickups = world.state.pickups
    return id(pickups), len(pickups), pickups  # while the list is held, no other can have its id


def by_wiring_and_pickups(world: World) -> object:
    """For what is left of a group. A horde sweeps pickups away without sending their names."""
    return world.wiring_revision, by_pickups(world)


def is_near_block(at: complex, area: Area, reach: float = 0.0) -> bool:
    """Say whether any point in the same block as `at` may be within reach of an area."""
    west, south, east, north = area
    margin = BLOCK + reach
    return west - margin <= at.real <= east + margin and south - margin <= at.imag <= north + margin


def point_area(at: complex) -> Area:
    return at.real, at.imag, at.real, at.imag
