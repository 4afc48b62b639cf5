"""Finds where a dropped item comes to rest."""

from fps.core.collision_layers import Layer
from fps.core.geometry import Vector
from fps.sim.space.body import Body
from fps.sim.world import World

ITEM_RADIUS = 0.25


def item_body(world: World, radius: float = ITEM_RADIUS) -> Body:
    """An item goes only where the player has the headroom to fetch it."""
    _, height, step_height, mask = world.player_body
    return Body(radius, height, step_height, mask)


def resting_point(world: World, at: complex, z: float, radius: float = ITEM_RADIUS) -> Vector:
    """Return the floor under a point, moved if need be to `radius` from any cliff or solid."""
    return world.space.nearest_fit(at, z, item_body(world, radius))


def is_lava(world: World, at: complex, z: float) -> bool:
    return bool(world.space.layers_at(at, z) & Layer.VOLCANIC)
