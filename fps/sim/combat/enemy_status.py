"""Statuses on enemies: burn, slow, stun and brittle. Each is a few columns of `Enemies`.

While a status lasts, a weaker one of its kind does nothing, and any other takes over. A boss
burns and turns brittle, but is neither slowed nor stunned, since its own counters do that.
"""

from functools import cache
from zlib import crc32

import numpy as np

from fps.content.schema.attacks import StatusEffect, StatusKind
from fps.core.geometry import Floats
from fps.core.units import MAX_NUMBER, TICK_RATE, ticks
from fps.sim.state.events import StatusStarted
from fps.sim.state.game_state import Gun
from fps.sim.world import World

KINDS: tuple[StatusKind, ...] = ("burn", "slow", "stun", "brittle")


def apply(world: World, row: int, effect: StatusEffect, gun: Gun | None) -> None:
    """Start or renew a status. `gun` earns the XP of a burn."""
    enemies, tick = world.enemies, world.state.tick
    if enemies.is_boss[row] and effect.kind in ("slow", "stun"):
        return
    untils = getattr(enemies, f"{effect.kind}_until")
    is_new, duration = untils.item(row) < tick or not untils.item(row), max(ticks(effect.time), 1)
    if effect.kind == "stun":
        stun(world, row, duration)
    else:
        strengths, strength, sign = {
            "burn": (enemies.burn_damage, effect.damage, 1),
            "slow": (enemies.slow_factor, effect.factor, -1),
            "brittle": (enemies.brittle_factor, effect.factor, 1),
        }[effect.kind]
        gain = 1 if is_new else sign * (strength - strengths.item(row))
        if gain < 0:
            return
        untils[row] = tick + duration if gain else max(untils.item(row), tick + duration)
        strengths[row] = strength
        enemies.statuses_until = max(enemies.statuses_until, tick + duration)
        if effect.kind == "slow":
            enemies.hindered_until = max(enemies.hindered_until, tick + duration)
        elif effect.kind == "burn":
            enemies.burn_weapon[row] = weapon_hash(gun.id) if gun else 0
    if is_new:
        world.emit(StatusStarted(*enemies.identity(row), effect.kind))


def stun(world: World, row: int, duration: int) -> None:
    """Stop an enemy for some ticks, and cancel any attack that it has begun."""
    enemies, tick = world.enemies, world.state.tick
    until = enemies.stun_until[row] = max(enemies.stun_until.item(row), tick + duration)
    enemies.statuses_until = max(enemies.statuses_until, until)
    enemies.hindered_until = max(enemies.hindered_until, until)
    enemies.cancel_attack(row, tick)


def is_stunned(world: World, row: int) -> bool:
    return bool(world.enemies.stun_until.item(row) >= world.state.tick)


def damage_factor(world: World, row: int) -> float:
    enemies = world.enemies
    is_brittle = enemies.brittle_until.item(row) >= max(world.state.tick, 1)
    return float(enemies.brittle_factor.item(row)) if is_brittle else 1.0


def paces(world: World) -> Floats | None:
    """Return the share of its speed that each enemy has, or None if none is slowed or stunned."""
    enemies, tick = world.enemies, world.state.tick
    if enemies.hindered_until < tick:
        return None
    slowed = np.where(enemies.slow_until >= tick, enemies.slow_factor, 1.0)
    return slowed * (enemies.stun_until < tick)


def seconds_left(world: World, row: int) -> dict[str, float]:
    """Return the statuses that an enemy has, by kind."""
    left = {
        kind: getattr(world.enemies, f"{kind}_until").item(row) - world.state.tick for kind in KINDS
    }
    return {kind: count / TICK_RATE for kind, count in left.items() if count > 0}


@cache
def weapon_hash(weapon: str) -> int:
    """Return a number for a weapon's id that a column can hold, and that no tuning changes."""
    return crc32(weapon.encode()) % MAX_NUMBER + 1
