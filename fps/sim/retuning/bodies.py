"""Adapts the player and the enemies to today's sizes, speeds, health and abilities."""

import numpy as np

from fps.core import exact
from fps.core.geometry import true_rows
from fps.sim.entities import entity_factory
from fps.sim.player import movement
from fps.sim.space.floors import SOLID_HEIGHT
from fps.sim.state.base import NEVER
from fps.sim.state.enemies import Enemies
from fps.sim.world import World


def retune_bodies(world: World) -> None:
    """Under an unchanged tuning, this changes nothing."""
    _move_out_of_solids(world)
    _drop_lost_abilities(world)
    _update_health_and_speed(world.enemies)


def _move_out_of_solids(world: World) -> None:
    enemies, player, space = world.enemies, world.player, world.space
    fits = space.fits(player.at, player.z, world.body_in_air(player))
    if not (fits or player.noclip):
        movement.teleport(world, player, player.at, player.z)
    floors = space.standing_heights(enemies.at, enemies.z, world.footings())
    is_thrown = np.isin(enemies.id, [throw.enemy or 0 for throw in world.state.machinery.throws])
    for row in true_rows((floors >= SOLID_HEIGHT) & ~enemies.flies & ~is_thrown):
        entity_factory.move_to_free_point(world, row)


def _drop_lost_abilities(world: World) -> None:
    """An enemy that is no longer a flyer or a boss has no state machine to release it."""
    enemies = world.enemies
    enemies.scripted = enemies.flies | (enemies.scripted & enemies.is_boss)
    enemies.vertical_speed[~enemies.flies] = 0
    enemies.ready_at[(enemies.ready_at == NEVER) & ~enemies.flies & ~enemies.is_boss] = 0
    for boss, _, spec in world.active_bosses():
        boss.phase = min(boss.phase, len(spec.phases))


def _update_health_and_speed(enemies: Enemies) -> None:
    """An unhurt enemy gets the new full health, and a roamer the new speed."""
    full = np.array([spec.health for spec in enemies.specs], np.int64)[enemies.kind]
    enemies.health = np.where(enemies.hurt_at > 0, np.minimum(enemies.health, full), full)
    speed = exact.lengths(enemies.wish_velocity)
    roaming = ~enemies.alert & ~enemies.scripted & (speed > 0)
    stale = roaming & ~np.isclose(speed, enemies.speed)
    velocity = (enemies.facing * enemies.speed)[stale]
    enemies.velocity[stale] = enemies.wish_velocity[stale] = velocity
