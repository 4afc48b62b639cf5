"""Player movement: walking, sprinting, jumping, falling and knockback."""

import math
from functools import cache

from fps.core import exact
from fps.core.geometry import Vector, approach, dot, heading, true_rows, unit, xy
from fps.core.units import TICK, ticks
from fps.sim.entities import boss_deaths
from fps.sim.player import dash, noclip, status
from fps.sim.state.commands import Button, Command, quantise_look
from fps.sim.state.events import Jumped, Landed
from fps.sim.state.game_state import Player
from fps.sim.world import World

_MOVE_BUTTONS = Button.FORWARD | Button.BACK | Button.LEFT | Button.RIGHT | Button.SPRINT
_MAX_THROW = 30.0  # m/s, however many bursts add up
_WEDGED_SPEED = 1.0  # m/s into a surface that remain after clipping, in an acute corner


def update(world: World, player: Player, command: Command) -> None:
    player.yaw, player.pitch = quantise_look(command.yaw, command.pitch)
    if player.noclip:
        noclip.fly(world, player, command)
        return
    _jump(world, player, command)
    dashing = dash.update(world, player, command, _read_keys(command.held & _MOVE_BUTTONS)[0])
    _walk(world, player, _accelerate(world, player, command), dashing)
    _fall(world, player)


def knock_back(world: World, player: Player, velocity: complex) -> None:
    player.knockback = velocity.real, velocity.imag
    player.vertical_speed = exact.length(velocity) * world.tuning.player.movement.shove_lift
    player.grounded = False
    player.coyote_time = 0


def throw(player: Player, velocity: Vector) -> None:
    """Add a burst's push to the player's motion. An upward one also ends a fall."""
    knockback = approach(0j, complex(*player.knockback) + xy(velocity), _MAX_THROW)
    player.knockback = knockback.real, knockback.imag
    if velocity[2] > 0:
        player.vertical_speed = min(max(player.vertical_speed, 0) + velocity[2], _MAX_THROW)
        player.grounded = False
        player.coyote_time = 0


def teleport(world: World, player: Player, at: complex, z: float) -> None:
    """Stand the player at rest on the floor under a point, or as near it as there is room."""
    player.x, player.y, player.z = world.space.nearest_fit(at, z, world.player_body)
    player.z = world.floor_under(player)
    player.velocity = player.knockback = (0.0, 0.0)
    player.vertical_speed = 0.0
    player.dash_left = 0
    player.is_thrown = player.may_cross_sea = False
    player.grounded = True


@cache
def _read_keys(held: int) -> tuple[complex, bool]:
    """Return the keys' direction, where 1 is ahead and 1j left, and whether they sprint."""
    forward = bool(held & Button.FORWARD) - bool(held & Button.BACK)
    right = bool(held & Button.RIGHT) - bool(held & Button.LEFT)
    return unit(complex(forward, -right)), forward > 0 and bool(held & Button.SPRINT)


def _accelerate(world: World, player: Player, command: Command) -> complex:
    """Return the velocity for this tick, before collisions."""
    rules = world.tuning.player.movement
    velocity = complex(*player.velocity)
    if player.is_thrown:
        return velocity
    keys, sprinting = _read_keys(command.held & _MOVE_BUTTONS)
    wish_velocity = 0j
    if keys:
        speed = rules.sprint_speed if sprinting else rules.walk_speed
        speed *= status.speed_factor(world, player)
        wish_velocity = exact.multiply(keys, heading(player.yaw)) * speed
        if wish_velocity:
            player.wish_speed = max(speed, exact.length(velocity))
    control = 1.0 if player.grounded else rules.air_control
    return approach(velocity, wish_velocity, player.wish_speed * control * TICK / rules.ramp_time)


def _jump(world: World, player: Player, command: Command) -> None:
    rules = world.tuning.player.movement
    grace = ticks(rules.jump_grace) + 1
    if command.held & Button.JUMP and not status.is_stunned(player):
        player.jump_buffer = grace
    elif player.jump_buffer:
        player.jump_buffer -= 1
    if player.grounded:
        player.coyote_time = grace
    elif player.coyote_time:
        player.coyote_time -= 1
    if player.jump_buffer and player.coyote_time:
        player.vertical_speed = math.sqrt(2 * rules.gravity * rules.jump_height)
        player.grounded = False
        player.jump_buffer = player.coyote_time = 0
        world.emit(Jumped())


def _walk(world: World, player: Player, velocity: complex, dashing: complex | None) -> None:
    """A dash takes the place of every other motion, which goes on from where the dash ends."""
    knockback = complex(*player.knockback)
    if velocity or knockback or dashing:
        tuning, at = world.tuning.player, player.at
        body = world.player_body if player.grounded else world.body_in_air(player)
        motion = velocity + knockback if dashing is None else dashing
        touched = _enemy_normals(world, player, at)
        if world.state.boss_deaths:
            touched += _dying_boss_normals(world, player, at)
        step = _clip_velocity(motion, touched) * TICK
        at, normals = world.space.slide(at, player.z, step, body)
        player.x, player.y = at.real, at.imag
        if player.grounded:  # in the air the speed is kept, to carry the player onto a ledge
            velocity = _clip_velocity(velocity, normals)
        if knockback:
            drag = tuning.movement.shove_drag * TICK
            knockback = approach(_clip_velocity(knockback, normals), 0j, drag)
    player.velocity = velocity.real, velocity.imag
    player.knockback = knockback.real, knockback.imag


def _clip_velocity(velocity: complex, normals: list[complex]) -> complex:
    """Remove the part of a velocity that goes into each surface. In a wedge, nothing is left."""
    if not normals:
        return velocity
    for normal in normals:
        velocity -= normal * min(dot(velocity, normal), 0.0)
    is_wedged = any(dot(velocity, normal) < -_WEDGED_SPEED for normal in normals)
    return 0j if is_wedged else velocity


def _enemy_normals(world: World, player: Player, at: complex) -> list[complex]:
    """Return the direction away from each enemy that the player is touching."""
    enemies, body = world.enemies, world.tuning.player.body
    offsets = enemies.offsets_from(at)
    if offsets.nearest >= enemies.max_radius + body.radius:
        return []
    return [
        unit(at - enemies.at.item(row))
        for row in true_rows(offsets.distance < enemies.radius + body.radius)
        if -body.height < player.z - enemies.z.item(row) < enemies.height.item(row)
    ]


def _dying_boss_normals(world: World, player: Player, at: complex) -> list[complex]:
    body = world.tuning.player.body
    return [
        unit(at - xy(feet))
        for feet, spec in boss_deaths.standing_bodies(world)
        if exact.length(at - xy(feet)) < spec.radius + body.radius
        and -body.height < player.z - feet[2] < spec.height
    ]


def _fall(world: World, player: Player) -> None:
    rules = world.tuning.player.movement
    floor, ceiling = world.space.gap(player.at, player.z, world.player_body)
    if player.grounded and player.z - floor <= rules.step_height:
        player.z = floor  # the feet stay on the ground going down a stair, as well as up it
        return
    speed_before = player.vertical_speed
    player.vertical_speed -= rules.gravity * TICK
    player.z += (speed_before + player.vertical_speed) / 2 * TICK
    if player.z > (highest := ceiling - world.player_body.height):
        player.z, player.vertical_speed = highest, min(player.vertical_speed, 0.0)
    player.grounded = player.z <= floor and player.vertical_speed <= 0
    player.z = max(player.z, floor)
    if player.grounded:
        world.emit(Landed(-player.vertical_speed))
        player.vertical_speed = 0.0
