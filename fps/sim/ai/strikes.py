"""An enemy that reaches the player: the wind-up, the leap and the blow."""

import numpy as np

from fps.core.geometry import Ints, dot, unit
from fps.core.layers import Contact, Layer, contacts
from fps.core.units import ticks
from fps.sim.model.events import Strike, WindUp
from fps.sim.rules import damage, melee, movement, senses
from fps.sim.world import World


def update(world: World) -> None:
    enemies, tick = world.enemies, world.state.tick
    gaps = np.abs(enemies.at - world.player.at) - world.tuning.player.body.radius
    near = gaps <= np.maximum(enemies.reach, enemies.leap_distance)
    for row in np.flatnonzero(near | (enemies.strike_until >= tick)).tolist():
        if enemies.still[row] or enemies.driven[row] or not world.playing:
            continue
        gap = float(gaps[row])
        if near[row] and tick >= enemies.ready_at[row] and tick > enemies.strike_until[row]:
            _wind_up(world, row, gap)
        if tick == enemies.strike_from[row] <= enemies.strike_until[row]:
            _launch(world, row, gap)
        if enemies.strike_from[row] <= tick <= enemies.strike_until[row]:
            _land(world, row, gap)
        if gap < _closest(world, row) and _level_with_player(world, row):
            _bump(world, row)


def reverse(world: World, rows: Ints | int) -> None:
    """Turn roamers round: both their x and their y direction."""
    enemies = world.enemies
    for column in (enemies.velocity, enemies.wish, enemies.facing):
        column[rows] = -column[rows]


def _closest(world: World, row: int) -> float:
    """On the player's floor a pursuer keeps half its reach away, so as not to fill the view."""
    enemies = world.enemies
    beside = abs(enemies.z[row] - world.player.z) <= world.tuning.player.movement.step_height
    stand_off = (
        (enemies.reach[row] - enemies.radius[row]) / 2 if beside and enemies.alert[row] else 0
    )
    return float(enemies.radius[row] + stand_off)


def _level_with_player(world: World, row: int) -> bool:
    enemies = world.enemies
    above = world.player.z - enemies.z[row]
    return bool(-world.tuning.player.body.height < above < enemies.height[row])


def _wind_up(world: World, row: int, gap: float) -> None:
    enemies, tick = world.enemies, world.state.tick
    spec = enemies.spec(row)
    touching = gap <= enemies.reach[row]
    if not (touching or enemies.alert[row]) or not _level_with_player(world, row):
        return
    if not senses.sees_player(world, row):
        return
    enemies.strike_from[row] = tick + ticks(spec.windup)
    enemies.strike_until[row] = enemies.strike_from[row] + ticks(spec.leap_time)
    enemies.ready_at[row] = tick + ticks(spec.attack_interval)
    if spec.windup:
        world.emit(WindUp(*enemies.identity(row)))


def _launch(world: World, row: int, gap: float) -> None:
    enemies = world.enemies
    spec = enemies.spec(row)
    if spec.leap_speed and enemies.alert[row] and gap > enemies.reach[row]:
        toward = unit(world.player.at - complex(enemies.at[row]))
        enemies.wish[row] = enemies.velocity[row] = toward * spec.leap_speed
        enemies.facing[row] = toward
    world.emit(Strike(*enemies.identity(row)))


def _land(world: World, row: int, gap: float) -> None:
    enemies, player, tick = world.enemies, world.player, world.state.tick
    spec = enemies.spec(row)
    if gap > enemies.reach[row] or not _level_with_player(world, row):
        return
    if melee.holds_off(world, row):
        # Put off, not cancelled: or a swing in step with the strikes would stop them all.
        enemies.strike_until[row] = max(enemies.strike_until[row], tick + 1)
        return
    enemies.strike_until[row] = tick - 1
    enemies.ready_at[row] = tick + ticks(spec.attack_interval) - ticks(spec.windup)
    if player.contact_grace or player.invulnerable or not senses.sees_player(world, row):
        return
    if Contact.DAMAGE in contacts(Layer.PLAYER, Layer.ENEMY):
        _hurt(world, row)


def _hurt(world: World, row: int) -> None:
    enemies, player = world.enemies, world.player
    spec = enemies.spec(row)
    player.contact_grace = ticks(world.tuning.player.body.contact_grace)
    if spec.knockback:
        away = unit(player.at - complex(enemies.at[row])) or complex(enemies.facing[row])
        movement.shove(world, away * spec.knockback)
    damage.strike_player(world, enemies.identity(row), spec.damage)


def _bump(world: World, row: int) -> None:
    """The player is solid: a pursuer stops short, and a roamer bounces off."""
    enemies = world.enemies
    toward = unit(world.player.at - complex(enemies.at[row]))
    closing = dot(complex(enemies.velocity[row]), toward)
    if closing <= 0:
        return
    if not enemies.alert[row]:
        reverse(world, row)
        return
    enemies.velocity[row] -= toward * closing
    enemies.wish[row] -= toward * max(dot(complex(enemies.wish[row]), toward), 0.0)
