"""What a weak point gives besides damage: a hit breaks a wind-up, and a kill bursts the enemy."""

import numpy as np

from fps.core import exact
from fps.core.geometry import true_rows
from fps.core.units import MAX_NUMBER, ticks
from fps.sim.combat import enemy_status
from fps.sim.state.events import CoreBurst, Staggered
from fps.sim.world import World


def take_hit(world: World, row: int, amount: int) -> None:
    """Count damage to the weak point of an enemy that survives it. A boss's power reads its own."""
    enemies = world.enemies
    if boss := world.state.boss_state(enemies.id.item(row)):
        boss.core_damage = min(boss.core_damage + amount, MAX_NUMBER)
    elif world.tuning.rules.weak_points.stagger_time and _is_winding_up(world, row):
        enemies.core_damage[row] = min(enemies.core_damage.item(row) + amount, MAX_NUMBER)
        if enemies.core_damage[row] >= enemies.spec(row).poise:
            _stagger(world, row)


def burst(world: World, row: int) -> None:
    """Stagger the living enemies beside one that has been killed through its weak point."""
    enemies, radius = world.enemies, world.tuning.rules.weak_points.burst_radius
    if not radius:
        return
    centre = enemies.centre(row)
    enemy_id, kind, _ = enemies.identity(row)
    world.emit(CoreBurst(enemy_id, kind, centre, radius))
    gaps = exact.lengths(enemies.at - enemies.at.item(row)) - enemies.radius
    is_near = (gaps <= radius) & (np.fabs(enemies.z - enemies.z.item(row)) <= radius)
    for other in true_rows(is_near & (enemies.health > 0) & ~enemies.is_boss):
        if world.space.is_clear(centre, enemies.centre(other)):
            _stagger(world, other)


def _is_winding_up(world: World, row: int) -> bool:
    """The player's shots come first in a tick, so an attack that is due on this one counts."""
    enemies = world.enemies
    if enemies.strike_from.item(row) >= world.state.tick:
        return True
    flyers = world.state.flyer_states if enemies.flies[row] else ()
    return any(flyer.mode == "aim" and flyer.id == enemies.id.item(row) for flyer in flyers)


def _stagger(world: World, row: int) -> None:
    enemy_status.stun(world, row, ticks(world.tuning.rules.weak_points.stagger_time))
    world.emit(Staggered(*world.enemies.identity(row)))
