"""Tests a point or a sphere against the player and the drones."""

import math

from fps.core.collision_layers import Layer
from fps.core.geometry import Vector
from fps.sim.entities import allies
from fps.sim.state.entities import Ally
from fps.sim.state.game_state import Player
from fps.sim.world import World

# Plain integers, since an operation on an IntFlag takes a microsecond.
_PLAYER, _ALLY = int(Layer.PLAYER), int(Layer.ALLY)
_MARGIN = 1e-6  # metres


def distance_to_player(world: World, player: Player, point: Vector) -> float:
    """Return the distance from a point to the player's cylinder: 0 inside it."""
    body = world.tuning.player.body
    x, y, z = point
    vertical = player.z - z if z < player.z else z - player.z - body.height
    horizontal = math.hypot(x - player.x, y - player.y) - body.radius
    return math.hypot(horizontal if horizontal > 0 else 0, vertical if vertical > 0 else 0)


def touches_player(world: World, player: Player, centre: Vector, radius: float) -> bool:
    """Say whether a sphere reaches the player, and not through a floor or a door."""
    if distance_to_player(world, player, centre) >= radius:
        return False
    middle = player.x, player.y, player.z + world.tuning.player.body.height / 2
    return not world.space.is_screened(centre, middle)


def first_friendly(world: World, centre: Vector, radius: float, mask: int) -> Player | Ally | None:
    """Return the player or else a drone that a sphere touches, if its layer is in the mask."""
    player, reach = world.player, radius + world.player_body.radius + _MARGIN
    is_near = -reach < centre[0] - player.x < reach and -reach < centre[1] - player.y < reach
    if is_near and mask & _PLAYER and touches_player(world, player, centre, radius):
        return player
    if mask & _ALLY:
        for ally in world.state.allies:
            is_touching = ally.health and math.dist(ally.pos, centre) < radius + allies.RADIUS
            if is_touching and not world.space.is_screened(centre, ally.pos):
                return ally
    return None
