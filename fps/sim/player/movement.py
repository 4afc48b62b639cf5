"""Walking, sprinting, jumping and being thrown."""

import math
from functools import cache

from fps.core import exact
from fps.core.geometry import approach, heading, rows_of, unit
from fps.core.units import TICK, ticks
from fps.sim.player import status
from fps.sim.space.collision_boxes import without
from fps.sim.state.commands import Button, Command, settled
from fps.sim.state.events import Jumped, Landed
from fps.sim.world import World

_WALKING = Button.FORWARD | Button.BACK | Button.LEFT | Button.RIGHT | Button.SPRINT


def move_player(world: World, command: Command) -> None:
    player = world.player
    player.yaw, player.pitch = settled(command.yaw, command.pitch)
    _jump(world, command)
    _walk(world, _accelerated(world, command))
    _fall(world)


def shove(world: World, velocity: complex) -> None:
    player = world.player
    player.shove = velocity.real, velocity.imag
    player.rise = exact.length(velocity) * world.tuning.player.movement.shove_lift
    player.grounded, player.edge_grace = False, 0


def teleport(world: World, at: complex) -> None:
    """Stand the player, at rest, on the floor at a point, or as near it as there is room."""
    player, clip, radius = world.player, world.terrain.clip, world.tuning.player.body.radius
    ceiling = clip.floor_at(at) + world.tuning.player.movement.step_height
    if not clip.fits(at, radius, ceiling):
        start = world.terrain.pursuit.nearest_open(at)
        ceiling = clip.floor_at(start) + world.tuning.player.movement.step_height
        at, _ = clip.slide(start, at - start, radius, ceiling)
    player.x, player.y, player.z = at.real, at.imag, clip.support(at, radius)
    player.velocity = player.shove = (0.0, 0.0)
    player.rise, player.grounded = 0.0, True


@cache
def _intent(held: int) -> tuple[complex, bool]:
    """Return the way that these keys point, with 1 for ahead, and whether it is a sprint."""
    forward = bool(held & Button.FORWARD) - bool(held & Button.BACK)
    right = bool(held & Button.RIGHT) - bool(held & Button.LEFT)
    return unit(complex(forward, -right)), forward > 0 and bool(held & Button.SPRINT)


def _accelerated(world: World, command: Command) -> complex:
    player, rules, held = world.player, world.tuning.player.movement, command.held
    way, sprinting = _intent(held & _WALKING)
    speed = (rules.sprint_speed if sprinting else rules.walk_speed) * status.speed_factor(world)
    wish = exact.multiply(way, heading(player.yaw)) * speed if way else 0j
    velocity = complex(*player.velocity)
    if wish:
        player.pace = max(speed, exact.length(velocity))
    control = 1.0 if player.grounded else rules.air_control
    return approach(velocity, wish, player.pace * control * TICK / rules.ramp_time)


def _jump(world: World, command: Command) -> None:
    player, rules = world.player, world.tuning.player.movement
    grace = ticks(rules.jump_grace) + 1
    player.jump_wish = (
        grace if command.held & Button.JUMP else player.jump_wish - (player.jump_wish > 0)
    )
    player.edge_grace = grace if player.grounded else max(player.edge_grace - 1, 0)
    if player.jump_wish and player.edge_grace:
        player.rise = math.sqrt(2 * rules.gravity * rules.jump_height)
        player.grounded, player.jump_wish, player.edge_grace = False, 0, 0
        world.emit(Jumped())


def _walk(world: World, velocity: complex) -> None:
    player, tuning = world.player, world.tuning.player
    push = complex(*player.shove)
    if velocity or push:
        ceiling = player.z + (tuning.movement.step_height if player.grounded else 0.0)
        step = without(velocity + push, _enemy_normals(world)) * TICK
        at, normals = world.terrain.clip.slide(player.at, step, tuning.body.radius, ceiling)
        player.x, player.y = at.real, at.imag
        if player.grounded:  # in the air, speed is kept for when a ledge has been cleared
            velocity = without(velocity, normals)
        push = (
            approach(without(push, normals), 0j, tuning.movement.shove_drag * TICK) if push else 0j
        )
    player.velocity, player.shove = (velocity.real, velocity.imag), (push.real, push.imag)


def _enemy_normals(world: World) -> list[complex]:
    """Return the way out of each enemy that the player is pressed against."""
    enemies, player, body = world.enemies, world.player, world.tuning.player.body
    around = world.around()
    if around.nearest >= enemies.widest + body.radius:
        return []
    return [
        unit(player.at - enemies.at.item(row))
        for row in rows_of(around.distance < enemies.radius + body.radius)
        if -body.height < player.z - enemies.z.item(row) < enemies.height.item(row)
    ]


def _fall(world: World) -> None:
    player, rules = world.player, world.tuning.player.movement
    floor = world.terrain.clip.support(player.at, world.tuning.player.body.radius)
    if player.grounded and player.z - floor <= rules.step_height:
        player.z = floor  # down a stair as well as up it, so that the feet stay on the ground
        return
    before = player.rise
    player.rise -= rules.gravity * TICK
    player.z += (before + player.rise) / 2 * TICK
    player.grounded = player.z <= floor and player.rise <= 0
    player.z = max(player.z, floor)
    if player.grounded:
        world.emit(Landed(-player.rise))
        player.rise = 0.0
