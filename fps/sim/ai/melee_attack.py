"""An enemy that reaches the player: the wind-up, the leap and the blow."""

import numpy as np

from fps.core import exact
from fps.core.geometry import TINY, Floats, Ints, Points, rows_of, unit
from fps.core.layers import Contact, Layer, contacts
from fps.core.units import ticks
from fps.sim.ai import senses
from fps.sim.combat import damage
from fps.sim.player import melee, movement
from fps.sim.state.events import Strike, WindUp
from fps.sim.world import World


def update(world: World) -> None:
    enemies, tick, body = world.enemies, world.state.tick, world.tuning.player.body
    around, busy = world.around(), enemies.strike_until >= tick
    if around.nearest - body.radius > enemies.longest_strike and not np.count_nonzero(busy):
        return
    gaps = around.distance - body.radius
    near = gaps <= enemies.strike_range
    for row in rows_of(busy | (near & (enemies.ready_at <= tick))):
        if world.playing and not (enemies.still[row] or enemies.driven[row]):
            _strike(world, row, gaps.item(row))
            if not world.playing:
                gaps[row + 1 :] = np.inf  # a death ends the tick
    if len(rows := (gaps < enemies.reach).nonzero()[0]):
        _bump(world, rows, gaps[rows])


def _strike(world: World, row: int, gap: float) -> None:
    enemies, tick = world.enemies, world.state.tick
    if tick > enemies.strike_until.item(row):
        _wind_up(world, row, gap)
    start, end = enemies.strike_from.item(row), enemies.strike_until.item(row)
    if tick == start <= end:
        _launch(world, row, gap)
    if start <= tick <= end:
        _land(world, row, gap)


def reverse(world: World, rows: Ints | int) -> None:
    """Turn roamers round: both their x and their y direction."""
    enemies = world.enemies
    for column in (enemies.velocity, enemies.wish, enemies.facing):
        column[rows] = -column[rows]


def _level_with_player(world: World, row: int) -> bool:
    enemies = world.enemies
    above = world.player.z - enemies.z.item(row)
    return -world.tuning.player.body.height < above < enemies.height.item(row)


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


def _bump(world: World, rows: Ints, gaps: Floats) -> None:
    """The player is solid: a pursuer stops short, and a roamer bounces off.

    On the player's floor a pursuer keeps half its reach away, so as not to fill the view.
    """
    enemies, player, tuning = world.enemies, world.player, world.tuning.player
    above, radius, alert = player.z - enemies.z[rows], enemies.radius[rows], enemies.alert[rows]
    beside = np.fabs(above) <= tuning.movement.step_height
    pressed = gaps < radius + (enemies.reach[rows] - radius) / 2 * (beside & alert)
    if not np.count_nonzero(pressed):
        return
    pressed &= (-tuning.body.height < above) & (above < enemies.height[rows])
    rows = rows[pressed & ~(enemies.still[rows] | enemies.driven[rows])]
    way = (player.at - enemies.at[rows]).view(np.float64).reshape(-1, 2)
    toward = (way / np.maximum(exact.hypot(*way.T), TINY)[:, None]).view(np.complex128).ravel()
    closing = _along(enemies.velocity[rows], toward)
    alert = enemies.alert[rows]
    if len(roamers := rows[(closing > 0) & ~alert]):
        reverse(world, roamers)
    stopped = (closing > 0) & alert
    rows, toward = rows[stopped], toward[stopped]
    enemies.velocity[rows] -= toward * closing[stopped]
    enemies.wish[rows] -= toward * np.maximum(_along(enemies.wish[rows], toward), 0.0)


def _along(vectors: Points, ways: Points) -> Floats:
    return vectors.real * ways.real + vectors.imag * ways.imag
