"""Where a thing that is let fall comes to lie."""

from fps.core.geometry import Vector, lifted
from fps.sim.world import World

ITEM_RADIUS = 0.25


def place(world: World, at: complex, radius: float = ITEM_RADIUS) -> Vector:
    """Return the floor at a point, or near it where it is this far from any cliff or solid."""
    clip, step = world.terrain.clip, world.tuning.player.movement.step_height
    if not clip.fits(at, radius, clip.floor_at(at) + step):
        centre = world.terrain.pursuit.nearest_open(at)
        at, _ = clip.slide(centre, at - centre, radius, clip.floor_at(centre) + step)
    return lifted(at, clip.floor_at(at))
