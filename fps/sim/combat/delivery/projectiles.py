"""The projectile delivery: grenades, rockets, enemies' bolts and mortar shells.

They all fly, bounce and burst alike. The player's are in `state.projectiles`, and are rays against
enemies' hitboxes. What the enemies' do to their victims is in `bolts.py`.
"""

import math

from fps.content.schema.attacks import AttackSpec
from fps.core import exact
from fps.core.geometry import Vector, along, direction_to, unit, xy
from fps.core.units import MAX_PROJECTILES, TICK, ticks
from fps.sim.ai import senses
from fps.sim.combat import damage, sources
from fps.sim.combat.delivery import explosions
from fps.sim.combat.hit_tests import exposure, hit_detection
from fps.sim.combat.hit_tests.projectile_broad_phase import are_near_enemies
from fps.sim.combat.hits import Hit
from fps.sim.state import events
from fps.sim.state.attacks import DamageSource, Projectile
from fps.sim.world import World

_DOWN: Vector = (0, 0, -1)
BACK_OFF = 0.15  # metres back along its path at which it bursts, so that rock does not hide it
_BOUNCE_GAP = 0.05  # metres from a surface at which it goes on after a bounce
# Seconds by which each tick's ray overlaps the last. A ray misses a surface that it only just
# reaches, or starts on, so rays laid end to end would let a projectile through.
_OVERLAP = TICK / 50


def launch(
    world: World,
    source: DamageSource,
    attack: AttackSpec,
    start: Vector,
    ray: Vector,
    amount: float = 0,
) -> Projectile:
    """Past the limit on projectiles, the oldest ends without a burst."""
    state = world.state
    projectile = Projectile(
        source=source,
        pos=start,
        velocity=along((0, 0, 0), ray, attack.projectile_speed),
        damage=amount,
        born_at=state.tick,
        ends_at=state.tick + max(ticks(attack.fuse) - 1, 0),  # it moves on this tick too
    )
    (state.bolts if source.role == "shot" else state.projectiles).append(projectile)
    while len(state.projectiles) + len(state.bolts) > MAX_PROJECTILES:
        lists = filter(None, (state.projectiles, state.bolts))
        del min(lists, key=lambda flying: flying[0].born_at)[0]
    return projectile


def update_friendly(world: World) -> None:
    state = world.state
    if flying := state.projectiles:
        pairs = zip(flying, are_near_enemies(world.enemies, flying), strict=True)
        state.projectiles = [shot for shot, is_near in pairs if _fly_friendly(world, shot, is_near)]


def advance(world: World, shot: Projectile, attack: AttackSpec) -> tuple[Vector, Vector | None]:
    """Return where this tick's flight ends, and the normal of any rock that ends it."""
    if attack.projectile_gravity:
        shot.velocity = along(shot.velocity, _DOWN, attack.projectile_gravity * TICK)
    end = along(shot.pos, shot.velocity, TICK)
    if shot.is_traced:
        return end, None
    start = along(shot.pos, shot.velocity, -_OVERLAP)
    if surface := world.space.trace(start, end):
        return along(start, shot.velocity, (TICK + _OVERLAP) * surface.fraction), surface.normal
    return end, None


def goes_on(
    world: World, shot: Projectile, attack: AttackSpec, end: Vector, normal: Vector | None
) -> bool:
    """Move a projectile that has hit no one, bouncing it if it may. Say whether it flies on."""
    if world.state.tick >= shot.ends_at or (normal and shot.bounced >= attack.bounces):
        return False
    shot.pos = end
    if normal:
        into = exact.total(a * b for a, b in zip(shot.velocity, normal, strict=True))
        reflected = along(shot.velocity, normal, -2 * into)
        shot.velocity = along((0, 0, 0), reflected, world.tuning.rules.combat.bounce)
        shot.pos = along(end, normal, _BOUNCE_GAP)
        shot.bounced += 1
        world.emit(events.Bounced(shot.source.kind, end))
    return True


def _fly_friendly(world: World, shot: Projectile, is_near_enemy: bool) -> bool:
    """Move one of the player's projectiles for a tick, and say whether it is still in flight."""
    attack, start = sources.attack_of(world.tuning, shot.source), shot.pos
    end, normal = advance(world, shot, attack)
    reach = math.dist(start, end)
    enemy = _pierce(world, shot, attack, end) if is_near_enemy and reach else None
    if not enemy and goes_on(world, shot, attack, end, normal):
        return True
    ray = direction_to((0, 0, 0), shot.velocity)
    at = along(start, ray, (enemy.distance if enemy else reach) - BACK_OFF)
    if world.space.is_screened(start, at):  # just after a bounce, it has backed into the floor
        at = start
    direct = None
    if enemy and enemy.armour:
        world.emit(events.Blocked(*world.enemies.identity(enemy.row)[:2], at))
    elif enemy:
        direct = Hit(enemy.row, shot.damage, at, unit(xy(ray)))
    world.emit(events.Explosion(shot.source.kind, at, attack.splash_radius, shot.source.alt))
    if explosions.explode(world, shot.source, attack, at, shot.damage, direct) or shot.pierced:
        world.state.tally.hits += 1
    distances = exact.lengths(world.enemies.at - xy(at))
    senses.alert(world, distances <= world.tuning.rules.pursuit.hearing)
    return False


def _pierce(
    world: World, shot: Projectile, attack: AttackSpec, end: Vector
) -> hit_detection.EnemyHit | None:
    """Hurt the enemies that a projectile passes through, and return the one that stops it."""
    enemies, mask = world.enemies, sources.mask_of(shot.source)
    ray, reach = direction_to(shot.pos, end), math.dist(shot.pos, end)
    while True:
        passed = {enemies.find(enemy_id) for enemy_id in shot.pierced}
        enemy = exposure.first_hit(
            world, shot.pos, ray, reach, mask, passed, through_armour=attack.pierce > 0
        )
        if enemy is None or len(shot.pierced) >= attack.pierce:
            return enemy
        shot.pierced.append(enemies.id.item(enemy.row))
        hit = Hit(enemy.row, shot.damage, along(shot.pos, ray, enemy.distance), unit(xy(ray)))
        damage.deal(world, shot.source, [hit], attack)
