"""Which weapon the bot holds, and where it points one that lobs."""

import math

import numpy as np

from fps.content.schema.presentation import Tactics
from fps.core.geometry import Vector, along, lifted
from fps.sim.player import weapon_stats
from fps.sim.state.commands import SLOT_BUTTONS, Button
from fps.sim.state.game_state import Gun
from fps.sim.world import World


def loaded(world: World) -> dict[int, Gun]:
    """Return, by slot, the weapons that have rounds."""
    slots = enumerate(world.player.weapons, 1)
    return {slot: gun for slot, gun in slots if gun and gun.magazine + gun.reserve}


def keys(world: World, tactics: Tactics, row: int | None) -> int:
    """Return the keys that take the best weapon for a foe, or with none top up the emptiest."""
    player, ready, pressed = world.player, loaded(world), 0
    if not ready:
        return 0
    if row is None:
        slot = min(ready, key=lambda slot: _fullness(world, ready[slot]))
        if _fullness(world, ready[slot]) > 0.7 or player.reloading:
            return 0
        pressed = Button.RELOAD
    else:
        slot = min(ready, key=lambda slot: _cost(world, tactics, ready[slot], row))
    return pressed | (SLOT_BUTTONS[slot - 1] if slot != player.slot else 0)


def lead(world: World, row: int, mark: Vector) -> Vector:
    """Return where to aim the held weapon so that its shot comes down on a moving mark."""
    gun = world.player.gun
    spec = world.tuning.weapons[gun.id] if gun else None
    if not (spec and spec.projectile_speed):
        return mark
    time = math.dist(world.eye, mark) / spec.projectile_speed
    return along(
        mark, lifted(world.enemies.velocity[row], spec.projectile_gravity * time / 2), time
    )


def _fullness(world: World, gun: Gun) -> float:
    return gun.magazine / weapon_stats.capacity(world.tuning, gun) if gun.reserve else 1.0


def _cost(world: World, tactics: Tactics, gun: Gun, row: int) -> float:
    """Return the time to kill a foe, and more for a weapon that has few rounds to spare."""
    enemies, spec = world.enemies, world.tuning.weapons[gun.id]
    distance = math.dist(world.eye, enemies.middle(row))
    scatter = distance * math.tan(math.radians(min(spec.spread + spec.spread_growth_max / 2, 80)))
    landing = min(float(enemies.radius[row]) * 1.4 / max(scatter, 1e-6), 1.0) ** 2
    fading = (spec.range - distance) / max(spec.range - spec.full_damage_range, 1e-6)
    damage = (
        weapon_stats.damage(world.tuning, gun) * spec.pellets * landing * min(max(fading, 0), 1)
    )
    health, crowd = int(enemies.health[row]), 1
    if spec.projectile_speed:
        damage *= distance < spec.projectile_speed * (0.5 if enemies.flies[row] else 1)
        crowd = int((np.abs(enemies.at - enemies.at[row]) < spec.splash_radius * 0.7).sum()) or 1
    shots = min(math.ceil(health / max(damage, 1e-3)), 1e6)
    reloads = (shots - gun.magazine) / weapon_stats.capacity(world.tuning, gun)
    time = shots * spec.fire_interval + max(reloads, not gun.magazine) * spec.reload_time
    spent = shots / (gun.magazine + gun.reserve)
    thrift = 40 if distance > tactics.short_range and not enemies.is_boss[row] else 5
    if enemies.is_boss[row] and not gun.magazine:
        time *= 1.5
    return (time + spent * thrift) / crowd * (0.75 if gun is world.player.gun else 1)
