"""Enemies' melee attacks: the wind-up, the leap and the hit. Also, enemies bump into the player."""

import math

from fps.core import exact
from fps.core.collision_layers import Layer, hurt_mask
from fps.core.geometry import EPSILON, array_max, dot, true_rows, unit
from fps.core.units import ticks
from fps.sim.ai import senses
from fps.sim.combat import damage, sources
from fps.sim.combat.hits import Hit
from fps.sim.player.weapons import melee
from fps.sim.state.events import Strike, WindUp
from fps.sim.world import World

_ALL_ROUND = 180  # degrees to each side
_PLAYER = int(Layer.PLAYER)


def update(world: World) -> None:
    enemies, tick = world.enemies, world.state.tick
    offsets, player_radius = world.enemy_offsets(), world.tuning.player.body.radius
    is_anyone_near = offsets.nearest - player_radius <= enemies.max_strike_range
    if not is_anyone_near and array_max(enemies.strike_until) < tick:
        return
    gaps = offsets.distance - player_radius  # from each enemy's centre to the player's side
    can_start = (gaps <= enemies.strike_range) & (enemies.ready_at <= tick)
    if enemies.hindered_until >= tick:
        can_start &= enemies.stun_until < tick
    detonating: list[int] = []
    for row in true_rows((enemies.strike_until >= tick) | can_start):
        if hurt_mask(enemies.layer.item(row)) & _PLAYER and not enemies.scripted.item(row):
            if _attack(world, row, gaps.item(row)):
                detonating.append(row)
            if not world.playing:
                gaps[row + 1 :] = math.inf  # the player's death ends the tick for the later rows
                break
    for row in true_rows(gaps < enemies.reach):
        _bump_player(world, row, gaps.item(row))
    if detonating:
        damage.destroy(world, detonating, sources.CRASH)


def _attack(world: World, row: int, gap: float) -> bool:
    """Take an enemy's attack a tick further, and say whether the enemy now blows itself up."""
    enemies, tick = world.enemies, world.state.tick
    if tick > enemies.strike_until.item(row):
        _start_wind_up(world, row, gap)
    start, end = enemies.strike_from.item(row), enemies.strike_until.item(row)
    if tick == start <= end:
        if enemies.spec(row).self_destructs:
            return True
        _start_strike(world, row, gap)
    if start <= tick <= end:
        _try_to_hit(world, row, gap)
    return False


def _is_facing_player(world: World, row: int) -> bool:
    enemies, arc = world.enemies, world.enemies.spec(row).attack_arc
    to_player = unit(world.player.at - enemies.at.item(row))
    if arc == _ALL_ROUND or not to_player:  # a pad can land it on the player's very spot
        return True
    return dot(to_player, enemies.facing.item(row)) >= exact.cos(arc)


def _is_level_with_player(world: World, row: int) -> bool:
    enemies = world.enemies
    player_above = world.player.z - enemies.z.item(row)
    return -world.tuning.player.body.height < player_above < enemies.height.item(row)


def _start_wind_up(world: World, row: int, gap: float) -> None:
    """An alert enemy attacks from as far as it can leap. A roamer attacks only what it touches."""
    enemies, tick = world.enemies, world.state.tick
    if not (gap <= enemies.reach.item(row) or enemies.alert.item(row)):
        return
    can_reach = _is_level_with_player(world, row) and _is_facing_player(world, row)
    if not (can_reach and senses.sees_player(world, row)):
        return
    spec = enemies.spec(row)
    enemies.strike_from[row] = tick + ticks(spec.windup)
    enemies.strike_until[row] = enemies.strike_from[row] + ticks(spec.leap_time)
    enemies.ready_at[row] = tick + ticks(spec.attack_interval)
    enemies.core_damage[row] = enemies.burst_left[row] = 0
    if spec.windup:
        world.emit(WindUp(*enemies.identity(row)))


def _start_strike(world: World, row: int, gap: float) -> None:
    enemies = world.enemies
    leap_speed = enemies.spec(row).leap_speed
    if leap_speed and enemies.alert.item(row) and gap > enemies.reach.item(row):
        direction = unit(world.player.at - enemies.at.item(row))
        enemies.wish_velocity[row] = enemies.velocity[row] = direction * leap_speed
        enemies.facing[row] = direction
    world.emit(Strike(*enemies.identity(row)))


def _try_to_hit(world: World, row: int, gap: float) -> None:
    enemies, player, tick = world.enemies, world.player, world.state.tick
    if gap > enemies.reach.item(row) or not _is_level_with_player(world, row):
        return
    if not _is_facing_player(world, row):
        return
    if melee.is_parrying(world, player, row):
        # Delayed, not cancelled. Otherwise, swinging in step with the attacks would stop them all.
        enemies.strike_until[row] = max(enemies.strike_until[row], tick + 1)
        return
    spec = enemies.spec(row)
    enemies.strike_until[row] = tick - 1
    enemies.ready_at[row] = tick + ticks(spec.attack_interval) - ticks(spec.windup)
    if player.contact_grace or player.invulnerable or not senses.sees_player(world, row):
        return
    player.contact_grace = ticks(world.tuning.player.body.contact_grace)
    away = unit(player.at - enemies.at.item(row)) or enemies.facing.item(row)
    hit = Hit(player, spec.damage, enemies.pos(row), away)
    damage.deal(world, sources.from_enemy(enemies, row), [hit], spec.melee_attack)


def _bump_player(world: World, row: int, gap: float) -> None:
    """The player is solid: a pursuer stops against them, and a roamer bounces off.

    On the player's floor a pursuer stops half its reach away, so that it does not fill the view.
    """
    enemies, player = world.enemies, world.player
    is_alert, min_gap = enemies.alert.item(row), enemies.radius.item(row)
    step_height = world.tuning.player.movement.step_height
    if is_alert and math.fabs(player.z - enemies.z.item(row)) <= step_height:
        min_gap += (enemies.reach.item(row) - min_gap) / 2
    if gap >= min_gap or enemies.still.item(row) or enemies.scripted.item(row):
        return
    offset = player.at - enemies.at.item(row)
    length = max(math.sqrt(dot(offset, offset)), EPSILON)
    to_player = complex(offset.real / length, offset.imag / length)
    velocity = enemies.velocity.item(row)
    closing_speed = dot(velocity, to_player)
    if closing_speed <= 0 or not _is_level_with_player(world, row):
        return
    if is_alert:
        wish = enemies.wish_velocity.item(row)
        enemies.velocity[row] = velocity - to_player * closing_speed
        enemies.wish_velocity[row] = wish - to_player * max(dot(wish, to_player), 0.0)
    else:
        enemies.reverse(row)
