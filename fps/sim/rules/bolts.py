"""Enemies' shots: slow fireballs that fly straight until they meet rock, a drone or the player."""

import math

from fps.core.geometry import Vector, along, plan
from fps.core.layers import Contact, Layer, contacts
from fps.core.units import TICK, ticks
from fps.sim.model.actors import Bolt
from fps.sim.model.events import BoltBurst
from fps.sim.rules import allies, damage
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
    beyond = max(player.z - point[2], point[2] - player.z - body.height, 0)
    return math.hypot(max(abs(plan(point) - player.at) - body.radius, 0), beyond)


def _fly(world: World, bolt: Bolt) -> bool:
    """Move it for a tick, and say whether it is still in flight."""
    shot = world.tuning.enemies[bolt.kind].shot
    assert shot
    bolt.pos = along(bolt.pos, bolt.velocity, TICK)
    met = (
        a for a in allies.flying(world) if math.dist(a.pos, bolt.pos) < shot.radius + allies.RADIUS
    )
    if world.state.tick >= bolt.ends_at:
        pass
    elif gap_to_player(world, bolt.pos) < shot.radius:
        if Contact.DAMAGE in contacts(Layer.PLAYER, Layer.BOLT):
            came_from = along(bolt.pos, bolt.velocity, -1)
            damage.strike_player(world, (bolt.source, bolt.kind, came_from), shot.damage)
    elif (ally := next(met, None)) and Contact.HARM in contacts(Layer.ALLY, Layer.BOLT):
        allies.harm(world, ally, shot.damage)
    else:
        return True
    world.emit(BoltBurst(bolt.pos))
    return False
