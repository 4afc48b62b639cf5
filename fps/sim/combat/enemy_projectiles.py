"""Enemies' shots: slow fireballs that fly straight until they meet rock, a drone or the player."""

import math

from fps.core import exact
from fps.core.geometry import Vector, along
from fps.core.layers import Contact, Layer, contacts
from fps.core.units import TICK, ticks
from fps.sim.combat import damage
from fps.sim.entities import allies
from fps.sim.state.actors import Ally, Bolt
from fps.sim.state.events import BoltBurst
from fps.sim.world import World

_OVERSHOOT = 1.5  # a shot flies on for this many times its shooter's range


def launch(world: World, row: int, start: Vector, ray: Vector) -> None:
    enemy_id, kind, _ = world.enemies.identity(row)
    shot, tick = world.enemies.spec(row).shot, world.state.tick
    assert shot
    reach = shot.range * _OVERSHOOT
    if surface := world.terrain.surfaces.trace(start, along(start, ray, reach)):
        reach *= surface[0]
    bolt = Bolt(
        source=enemy_id,
        kind=kind,
        pos=start,
        velocity=along((0, 0, 0), ray, shot.speed),
        born_at=tick,
        ends_at=tick + ticks(reach / shot.speed),
    )
    world.state.bolts.append(bolt)


def update(world: World) -> None:
    if world.state.bolts:
        world.state.bolts = [bolt for bolt in world.state.bolts if _fly(world, bolt)]


def gap_to_player(world: World, point: Vector) -> float:
    """Return the distance from a point to the player's body."""
    player, body = world.player, world.tuning.player.body
    x, y, z = point
    beyond = player.z - z if z < player.z else z - player.z - body.height
    aside = exact.length(complex(x - player.x, y - player.y)) - body.radius
    return math.hypot(aside if aside > 0 else 0, beyond if beyond > 0 else 0)


def _ally_at(world: World, point: Vector, radius: float) -> Ally | None:
    for ally in world.state.allies:
        if ally.health and math.dist(ally.pos, point) < radius + allies.RADIUS:
            return ally
    return None


def _fly(world: World, bolt: Bolt) -> bool:
    """Move it for a tick, and say whether it is still in flight."""
    shot = world.tuning.enemies[bolt.kind].shot
    assert shot
    bolt.pos = along(bolt.pos, bolt.velocity, TICK)
    if world.state.tick >= bolt.ends_at:
        pass
    elif gap_to_player(world, bolt.pos) < shot.radius:
        if Contact.DAMAGE in contacts(Layer.PLAYER, Layer.BOLT):
            came_from = along(bolt.pos, bolt.velocity, -1)
            damage.strike_player(world, (bolt.source, bolt.kind, came_from), shot.damage)
    elif (ally := _ally_at(world, bolt.pos, shot.radius)) and Contact.HARM in contacts(
        Layer.ALLY, Layer.BOLT
    ):
        allies.harm(world, ally, shot.damage)
    else:
        return True
    world.emit(BoltBurst(bolt.pos))
    return False
