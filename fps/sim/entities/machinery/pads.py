"""Jump pads, which throw the player or a walker along a set arc."""

import math

import numpy as np

from fps.content.levels.wiring import Entity
from fps.core import exact
from fps.core.geometry import true_rows, with_z, xy
from fps.core.units import TICK
from fps.sim.entities.machinery import signals
from fps.sim.space.pad_arcs import Arc
from fps.sim.state.events import Launched
from fps.sim.state.game_state import Player
from fps.sim.state.machinery import Throw
from fps.sim.world import World

_TOUCH_HEIGHT = 0.1  # metres above a pad within which feet are on it


def fire(world: World, entity: Entity) -> None:
    if signals.mark_fired(world, entity):
        world.route_pad(entity)


def reset(world: World, entity: Entity) -> None:
    signals.unmark(world, entity)
    world.route_pad(entity)


def update(world: World) -> None:
    machinery, player = world.state.machinery, world.player
    machinery.throws = [throw for throw in machinery.throws if _fly(world, throw)]
    for entity in world.terrain.wiring.of("pad"):
        if signals.is_on(world, entity):
            _throw_player(world, player, entity)
            _throw_enemies(world, entity)


def _throw_player(world: World, player: Player, pad: Entity) -> None:
    arc, radius = world.terrain.pads[pad.number], world.tuning.rules.machinery.pad_radius
    is_on_it = math.fabs(player.z - arc.start[2]) <= _TOUCH_HEIGHT and not player.is_thrown
    if is_on_it and exact.length(player.at - xy(arc.start)) <= radius and not player.noclip:
        player.is_thrown, player.grounded = True, False
        player.vertical_speed, player.knockback = arc.vertical_speed, (0.0, 0.0)
        player.dash_left = player.coyote_time = 0
        _steer_player(world, player, _start(world, pad, None, player.pos))
        signals.send(world, pad.spec)


def _throw_enemies(world: World, pad: Entity) -> None:
    enemies, start = world.enemies, world.terrain.pads[pad.number].start
    is_near = exact.lengths(enemies.at - xy(start)) <= world.tuning.rules.machinery.pad_radius
    for row in true_rows(is_near):
        is_light = not (enemies.flies[row] or enemies.is_boss[row] or enemies.still[row])
        enemy_id, _, pos = enemies.identity(row)
        is_free = all(throw.enemy != enemy_id for throw in world.state.machinery.throws)
        if is_light and is_free and math.fabs(pos[2] - start[2]) <= _TOUCH_HEIGHT:
            _start(world, pad, enemy_id, pos)


def _start(world: World, pad: Entity, enemy: int | None, pos: tuple[float, float, float]) -> Throw:
    speed, tick = world.terrain.pads[pad.number].vertical_speed, world.state.tick
    throw = Throw(enemy=enemy, pad=pad.number, began_at=tick, pos=pos, vertical_speed=speed)
    throws = world.state.machinery.throws
    throws[:] = [*(other for other in throws if other.enemy != enemy), throw]
    world.emit(Launched(pad.number, enemy, pos))
    return throw


def _fly(world: World, throw: Throw) -> bool:
    """Take a flight one tick further, and say whether it goes on."""
    arc, elapsed = world.terrain.pads[throw.pad], world.state.tick - throw.began_at
    if throw.enemy is not None:
        row = world.enemies.find(throw.enemy)
        return row is not None and _fly_enemy(world, row, throw, arc, elapsed)
    player = world.player
    if player.is_thrown and (player.grounded or player.dash_left or elapsed >= arc.duration):
        player.is_thrown, player.velocity = False, (0.0, 0.0)
    elif player.is_thrown:
        _steer_player(world, player, throw)
    return player.is_thrown


def _steer_player(world: World, player: Player, throw: Throw) -> None:
    """The player's own movement does the rest, with this velocity in place of the keys'."""
    arc = world.terrain.pads[throw.pad]
    velocity = arc.step_from(player.at, world.state.tick + 1 - throw.began_at) / TICK
    player.velocity = velocity.real, velocity.imag


def _fly_enemy(world: World, row: int, throw: Throw, arc: Arc, elapsed: int) -> bool:
    """This overrules the move that the enemy has just made for itself."""
    enemies, space, footing = world.enemies, world.space, world.footings()[row : row + 1]
    at, z = xy(throw.pos), throw.pos[2]
    step = arc.step_from(at, elapsed)
    count = math.ceil(exact.length(step) / space.wall_clearance(0.01))
    for _ in range(count):
        moves = (step / count, complex(step.real / count), step.imag / count * 1j)
        at += next((move for move in moves if space.is_walkable([at + move], z, footing, 0)), 0)
    floor = space.standing_heights(np.array([at]), np.array([z]), footing).item()
    before = throw.vertical_speed
    throw.vertical_speed -= world.tuning.player.movement.gravity * TICK
    rise = (before + throw.vertical_speed) / 2 * TICK
    if rise > 0 and not space.is_walkable([at], z + rise, footing, 0):
        rise = throw.vertical_speed = 0.0
    throw.pos = with_z(at, max(z + rise, floor))
    enemies.at[row], enemies.z[row] = at, throw.pos[2]
    enemies.velocity[row] = enemies.knockback[row] = 0
    return z + rise > floor
