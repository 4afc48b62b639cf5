"""Masonry that a boss's charge breaks. It falls on the boss, and is gone for the next charge."""

from fps.content.schema.machinery import Collapse
from fps.core import exact
from fps.sim.entities.machinery import movers, signals
from fps.sim.space.areas import offset_from_area
from fps.sim.state.events import Harm
from fps.sim.world import World

_REACH = 1.0  # metres from where a charge is stopped to the side of what it breaks


def ram_into(world: World, row: int, at: complex) -> bool:
    """Bring down each breakable collapse that stands at a point. Say whether there was one."""
    enemies, has_broken = world.enemies, False
    height = enemies.centre(row)[2]
    for site in world.terrain.movers:
        if not (isinstance(site.spec, Collapse) and site.spec.breakable):
            continue
        is_near = exact.length(offset_from_area(at, site.spec.area)) <= _REACH
        is_struck = is_near and site.base <= height <= site.start
        if is_struck and not signals.is_fired(world, site.entity):
            movers.fire(world, site.entity)
            has_broken = True
    if has_broken:
        _crush(world, row)
    return has_broken


def _crush(world: World, row: int) -> None:
    """It leaves the last point of health, so that the player makes the kill."""
    enemies = world.enemies
    full = round(enemies.spec(row).health * world.tuning.rules.bosses.masonry_damage)
    if amount := min(full, enemies.health.item(row) - 1):
        enemy_id, kind, _ = enemies.identity(row)
        enemies.health[row] -= amount
        enemies.hurt_at[row] = world.state.tick
        world.emit(Harm(enemy_id, kind, amount, "masonry", enemies.centre(row)))
