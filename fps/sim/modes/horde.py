"""The endless horde: ever larger waves out of the spawners, with a pause for the shop between."""

import math

import numpy as np

from fps.content.schema.encounters import Horde
from fps.core import exact
from fps.core.geometry import plan
from fps.core.units import CELL, MAX_ENEMIES, ticks
from fps.sim.combat import damage
from fps.sim.entities import boss_spawn, spawner, spawning
from fps.sim.player import rewards, shop
from fps.sim.state.events import SpawnRound, WaveCleared, WaveStarted
from fps.sim.state.game_state import Pickup
from fps.sim.world import World

_FIRST_PAUSE = 0.4  # share of the usual one
_ROUNDS = 8  # that a wave is let out in, unless its rounds would then be too small
_LEFT_LYING = 60  # consumables, the latest, that stay from one wave to the next


def size(horde: Horde, number: int) -> int:
    return round(min(horde.first * exact.power(horde.growth, max(number - 1, 0)), MAX_ENEMIES))


def update(world: World) -> None:
    horde, waves, tick = world.level.horde, world.state.waves, world.state.tick
    if horde is None:
        return
    if not (waves.number or waves.next_at):
        waves.next_at = tick + ticks(horde.pause * _FIRST_PAUSE) + 1
    if waves.next_at:
        if tick >= waves.next_at:
            _begin(world, horde)
    elif waves.left:
        if not tick % ticks(horde.interval):
            _release(world, horde)
    elif not (world.enemies.pursues.any() or world.state.duels):  # but no roller need be hunted
        _rest(world, horde)


def _begin(world: World, horde: Horde) -> None:
    waves = world.state.waves
    waves.number, waves.next_at = waves.number + 1, 0
    waves.left = size(horde, waves.number)
    world.emit(WaveStarted(waves.number, waves.left))
    turn, between = divmod(waves.number, horde.boss_every)
    if horde.bosses and not between:
        lairs = [plan(vent.pos) + CELL for vent in world.terrain.vents]
        boss_spawn.call_boss(world, horde.bosses[(turn - 1) % len(horde.bosses)], lairs)


def _release(world: World, horde: Horde) -> None:
    waves, vents, stream = world.state.waves, world.terrain.vents, world.state.streams.spawns
    shares = {
        recruit.kind: recruit.share for recruit in horde.mix if recruit.first_wave <= waves.number
    }
    each = math.ceil(size(horde, waves.number) / _ROUNDS / len(vents))
    for vent in vents:
        kinds = [stream.weighted(shares) or horde.mix[0].kind for _ in range(min(each, waves.left))]
        for kind in dict.fromkeys(kinds):
            before = len(world.enemies)
            spawning.summon(world, kind, spawner.spots(world, vent, kind, kinds.count(kind)))
            if count := len(world.enemies) - before:
                waves.left -= count
                world.emit(SpawnRound(vent.digit, kind, count, vent.pos))


def _rest(world: World, horde: Horde) -> None:
    """The money that lies about is paid, and the roamers crumble."""
    state = world.state
    state.waves.next_at = state.tick + ticks(horde.pause)
    world.emit(WaveCleared(state.waves.number))
    enemies = world.enemies
    rows = np.flatnonzero(~enemies.still).tolist()
    hits = [damage.Hit(row, int(enemies.health[row]), enemies.middle(row)) for row in rows]
    damage.attack(world, hits, by="crash")
    coins = exact.total(thing.amount for thing in state.pickups if thing.kind == "money")
    loot = [thing for thing in state.pickups if _is_loot(world, thing)][:-_LEFT_LYING]
    gone = set(map(id, loot))
    state.pickups = [it for it in state.pickups if it.kind != "money" and id(it) not in gone]
    rewards.pay(world, coins + horde.reward)
    shop.restock(world)


def _is_loot(world: World, thing: Pickup) -> bool:
    item = world.tuning.items.get(thing.kind)
    return bool(item and item.loot and not thing.secret)
