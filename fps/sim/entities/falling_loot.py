"""Loot from a flyer or a boss. It glides to the ground near the player, who can catch it."""

import math

from fps.content.schema.tuning import PICKUP_KINDS
from fps.core.geometry import Vector, heading, move_toward
from fps.core.units import MAX_PICKUPS, ticks
from fps.sim.derived import by_pickups, derived
from fps.sim.entities import item_placement
from fps.sim.state.events import Drop
from fps.sim.state.game_state import Pickup, Player
from fps.sim.world import World

_LANDING_TRIES = 12
_NEAREST_LANDING = 0.4  # as a share of `landing_range`
_OUTSIDE_RANGES = 0.5, 1, 1.5  # multiples of `landing_range` at which the open sky is looked for
_OUTSIDE_YAWS = range(0, 360, 15)
_GAP = 0.1  # metres that it keeps from what is in its way
_EASE_OUT = 1.7  # above 1, loot falls quickly at first and then hangs within reach


def drop(world: World, kind: str, pos: Vector) -> None:
    state = world.state
    if len(state.pickups) < MAX_PICKUPS:
        landing = _landing_point(world, world.player)
        if kind in world.tuning.rules.power_ups.weights and _is_under_cover(world, landing):
            landing = _point_outside(world, world.player) or landing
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
    for pickup in _falling_or_expiring(world):
        if pickup.landing:
            _glide(world, pickup, pickup.landing, pickup.lands_at - state.tick)
        elif ticks_left(world, pickup) <= 0:
            state.pickups = [other for other in state.pickups if other is not pickup]


@derived(by_pickups)
def _falling_or_expiring(world: World) -> list[Pickup]:
    return [
        pickup
        for pickup in world.state.pickups
        if pickup.lands_at and (pickup.landing or pickup.kind in PICKUP_KINDS)
    ]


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
    stream, reach = world.state.streams.loot, world.tuning.rules.power_ups.landing_range
    for _ in range(_LANDING_TRIES):
        offset = stream.direction() * reach * stream.uniform(_NEAREST_LANDING, 1)
        if point := _walk(world, player, offset):
            return point
    return item_placement.resting_point(world, player.at, player.z)


def _is_under_cover(world: World, pos: Vector) -> bool:
    """A roof is cover from a squadron, so a power-up is not to be had without leaving it."""
    return bool(world.mode.flyers.attack_band) and math.isfinite(world.space.ceiling_above(*pos))


def _point_outside(world: World, player: Player) -> Vector | None:
    reach = world.tuning.rules.power_ups.landing_range
    offsets = (heading(yaw) * reach * times for times in _OUTSIDE_RANGES for yaw in _OUTSIDE_YAWS)
    points = (_walk(world, player, offset) for offset in offsets)
    return next((point for point in points if point and not _is_under_cover(world, point)), None)


def _walk(world: World, player: Player, offset: complex) -> Vector | None:
    """Return where a straight walk would end, unless that is on lava or at another height."""
    space, step = world.space, world.player_body.step_height
    floor = space.floor_below(*player.pos)
    at, _ = space.slide(player.at, player.z, offset, world.player_body)
    is_level = math.fabs(space.floor_below(at.real, at.imag, player.z + step) - floor) <= step
    if not is_level or item_placement.is_lava(world, at, floor + step):
        return None
    return item_placement.resting_point(world, at, floor + step)
