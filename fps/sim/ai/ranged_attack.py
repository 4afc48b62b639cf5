"""Enemies that shoot: a wind-up, then a fireball or a fan of them at where the player stands."""

from fps.core import exact
from fps.core.geometry import UP, along, between, swung
from fps.core.units import MAX_NUMBER, ticks
from fps.sim.ai import senses
from fps.sim.combat import enemy_projectiles, hit_detection
from fps.sim.state.events import Fired, WindUp
from fps.sim.world import World

_LOOK_TICKS = 6
_CHEST = -0.35  # metres from the eye


def hold_fire(world: World, row: int, seconds: float | None = None) -> None:
    """Cancel a wind-up, and begin none for a time, or until told."""
    enemies, tick = world.enemies, world.state.tick
    enemies.ready_at[row] = MAX_NUMBER if seconds is None else tick + ticks(seconds)
    if enemies.strike_from[row] >= tick or enemies.strike_until[row] >= tick:
        enemies.strike_from[row] = enemies.strike_until[row] = 0


def update(world: World) -> None:
    enemies, tick = world.enemies, world.state.tick
    if not enemies.gunners:
        return
    # A blow sets both moments of a strike, and a shot only the first.
    for row in enemies.gunners:
        if enemies.strike_from.item(row) == tick > enemies.strike_until.item(row):
            _fire(world, row)
    if not tick % _LOOK_TICKS:
        ready = enemies.shoots & enemies.alert & (enemies.ready_at <= tick)
        for row in ready.nonzero()[0].tolist():
            _wind_up(world, row)


def _phase(world: World, row: int) -> int:
    duel = world.state.duel(int(world.enemies.id[row]))
    return duel.phase if duel else 0


def _wind_up(world: World, row: int) -> None:
    enemies, tick = world.enemies, world.state.tick
    spec = enemies.spec(row)
    assert spec.shot
    distance = exact.length(enemies.at[row] - world.player.at)
    if not 2 * enemies.reach[row] < distance <= spec.shot.range or not senses.sees_player(
        world, row
    ):
        return
    share = world.tuning.rules.flyers.irregularity
    interval = spec.shot.interval * world.state.streams.ai.uniform(1 - share, 1 + share)
    interval /= 1 + (spec.boss.haste * _phase(world, row) if spec.boss else 0)
    enemies.strike_from[row] = tick + max(ticks(spec.windup), 1)
    enemies.ready_at[row] = max(tick + ticks(interval), enemies.strike_from[row] + 1)
    world.emit(WindUp(*enemies.identity(row)))


def _fire(world: World, row: int) -> None:
    """Every other phase of a boss adds a shot to each side of its fan."""
    spec = world.enemies.spec(row)
    assert spec.shot
    start = hit_detection.centre(world.enemies, row, spec.weak_point)
    ray = between(start, along(world.eye, UP, _CHEST))
    count = spec.shot.count + 2 * (_phase(world, row) // 2)
    for index in range(count):
        enemy_projectiles.launch(
            world, row, start, swung(ray, (index - (count - 1) / 2) * spec.shot.fan)
        )
    world.emit(Fired(*world.enemies.identity(row)))
