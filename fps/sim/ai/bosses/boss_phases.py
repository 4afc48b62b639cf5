"""A boss's phases, which begin as its health falls, and the summons and gifts that they bring."""

from fps.content.schema.abilities import BossTuning
from fps.core import exact
from fps.core.geometry import UP, Vector, along
from fps.sim.entities import entity_factory, falling_loot, loot_drops
from fps.sim.state.events import BossPhase
from fps.sim.world import World

_SUMMON_GAP = 2.0  # metres from a boss's side at which its summons appear


def update(world: World) -> None:
    if not world.state.boss_states:
        return
    enemies = world.enemies
    for boss, row, spec in world.active_bosses():
        was_just_stunned = boss.mode == "stunned" and boss.since == world.state.tick - 1
        if was_just_stunned and spec.gifts:
            _drop_gift(world, row, spec.gifts[0])
        health, full_health = enemies.health.item(row), enemies.spec(row).health
        reached = exact.total(health <= share * full_health for share in spec.phases)
        while boss.phase < reached:
            boss.phase += 1
            world.emit(BossPhase(*enemies.identity(row), boss.phase + 1))
            _start_phase(world, row, spec)


def _start_phase(world: World, row: int, spec: BossTuning) -> None:
    enemies, stream = world.enemies, world.state.streams.spawns
    for kind in spec.gifts:
        _drop_gift(world, row, kind)
    at, distance = enemies.at.item(row), enemies.spec(row).radius + _SUMMON_GAP
    for kind, count in spec.summons.items():
        ring = (at + stream.direction() * distance for _ in range(count))
        entity_factory.summon(
            world, kind, [_summoning_point(world, row, kind, point) for point in ring]
        )


def _drop_gift(world: World, row: int, kind: str) -> None:
    if not loot_drops.has_plenty(world, world.player, kind):
        falling_loot.drop(world, kind, world.enemies.centre(row))


def _summoning_point(world: World, row: int, kind: str, at: complex) -> Vector:
    """What would appear behind a wall or a shut door appears at the boss's feet instead."""
    enemies, z = world.enemies, world.enemies.z.item(row)
    point = entity_factory.nearest_free_point(world, at, z, kind)
    middle = along(point, UP, world.tuning.enemies[kind].height / 2)
    if world.space.is_screened(enemies.centre(row), middle):
        return entity_factory.nearest_free_point(world, enemies.at.item(row), z, kind)
    return point
