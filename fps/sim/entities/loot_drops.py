"""What a flyer or a boss lets fall: it glides to the player's ground, where it can be caught."""

import math

from fps.content.schema.tuning import PICKUP_KINDS
from fps.core.geometry import Vector, toward
from fps.core.layers import Layer
from fps.core.units import MAX_PICKUPS, ticks
from fps.sim.entities import item_placement
from fps.sim.state.events import Drop
from fps.sim.state.game_state import Pickup
from fps.sim.world import World

_TRIES = 12


def drop(world: World, kind: str, pos: Vector) -> None:
    state = world.state
    if len(state.pickups) < MAX_PICKUPS:
        lands_at = state.tick + ticks(world.tuning.rules.power_ups.fall_time)
        state.pickups.append(Pickup(kind=kind, pos=pos, landing=_landing(world), lands_at=lands_at))
        world.emit(Drop(kind, 1, pos))


def ticks_left(world: World, pickup: Pickup) -> float:
    """Return how long a thing will be there. Only a power-up that fell ever goes."""
    if not pickup.lands_at or pickup.kind not in PICKUP_KINDS:
        return math.inf
    return pickup.lands_at + ticks(world.tuning.rules.power_ups.lying_time) - world.state.tick


def update(world: World) -> None:
    state = world.state
    for pickup in [pickup for pickup in state.pickups if pickup.lands_at]:
        if pickup.landing:
            left = pickup.lands_at - state.tick
            gap = math.dist(pickup.pos, pickup.landing)
            if left > 0:  # quickly at first, so that it hangs within reach at the end
                pickup.pos = toward(pickup.pos, pickup.landing, gap * 1.7 / (left + 1.7))
            else:
                pickup.pos, pickup.landing = pickup.landing, None
        elif pickup.kind in PICKUP_KINDS and ticks_left(world, pickup) <= 0:
            state.pickups = [other for other in state.pickups if other is not pickup]


def _landing(world: World) -> Vector:
    """Return cool floor near the player, to which they can walk in a straight line."""
    player, clip, loot = world.player, world.terrain.clip, world.state.streams.loot
    reach, step = (
        world.tuning.rules.power_ups.landing_range,
        world.tuning.player.movement.step_height,
    )
    ground = clip.floor_at(player.at)
    for _ in range(_TRIES):
        throw = loot.direction() * reach * loot.uniform(0.4, 1)
        spot, _ = clip.slide(player.at, throw, world.tuning.player.body.radius, player.z + step)
        if (
            math.fabs(clip.floor_at(spot) - ground) <= step
            and not clip.layers_at(spot) & Layer.VOLCANIC
        ):
            return item_placement.place(world, spot)
    return item_placement.place(world, player.at)
