"""Spawners: a warning, then a round of enemies, on a fixed beat."""

import numpy as np

from fps.core import exact
from fps.core.geometry import plan, unit
from fps.core.units import CELL, ticks
from fps.sim.entities import spawning
from fps.sim.space.terrain import Vent
from fps.sim.state.events import SpawnRound, SpawnWarning
from fps.sim.world import World

_TRIES = 48  # directions tried round a spawner for one round


def ticks_to_round(world: World) -> int:
    """Return the ticks until the next round; 0 on the tick of one."""
    rules = world.tuning.rules.spawner
    wait = ticks(rules.first_round) - world.state.tick
    return wait if wait > 0 else wait % ticks(rules.interval)


def is_idle(world: World, number: int) -> bool:
    """It rests while enough of its own are alive, in a horde, or if its kind is gone."""
    if world.level.horde or world.terrain.vents[number - 1].enemy not in world.tuning.enemies:
        return True
    return int((world.enemies.spawner == number).sum()) >= world.tuning.rules.spawner.crowd


def update(world: World) -> None:
    if not world.terrain.vents:
        return
    wait = ticks_to_round(world)
    if wait not in (0, ticks(world.tuning.rules.spawner.warning)):
        return
    for number, vent in enumerate(world.terrain.vents, 1):
        if is_idle(world, number):
            continue
        if wait:
            world.emit(SpawnWarning(vent.digit, vent.pos))
        else:
            _release(world, number, vent)


def _release(world: World, number: int, vent: Vent) -> None:
    stream = world.state.streams.spawns
    wanted = stream.integer(*world.tuning.rules.spawner.count)
    count = min(wanted, spawning.room_for(world, vent.enemy))
    rows = []
    for spot in spots(world, vent, vent.enemy, count):
        # Outward, give or take, so that a round scatters even through a single opening.
        toward = unit(unit(spot - plan(vent.pos)) + 0.7 * stream.direction())
        row = spawning.new_enemy(world, vent.enemy, spot, toward)
        row.spawner, row.born_at = number, world.state.tick
        rows.append(row)
    if rows:
        world.enemies.add(rows)
        world.emit(SpawnRound(vent.digit, vent.enemy, len(rows), vent.pos))


def spots(world: World, vent: Vent, kind: str, count: int) -> list[complex]:
    """Return places round a spawner, apart if there is room, and none in a solid or the player."""
    radius = world.tuning.enemies[kind].radius
    stream = world.state.streams.spawns
    ways = np.array([*(stream.direction() for _ in range(_TRIES)), 1, 1j, -1, -1j])
    square = ways / np.maximum(np.fabs(ways.real), np.fabs(ways.imag))
    ring = plan(vent.pos) + square * CELL
    fits = np.isfinite(spawning.standing_heights(world, ring, radius))
    gaps = exact.lengths(ring - world.player.at) - radius - world.tuning.player.body.radius
    polite = fits & (gaps > world.tuning.enemies[kind].reach)  # out of striking distance
    free: list[complex] = ring[polite if polite.any() else fits & (gaps > 0)].tolist()
    apart: list[complex] = []
    for spot in free:
        if all(exact.length(spot - other) > 2 * radius for other in apart):
            apart.append(spot)
    return (apart + free * count)[:count]
