"""Enemies' ranged attacks: a wind-up, then bolts at the player, or a shell lobbed at their feet."""

import math

from fps.content.schema.enemies import RangedAttackTuning
from fps.core.geometry import (
    UP,
    Vector,
    along,
    direction_to,
    rotated_about_z,
    true_rows,
    with_z,
    xy,
)
from fps.core.units import TICK, ticks
from fps.sim.ai import senses
from fps.sim.combat import shots, sources
from fps.sim.combat.delivery import ballistics, projectiles
from fps.sim.combat.hit_tests import exposure, hit_detection
from fps.sim.state.attacks import Projectile
from fps.sim.state.base import NEVER
from fps.sim.state.events import Fired, ShellWarning, WindUp
from fps.sim.world import World

_THINK_TICKS = 6
_CHEST = 0.35  # metres below the eye
_OVERSHOOT = 1.5  # a bolt flies this many times its shooter's range


def hold_fire(world: World, row: int, seconds: float | None = None) -> None:
    """Cancel any wind-up, and start none for some seconds or, given None, until the next call."""
    enemies, tick = world.enemies, world.state.tick
    enemies.ready_at[row] = NEVER if seconds is None else tick + ticks(seconds)
    enemies.cancel_attack(row, tick)


def update(world: World) -> None:
    enemies, tick = world.enemies, world.state.tick
    if not enemies.shooters:
        return
    for row in true_rows(enemies.strike_from == tick):
        # A melee wind-up also sets `strike_until`, and a ranged one does not.
        if enemies.shoots[row] and enemies.strike_until.item(row) < tick:
            _fire(world, row)
    if not tick % _THINK_TICKS:
        distance = world.enemy_offsets().distance
        # Within twice its melee reach an enemy does not shoot.
        is_in_range = (distance > 2 * enemies.reach) & (distance <= enemies.shot_range)
        is_ready = enemies.alert & (enemies.ready_at <= tick) & (enemies.stun_until < tick)
        for row in true_rows(is_in_range & is_ready):
            if has_line(world, row):
                _start_wind_up(world, row)


def has_line(world: World, row: int) -> bool:
    """Say whether an enemy sees the player or, if it lobs, can land a shell beside them."""
    shot = world.enemies.spec(row).shot
    if not (shot and shot.projectile_gravity):
        return senses.sees_player(world, row)
    start, target = _muzzle(world, row), _ground_under_player(world)
    return ballistics.aim(world, start, target, shot.speed, shot.projectile_gravity).is_on_target


def _boss_phase(world: World, row: int) -> int:
    boss = world.state.boss_state(world.enemies.id.item(row))
    return boss.phase if boss else 0


def _start_wind_up(world: World, row: int) -> None:
    enemies, tick = world.enemies, world.state.tick
    spec = enemies.spec(row)
    assert spec.shot
    jitter = world.tuning.rules.flyers.irregularity
    interval = spec.shot.interval * world.state.streams.ai.uniform(1 - jitter, 1 + jitter)
    if spec.boss:
        interval /= 1 + spec.boss.haste * _boss_phase(world, row)
    first_shot = enemies.strike_from[row] = tick + max(ticks(spec.windup), 1)
    burst_ticks = (spec.shot.burst - 1) * _burst_gap(spec.shot)
    enemies.ready_at[row] = max(tick + ticks(interval), first_shot + 1) + burst_ticks
    enemies.burst_left[row] = spec.shot.burst - 1
    enemies.core_damage[row] = 0
    world.emit(WindUp(*enemies.identity(row)))


def _burst_gap(shot: RangedAttackTuning) -> int:
    return max(ticks(shot.burst_interval), 1)


def _muzzle(world: World, row: int) -> Vector:
    spec = world.enemies.spec(row)
    at = spec.shot.muzzle if spec.shot and spec.shot.muzzle else spec.weak_point.at
    return exposure.firing_point(world, row, hit_detection.body_point(world.enemies, row, at))


def _ground_under_player(world: World) -> Vector:
    return with_z(world.player.at, world.floor_under(world.player))


def _fire(world: World, row: int) -> None:
    """Every second phase of a boss adds a bolt to each side of its fan."""
    enemies, shot = world.enemies, world.enemies.spec(row).shot
    assert shot
    start, source = _muzzle(world, row), sources.from_enemy(enemies, row, "shot")
    is_lob = shot.projectile_gravity > 0
    target = _ground_under_player(world) if is_lob else along(world.eye, UP, -_CHEST)
    aim, count = direction_to(start, target), shot.count + 2 * (_boss_phase(world, row) // 2)
    rays = [rotated_about_z(aim, (index - (count - 1) / 2) * shot.fan) for index in range(count)]
    if shot.spread or shot.pellets > 1:
        rays = shots.scatter(world.state.streams.ai, rays, shot.pellets, shot.spread)
    for ray in rays:
        bolt = projectiles.launch(world, source, shot.attack, start, ray)
        if is_lob:
            spot = xy(along(start, ray, math.dist(start, target)))
            _lob(world, bolt, shot, with_z(spot, target[2]))
        else:
            _limit_range(world, bolt, shot, ray)
    if enemies.burst_left.item(row):
        enemies.burst_left[row] -= 1
        enemies.strike_from[row] = world.state.tick + _burst_gap(shot)
    world.emit(Fired(*enemies.identity(row)))


def _lob(world: World, shell: Projectile, shot: RangedAttackTuning, target: Vector) -> None:
    landing = ballistics.aim(world, shell.pos, target, shot.speed, shot.projectile_gravity)
    shell.velocity, shell.mark, flight = landing.lob.velocity, landing.point, landing.after
    shell.lands_at = world.state.tick + max(flight - 1, 0)
    radius = max(shot.splash_radius, shot.radius)
    world.emit(ShellWarning(shell.source.kind, shell.mark, radius, flight * TICK))


def _limit_range(world: World, bolt: Projectile, shot: RangedAttackTuning, ray: Vector) -> None:
    """On open ground, a bolt that cannot bounce is traced once, here, and not on each tick."""
    reach = shot.range * _OVERSHOOT
    bolt.is_traced = not (shot.bounces or world.space.has_architecture)
    if bolt.is_traced and (surface := world.space.trace(bolt.pos, along(bolt.pos, ray, reach))):
        reach *= surface.fraction
    bolt.ends_at = min(bolt.ends_at, world.state.tick + ticks(reach / shot.speed))
