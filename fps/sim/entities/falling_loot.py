"""Loot from a flyer or a boss. It glides to the ground near the player, who can catch it."""

import math

from fps.content.schema.tuning import PICKUP_KINDS
from fps.core.geometry import Vector, move_toward
from fps.core.units import MAX_PICKUPS, ticks
from fps.sim.entities import item_placement
from fps.sim.state.events import Drop
from fps.sim.state.game_state import Pickup, Player
from fps.sim.world import World

_LANDING_TRIES = 12
_NEAREST_LANDING = 0.4  # as a share of `landing_range`
_GAP = 0.1  # metres that it keeps from what is in its way
_EASE_OUT = 1.7  # above 1, loot falls quickly at first and then hangs within reach


def drop(world: World, kind: str, pos: Vector) -> None:
    state = world.state
    if len(state.pickups) < MAX_PICKUPS:
        landing = _landing_point(world, world.player)
        lands_at = state.tick + ticks(world.tuning.rules.power_ups.fall_time)
        state.pickups.append(Pickup(kind=kind, pos=pos, landing=landing, lands_at=lands_at))
        world.emit(Drop(kind, 1, pos))


def ticks_left(world: World, pickup: Pickup) -> float:
    """Return how long a pickup will last. Only a power-up that fell from the air expires."""
    if not pickup.lands_at or pickup.kind not in PICKUP_KINDS:
        return math.inf
    return pickup.lands_at + ticks(world.tuning.rules.power_ups.lying_time) - world.state.tick


def update(world: World) -> None:
    state = world.state
    for pickup in state.pickups:  # a removal makes a new list, so this one is safe to walk
        if not pickup.lands_at:
            continue
        if pickup.landing:
            _glide(world, pickup, pickup.landing, pickup.lands_at - state.tick)
        elif ticks_left(world, pickup) <= 0:
            state.pickups = [other for other in state.pickups if other is not pickup]


def _glide(world: World, pickup: Pickup, landing: Vector, ticks_to_land: int) -> None:
    """What meets a slab or a door on its way lands at once."""
    if ticks_to_land > 0:
        step = math.dist(pickup.pos, landing) * _EASE_OUT / (ticks_to_land + _EASE_OUT)
        space = world.space
        if not space.has_architecture or space.is_clear(
            pickup.pos, move_toward(pickup.pos, landing, step + _GAP)
        ):
            pickup.pos = move_toward(pickup.pos, landing, step)
            return
    pickup.pos, pickup.landing = landing, None


def _landing_point(world: World, player: Player) -> Vector:
    """Return a point off the lava that the player can walk to in a straight line."""
    space, stream = world.space, world.state.streams.loot
    reach = world.tuning.rules.power_ups.landing_range
    step = world.player_body.step_height
    floor = space.floor_below(*player.pos)
    for _ in range(_LANDING_TRIES):
        offset = stream.direction() * reach * stream.uniform(_NEAREST_LANDING, 1)
        at, _ = space.slide(player.at, player.z, offset, world.player_body)
        is_level = math.fabs(space.floor_below(at.real, at.imag, player.z + step) - floor) <= step
        if is_level and not item_placement.is_lava(world, at, floor + step):
            return item_placement.resting_point(world, at, floor + step)
    return item_placement.resting_point(world, player.at, player.z)
