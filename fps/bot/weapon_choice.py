"""Chooses the bot's weapon, and leads the target with one that fires a projectile."""

import math

import numpy as np

from fps.content.schema.presentation import BotTactics
from fps.core.geometry import Vector, along, with_z
from fps.sim.player import weapon_stats
from fps.sim.state.commands import SLOT_BUTTONS, Button
from fps.sim.state.game_state import Gun
from fps.sim.world import World

_RELOAD_SHARE = 0.7  # between fights, a magazine that is no fuller than this is reloaded

# For estimating a weapon's damage.
_MAX_SPREAD = 80  # degrees, which keeps the tangent finite
_TARGET_RADIUS_FACTOR = 1.4  # an enemy's size as a target, against its radius on the ground
_MAX_FLIGHT_SECONDS = 1  # a projectile that would take longer is expected to miss
_MAX_FLIGHT_SECONDS_AT_FLYER = 0.5
_EFFECTIVE_SPLASH_SHARE = 0.7  # of the splash radius
_MAX_SHOTS = 1e6

# For weighing a weapon's cost, which is in seconds.
_AMMO_COST = 40  # of using all the weapon's rounds
_URGENT_AMMO_COST = 5  # the same, against a boss or at short range
_EMPTY_AGAINST_BOSS_FACTOR = 1.5
_HELD_WEAPON_FACTOR = 0.75  # stops the bot from switching back and forth


def usable_weapons(world: World) -> dict[int, Gun]:
    """Return the weapons that have rounds in the magazine or the reserve, by slot."""
    slots = enumerate(world.player.weapons, 1)
    return {slot: gun for slot, gun in slots if gun and gun.magazine + gun.reserve}


def weapon_buttons(world: World, tactics: BotTactics, row: int | None) -> int:
    """Return the buttons to draw the best weapon for an enemy, or else to reload the emptiest."""
    player, usable = world.player, usable_weapons(world)
    if not usable:
        return 0
    pressed = 0
    if row is None:
        slot = min(usable, key=lambda slot: _magazine_share(world, usable[slot]))
        if _magazine_share(world, usable[slot]) > _RELOAD_SHARE or player.reloading:
            return 0
        pressed = Button.RELOAD
    else:
        slot = min(usable, key=lambda slot: _kill_cost(world, tactics, usable[slot], row))
    return pressed | (SLOT_BUTTONS[slot - 1] if slot != player.slot else 0)


def lead_target(world: World, row: int, target: Vector) -> Vector:
    """Return where to aim at a point on an enemy, allowing for its motion and the shot's drop."""
    gun = world.player.gun
    spec = world.tuning.weapons[gun.id] if gun else None
    if not (spec and spec.projectile_speed):
        return target
    flight_time = math.dist(world.eye, target) / spec.projectile_speed
    mean_fall_speed = spec.projectile_gravity * flight_time / 2
    return along(target, with_z(world.enemies.velocity[row], mean_fall_speed), flight_time)


def _magazine_share(world: World, gun: Gun) -> float:
    """Return how full a magazine is. With no reserve to reload from, it counts as full."""
    return gun.magazine / weapon_stats.capacity(world.tuning, gun) if gun.reserve else 1.0


def _kill_cost(world: World, tactics: BotTactics, gun: Gun, row: int) -> float:
    """Return the seconds that a weapon needs for each kill, plus a penalty for the rounds used."""
    enemies, spec = world.enemies, world.tuning.weapons[gun.id]
    distance = math.dist(world.eye, enemies.centre(row))
    damage = _expected_damage(world, gun, row, distance)
    enemies_hit = 1
    if spec.projectile_speed:
        splash_radius = spec.splash_radius * _EFFECTIVE_SPLASH_SHARE
        enemies_hit = int((np.abs(enemies.at - enemies.at[row]) < splash_radius).sum()) or 1
    shots = min(math.ceil(int(enemies.health[row]) / max(damage, 1e-3)), _MAX_SHOTS)
    reloads = (shots - gun.magazine) / weapon_stats.capacity(world.tuning, gun)
    seconds = shots * spec.fire_interval + max(reloads, not gun.magazine) * spec.reload_time
    if enemies.is_boss[row] and not gun.magazine:
        seconds *= _EMPTY_AGAINST_BOSS_FACTOR
    share_spent = shots / (gun.magazine + gun.reserve)
    saves_ammo = distance > tactics.short_range and not enemies.is_boss[row]
    ammo_cost = share_spent * (_AMMO_COST if saves_ammo else _URGENT_AMMO_COST)
    cost = (seconds + ammo_cost) / enemies_hit
    return cost * _HELD_WEAPON_FACTOR if gun is world.player.gun else cost


def _expected_damage(world: World, gun: Gun, row: int, distance: float) -> float:
    """Return the damage of one shot at an enemy, allowing for spread and falloff."""
    enemies, spec = world.enemies, world.tuning.weapons[gun.id]
    max_flight_time = _MAX_FLIGHT_SECONDS_AT_FLYER if enemies.flies[row] else _MAX_FLIGHT_SECONDS
    if spec.projectile_speed and distance >= spec.projectile_speed * max_flight_time:
        return 0.0
    spread = min(spec.spread + spec.spread_growth_max / 2, _MAX_SPREAD)
    spread_radius = distance * math.tan(math.radians(spread))
    target_radius = float(enemies.radius[row]) * _TARGET_RADIUS_FACTOR
    hit_share = min(target_radius / max(spread_radius, 1e-6), 1.0) ** 2
    falloff = (spec.range - distance) / max(spec.range - spec.full_damage_range, 1e-6)
    falloff = min(max(falloff, 0), 1)
    return weapon_stats.damage(world.tuning, gun) * spec.pellets * hit_share * falloff
