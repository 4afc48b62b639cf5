"""Launches, hurts and removes the player's drones. Their behaviour is in ai/ally.py."""

import math

from fps.content.schema.abilities import DroneTuning
from fps.core.geometry import Vector, along, with_z
from fps.core.units import ticks
from fps.sim.state.entities import Ally
from fps.sim.state.events import AllyLaunched, AllyLost
from fps.sim.state.game_state import Player
from fps.sim.world import World

RADIUS = 0.4
_LAUNCH_HEIGHT = 0.6  # metres above the player's eye
_WIDEST_PROP = 10.0  # metres. A point with this much room to one side is inside no prop
_SIDES = [with_z(side, 0) for side in (1 + 0j, 1j, -1 + 0j, -1j)]


def spec(world: World, kind: str) -> DroneTuning:
    drone = world.tuning.items[kind].ally
    assert drone
    return drone


def active(world: World) -> list[Ally]:
    """Return the drones in the air, which leaves out a wing drone that is waiting to return."""
    return [ally for ally in world.state.allies if ally.health]


def launch_refusal(world: World, kind: str) -> str | None:
    allies = world.state.allies
    if not world.playing:
        return "level_ended"
    if _is_wing(world, kind) and any(_is_wing(world, ally.kind) for ally in allies):
        return "wing_flying"
    return "allies_full" if len(allies) >= world.tuning.rules.allies.most else None


def launch(world: World, player: Player, kind: str) -> None:
    drone, state = spec(world, kind), world.state
    ally = Ally(
        kind=kind,
        pos=_launch_point(world, player),
        health=drone.health,
        yaw=player.yaw,
        ends_at=state.tick + ticks(drone.lifetime) if drone.lifetime else 0,
    )
    state.allies.append(ally)
    world.emit(AllyLaunched(kind))


def respawn(world: World, player: Player, ally: Ally) -> None:
    ally.health = spec(world, ally.kind).health
    ally.pos = _launch_point(world, player)
    ally.steered_until = 0
    world.emit(AllyLaunched(ally.kind))


def hurt(world: World, ally: Ally, amount: float) -> None:
    ally.health = max(ally.health - round(amount), 0)
    if not ally.health:
        remove(world, ally, destroyed=True)


def remove(world: World, ally: Ally, destroyed: bool) -> None:
    """A destroyed wing drone respawns, so that the person who steers it is soon back in play."""
    state = world.state
    world.emit(AllyLost(ally.kind, ally.pos, destroyed))
    ally.health = 0
    if destroyed and _is_wing(world, ally.kind):
        ally.ready_at = state.tick + ticks(world.tuning.rules.allies.wing_return)
    else:
        state.allies = [other for other in state.allies if other is not ally]


def hover_point(world: World, player: Player, at: complex, above_eye: float) -> Vector:
    """Return a point at a height above the player's eye, or as near that as a roof allows."""
    eye = world.eye_of(player)[2]
    return with_z(at, max(min(eye + above_eye, world.space.roof_over(at, eye) - RADIUS), eye))


def point_over(world: World, player: Player, above_eye: float) -> Vector:
    """Return where a drone can appear over the player, who may be under the boughs of a tree."""
    space, eye = world.space, world.eye_of(player)
    point = hover_point(world, player, player.at, above_eye)
    if any(space.is_clear(point, along(point, side, _WIDEST_PROP)) for side in _SIDES):
        return point
    if space.roof_over(player.at, eye[2]) == math.inf:
        return space.lift_to_open_sky(point)
    return point if point == eye or space.is_clear(eye, point) else eye


def _is_wing(world: World, kind: str) -> bool:
    return spec(world, kind).role == "wing"


def _launch_point(world: World, player: Player) -> Vector:
    return point_over(world, player, _LAUNCH_HEIGHT)
