"""Enemies' bolts: slow fireballs that fly straight until they hit rock, a drone or the player."""

from fps.core.collision_layers import Layer, hurt_mask
from fps.core.geometry import Vector, along
from fps.core.units import TICK, ticks
from fps.sim.combat import overlap, player_damage
from fps.sim.entities import allies
from fps.sim.state.entities import Ally, Bolt
from fps.sim.state.events import BoltBurst
from fps.sim.world import World

_OVERSHOOT = 1.5  # a bolt flies this many times its shooter's range


def launch(world: World, row: int, start: Vector, ray: Vector) -> None:
    enemy_id, kind, _ = world.enemies.identity(row)
    shot, tick = world.enemies.spec(row).shot, world.state.tick
    assert shot
    reach = shot.range * _OVERSHOOT
    if surface := world.space.trace(start, along(start, ray, reach)):
        reach *= surface.fraction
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
        mask = hurt_mask(Layer.BOLT)
        world.state.bolts = [bolt for bolt in world.state.bolts if _fly(world, bolt, mask)]


def _fly(world: World, bolt: Bolt, mask: int) -> bool:
    """Move a bolt for one tick, and say whether it is still in flight."""
    shot = world.tuning.enemies[bolt.kind].shot
    assert shot
    bolt.pos = along(bolt.pos, bolt.velocity, TICK)
    if world.state.tick < bolt.ends_at:
        victim = overlap.first_friendly(world, bolt.pos, shot.radius, mask)
        if victim is None:
            return True
        if isinstance(victim, Ally):
            allies.hurt(world, victim, shot.damage)
        else:
            came_from = along(bolt.pos, bolt.velocity, -1)
            attacker = bolt.source, bolt.kind, came_from
            player_damage.hit_by_enemy(world, victim, attacker, shot.damage)
    world.emit(BoltBurst(bolt.pos))
    return False
