"""Spawners: each gives a warning and then releases a round of enemies, at a fixed interval."""

from dataclasses import dataclass

import numpy as np

from fps.core import exact
from fps.core.geometry import Vector, unit, with_z, xy
from fps.core.units import CELL, ticks
from fps.sim.derived import by_wiring, derived
from fps.sim.entities import boss_deaths, entity_factory
from fps.sim.entities.machinery import signals
from fps.sim.space.terrain import SpawnerSite
from fps.sim.state.events import SpawnRound, SpawnWarning
from fps.sim.world import World

_DIRECTIONS_TRIED = 48  # round a spawner, for one round
_SCATTER = 0.7  # how much randomness is added to the outward direction of a new enemy


@dataclass
class _Alarm:
    due_at: int = 0  # no spawner has anything to do before this tick


@derived(by_wiring)
def _alarm(_world: World) -> _Alarm:
    """`update` sets it. Firing a spawner changes its timing, and so clears it."""
    return _Alarm()


def timing(world: World, digit: int) -> tuple[int, int]:
    """Return the tick of the first round of the spawners with a digit, and the ticks between."""
    own, rules = world.level.spawners[str(digit)], world.tuning.rules.spawner
    started_at = world.state.machinery.fired.get(f"spawners {digit}", 0) if own.waits else 0
    first_round = started_at + ticks(own.first_round or rules.first_round)
    return first_round, ticks(own.interval or rules.interval)


def ticks_to_round(world: World, digit: int) -> int:
    """Return the ticks until a spawner's next round: 0 on the tick of one."""
    first_round, interval = timing(world, digit)
    wait = first_round - world.state.tick
    return wait if wait > 0 else wait % interval


def is_idle(world: World, number: int) -> bool:
    """Say whether the spawner of this number, counted from 1, would skip a round now."""
    site = world.terrain.spawners[number - 1]  # a reload may have removed its kind
    if not world.mode.has_timed_spawners or site.enemy not in world.tuning.enemies:
        return True
    if boss_deaths.is_calm(world):
        return True
    if not signals.is_on(world, world.terrain.wiring.by_id[f"spawners {site.digit}"]):
        return True
    alive = np.count_nonzero(world.enemies.spawner == number)
    return bool(alive >= world.tuning.rules.spawner.crowd)


def update(world: World) -> None:
    if not world.terrain.spawners or world.state.tick < (alarm := _alarm(world)).due_at:
        return
    waits = {int(digit): ticks_to_round(world, int(digit)) for digit in world.level.spawners}
    due = 0, ticks(world.tuning.rules.spawner.warning)  # the waits at a round and at its warning
    soonest = min(wait - mark for wait in waits.values() for mark in due if wait >= mark)
    alarm.due_at = world.state.tick + soonest
    for number, site in enumerate(world.terrain.spawners, 1):
        if waits[site.digit] not in due or is_idle(world, number):
            continue
        if waits[site.digit]:
            world.emit(SpawnWarning(site.digit, site.pos))
        else:
            _spawn_round(world, number, site)


def spawn_points(world: World, site: SpawnerSite, kind: str, count: int) -> list[Vector]:
    """Return points round a spawner that are clear of solids and the player.

    Where there is room, they are also apart, and too far from the player for an attack.
    """
    spec, stream = world.tuning.enemies[kind], world.state.streams.spawns
    directions = np.array([*(stream.direction() for _ in range(_DIRECTIONS_TRIED)), 1, 1j, -1, -1j])
    on_square = directions / np.maximum(np.fabs(directions.real), np.fabs(directions.imag))
    ring = xy(site.pos) + on_square * CELL
    floors = entity_factory.spawn_heights(world, ring, site.pos[2], spec.radius, spec.height)
    fits = np.isfinite(floors)
    gaps = exact.lengths(ring - world.player.at) - spec.radius - world.tuning.player.body.radius
    out_of_reach = fits & (gaps > spec.reach)
    chosen = out_of_reach if out_of_reach.any() else fits & (gaps > 0)
    free = list(map(with_z, ring[chosen].tolist(), floors[chosen].tolist()))
    apart: list[Vector] = []
    for point in free:
        if all(exact.length(xy(point) - xy(other)) > 2 * spec.radius for other in apart):
            apart.append(point)
    return (apart + free * count)[:count]


def _spawn_round(world: World, number: int, site: SpawnerSite) -> None:
    stream = world.state.streams.spawns
    wanted = stream.integer(
        *world.level.spawners[str(site.digit)].count or world.tuning.rules.spawner.count
    )
    count = min(wanted, entity_factory.room_for(world, site.enemy))
    rows = []
    for point in spawn_points(world, site, site.enemy, count):
        # Roughly outward, so that a round scatters even when it leaves through a single opening.
        outward = unit(unit(xy(point) - xy(site.pos)) + _SCATTER * stream.direction())
        row = entity_factory.new_enemy(world, site.enemy, point, outward)
        row.spawner = number
        row.born_at = world.state.tick
        rows.append(row)
    if rows:
        world.enemies.add(rows)
        world.emit(SpawnRound(site.digit, site.enemy, len(rows), site.pos))
