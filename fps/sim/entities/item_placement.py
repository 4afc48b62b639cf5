"""Finds where a dropped item comes to rest."""

from fps.core.collision_layers import Layer
from fps.core.geometry import Vector, with_z
from fps.sim.world import World

ITEM_RADIUS = 0.25


def resting_point(world: World, at: complex, radius: float = ITEM_RADIUS) -> Vector:
    """Return the floor at a point, moved if need be to `radius` from any cliff or solid."""
    at = world.space.nearest_fit(at, radius, world.tuning.player.movement.step_height)
    return with_z(at, world.space.ground_at(at))


def is_lava(world: World, at: complex) -> bool:
    return bool(world.space.layers_at(at) & Layer.VOLCANIC)
