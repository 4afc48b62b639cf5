"""The horde mode: ever larger waves from the spawners, with a break for the shop after each."""

import math
from functools import partial

from fps.content.schema.encounters import Horde
from fps.content.schema.level import Level
from fps.core import exact
from fps.core.geometry import true_rows, with_z, xy
from fps.core.units import CELL, MAX_ENEMIES, ticks
from fps.sim.combat import damage, sources
from fps.sim.entities import boss_deaths, boss_spawn, entity_factory, spawner
from fps.sim.entities.machinery import signals
from fps.sim.game_mode import GameMode
from fps.sim.modes import kill_all
from fps.sim.player import rewards
from fps.sim.player.items import shop
from fps.sim.space.terrain import SpawnerSite
from fps.sim.state.events import SpawnRound, WaveCleared, WaveStarted
from fps.sim.state.game_state import Pickup
from fps.sim.state.machinery import Signal
from fps.sim.world import World

_FIRST_PAUSE = 0.4  # as a share of the pause between waves
_ROUNDS_PER_WAVE = 8  # a small wave takes fewer, since each spawner releases at least one enemy
_LOOT_KEPT = 60  # how many of the latest dropped consumables stay from one wave to the next


def create(level: Level) -> GameMode[World] | None:
    if level.horde is None:
        return None
    return GameMode(
        name="horde",
        systems=[partial(_update, level.horde)],
        is_shop_open=lambda world: world.state.waves.next_at > 0,
        has_timed_spawners=False,
        enemies_left=lambda world: kill_all.enemies_left(world) + world.state.waves.left,
        enemies_to_kill=lambda world: range(len(world.enemies)),
        has_waves=True,
        is_endless=True,
    )


def wave_size(horde: Horde, number: int) -> int:
    return round(min(horde.first * exact.power(horde.growth, max(number - 1, 0)), MAX_ENEMIES))


def shares(horde: Horde, number: int) -> dict[str, float]:
    """Return each kind's share of a wave. An entry for its theme replaces the kind's usual one."""
    theme = horde.theme_of(number)
    return {
        entry.kind: entry.share
        for name in (None, theme.name if theme else None)
        for entry in horde.mix
        if entry.theme == name and entry.first_wave <= number
    }


def prepare_arena(world: World, horde: Horde) -> None:
    """Reset what only the latest wave's theme fired, and fire what only the next one's does."""
    number = world.state.waves.number
    old, new = (theme.fires if theme else () for theme in map(horde.theme_of, (number, number + 1)))
    for name in (*old, *new):
        if (name in old) != (name in new):
            signals.queue(world, Signal(name=name, due_at=world.state.tick, resets=name in old))


def _update(horde: Horde, world: World) -> None:
    waves, tick = world.state.waves, world.state.tick
    if not (waves.number or waves.next_at):
        waves.next_at = tick + ticks(horde.pause * _FIRST_PAUSE) + 1
        prepare_arena(world, horde)
    if waves.next_at:
        if tick >= waves.next_at:
            _start_wave(world, horde)
    elif boss_deaths.is_calm(world):
        return
    elif waves.left:
        if not tick % ticks(horde.interval):
            _spawn_round(world, horde)
    elif not (world.enemies.pursues.any() or world.state.boss_states):
        _end_wave(world, horde)  # enemies that only roam need not be hunted down


def _start_wave(world: World, horde: Horde) -> None:
    waves = world.state.waves
    waves.number += 1
    waves.next_at = 0
    waves.left = wave_size(horde, waves.number)
    world.emit(WaveStarted(waves.number, waves.left))
    if horde.bosses and waves.number % horde.boss_every == 0:
        earlier_bosses = waves.number // horde.boss_every - 1
        beside_spawners = [
            with_z(xy(site.pos) + CELL, site.pos[2]) for site in world.terrain.spawners
        ]
        kind = horde.bosses[earlier_bosses % len(horde.bosses)]
        lairs = [world.terrain.layout.on_floor(lair) for lair in horde.lairs]
        boss_spawn.spawn_boss(world, kind, lairs or beside_spawners)


def _spawn_round(world: World, horde: Horde) -> None:
    waves, stream = world.state.waves, world.state.streams.spawns
    sites, weights = _working_spawners(world), shares(horde, waves.number)
    per_site = math.ceil(wave_size(horde, waves.number) / _ROUNDS_PER_WAVE / len(sites))
    for site in sites:
        wanted = min(per_site, waves.left)
        kinds = [stream.weighted(weights) or horde.mix[0].kind for _ in range(wanted)]
        for kind in dict.fromkeys(kinds):
            points = spawner.spawn_points(world, site, kind, kinds.count(kind))
            if count := entity_factory.summon(world, kind, points):
                waves.left -= count
                world.emit(SpawnRound(site.digit, kind, count, site.pos))


def _working_spawners(world: World) -> list[SpawnerSite]:
    """If all have been stopped then all work, since the wave must come."""
    sites, by_id = world.terrain.spawners, world.terrain.wiring.by_id
    return [
        site for site in sites if signals.is_on(world, by_id[f"spawners {site.digit}"])
    ] or sites


def _end_wave(world: World, horde: Horde) -> None:
    """Destroy the remaining roamers, pay the money that lies about, and restock the shop."""
    state, enemies = world.state, world.enemies
    state.waves.next_at = state.tick + ticks(horde.pause)
    world.emit(WaveCleared(state.waves.number))
    damage.destroy(world, true_rows(~enemies.still), sources.CRASH)
    coins = exact.total(pickup.amount for pickup in state.pickups if pickup.kind == "money")
    old_loot = [pickup for pickup in state.pickups if _is_loot(world, pickup)][:-_LOOT_KEPT]
    removed = set(map(id, old_loot))
    state.pickups = [
        pickup for pickup in state.pickups if pickup.kind != "money" and id(pickup) not in removed
    ]
    rewards.add_money(world, world.player, coins + horde.reward)
    shop.restock(world, world.player)
    prepare_arena(world, horde)


def _is_loot(world: World, pickup: Pickup) -> bool:
    item = world.tuning.items.get(pickup.kind)
    return bool(item and item.loot and not pickup.secret)
