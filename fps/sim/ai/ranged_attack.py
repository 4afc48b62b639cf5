"""Enemies' ranged attacks: a wind-up, then a bolt or a fan of bolts at where the player stands."""

from fps.core import exact
from fps.core.geometry import UP, along, direction_to, rotated_about_z, true_rows
from fps.core.units import ticks
from fps.sim.ai import senses
from fps.sim.combat import enemy_projectiles, hit_detection
from fps.sim.state.base import NEVER
from fps.sim.state.events import Fired, WindUp
from fps.sim.world import World

_THINK_TICKS = 6
_CHEST = 0.35  # metres below the eye


def hold_fire(world: World, row: int, seconds: float | None = None) -> None:
    """Cancel any wind-up, and start none for some seconds or, given None, until the next call."""
    enemies, tick = world.enemies, world.state.tick
    enemies.ready_at[row] = NEVER if seconds is None else tick + ticks(seconds)
    if enemies.strike_from[row] >= tick or enemies.strike_until[row] >= tick:
        enemies.strike_from[row] = enemies.strike_until[row] = 0


def update(world: World) -> None:
    enemies, tick = world.enemies, world.state.tick
    if not enemies.shooters:
        return
    for row in enemies.shooters:
        # A melee wind-up also sets `strike_until`, and a ranged one does not.
        if enemies.strike_from.item(row) == tick > enemies.strike_until.item(row):
            _fire(world, row)
    if not tick % _THINK_TICKS:
        for row in true_rows(enemies.shoots & enemies.alert & (enemies.ready_at <= tick)):
            _start_wind_up(world, row)


def _boss_phase(world: World, row: int) -> int:
    boss = world.state.boss_state(world.enemies.id.item(row))
    return boss.phase if boss else 0


def _start_wind_up(world: World, row: int) -> None:
    """Within twice its melee reach an enemy does not shoot."""
    enemies, tick = world.enemies, world.state.tick
    spec = enemies.spec(row)
    assert spec.shot
    distance = exact.length(enemies.at.item(row) - world.player.at)
    is_in_range = 2 * enemies.reach.item(row) < distance <= spec.shot.range
    if not (is_in_range and senses.sees_player(world, row)):
        return
    jitter = world.tuning.rules.flyers.irregularity
    interval = spec.shot.interval * world.state.streams.ai.uniform(1 - jitter, 1 + jitter)
    if spec.boss:
        interval /= 1 + spec.boss.haste * _boss_phase(world, row)
    enemies.strike_from[row] = tick + max(ticks(spec.windup), 1)
    enemies.ready_at[row] = max(tick + ticks(interval), enemies.strike_from[row] + 1)
    world.emit(WindUp(*enemies.identity(row)))


def _fire(world: World, row: int) -> None:
    """Every second phase of a boss adds a bolt to each side of its fan."""
    spec = world.enemies.spec(row)
    assert spec.shot
    start = hit_detection.hitbox_centre(world.enemies, row, spec.weak_point)
    ray = direction_to(start, along(world.eye, UP, -_CHEST))
    count = spec.shot.count + 2 * (_boss_phase(world, row) // 2)
    for index in range(count):
        degrees = (index - (count - 1) / 2) * spec.shot.fan
        enemy_projectiles.launch(world, row, start, rotated_about_z(ray, degrees))
    world.emit(Fired(*world.enemies.identity(row)))
