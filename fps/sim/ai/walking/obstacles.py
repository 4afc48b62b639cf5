"""What a walker does when a wall or a ledge blocks it: it bounces, slides along it or climbs it."""

import math

import numpy as np

from fps.core import exact
from fps.core.geometry import Floats, Ints, Points, dot, dots, heading, true_rows
from fps.core.units import TICK
from fps.sim.ai.walking import wide_bodies
from fps.sim.space.body import Footings
from fps.sim.world import World

# The rotations that a cornered roamer tries, the smallest first.
_TURNS = [heading(side * angle) * -1j for angle in range(15, 180, 15) for side in (1, -1)]
_BOUNCE_ROOM = 0.8  # metres that a roamer needs behind it to go straight back
_ESCAPE_ROOM = 3.0  # metres that it prefers when it has to turn aside
_PROBE_STEP = 0.1
_STAY = 2  # among the moves that a blocked pursuer tries


def resolve_blocked(
    world: World, rows: Ints, motion: Points, to: Points, rise: Floats, footings: Footings
) -> None:
    """Correct `to` and `rise` for the enemies that a wall or a ledge blocks."""
    enemies = world.enemies
    alert, motion = enemies.alert[rows], motion[rows]
    enemies.knockback[rows] = 0
    for row in rows[~alert].tolist():
        _bounce(world, row)
        to[row], rise[row] = enemies.at.item(row), 0.0
    if len(pursuers := rows[alert]):
        to[pursuers], rise[pursuers] = _slide_or_climb(
            world, pursuers, motion[alert], to[pursuers], footings[pursuers]
        )


def resolve_one(world: World, row: int, velocity: complex, floor: float) -> tuple[complex, float]:
    """Like `resolve_blocked`, for one walker that has met `floor`. Return its place and rise."""
    enemies, space = world.enemies, world.space
    at, z = enemies.at.item(row), enemies.z.item(row)
    enemies.knockback[row] = 0
    if not enemies.alert.item(row):
        _bounce(world, row)
        return at, 0.0
    height_at, footing = space.standing_height, world.footings().item(row)
    if floor <= enemies.climb_to.item(row):
        climbed_to = z + world.tuning.rules.pursuit.climb_speed * TICK
        if not space.has_architecture or (
            not space.is_lift(space.floors.crowd_node_at(at, z))
            and height_at(at, climbed_to, footing) <= climbed_to
        ):
            return at, climbed_to - z
    step, facing = exact.crowd_length(velocity) * TICK, enemies.facing.item(row)
    way = facing if space.has_architecture and dot(velocity, facing) > 0 else velocity
    for part, axis in ((way.real, 1), (way.imag, 1j)):
        end = at + math.copysign(step, part) * axis if part else at
        if (floor := height_at(end, z, footing)) <= z + world.player_body.step_height:
            if not enemies.is_boss.item(row) or wide_bodies.may_sidestep(world, row, end):
                return end, floor - z
            break
    return at, height_at(at, z, footing) - z


def _bounce(world: World, row: int) -> None:
    """Reverse a roamer. If there is no room behind it either, turn it to where there is some."""
    enemies = world.enemies
    enemies.reverse(row)
    at, back = enemies.at.item(row), enemies.facing.item(row)
    z, step_height = enemies.z.item(row), world.tuning.player.movement.step_height
    footing = world.footings()[row : row + 1]

    def has_room(direction: complex, metres: float) -> bool:
        steps = range(1, round(metres / _PROBE_STEP) + 1)
        points = (at + direction * _PROBE_STEP * step for step in steps)
        return world.space.is_walkable(points, z, footing, step_height)

    if has_room(back, _BOUNCE_ROOM):
        return
    for metres in (_ESCAPE_ROOM, _BOUNCE_ROOM):
        for turn in _TURNS:
            if has_room(exact.multiply(back, turn), metres):
                for column in (enemies.velocity, enemies.wish_velocity, enemies.facing):
                    column[row] = exact.multiply(column.item(row), turn)
                return


def _slide_or_climb(
    world: World, rows: Ints, velocity: Points, to: Points, footings: Footings
) -> tuple[Points, Floats]:
    """Return where blocked pursuers go instead, and how far each would rise."""
    enemies = world.enemies
    at, z = enemies.at[rows], enemies.z[rows]
    # All the speed goes into whichever axis is free, so that no corner holds a pursuer.
    step = exact.lengths(velocity) * TICK
    if world.space.has_architecture:  # or two abreast would keep each other out of a doorway
        facing = enemies.facing[rows]
        velocity = np.where(dots(velocity, facing) > 0, facing, velocity)
    along_x = at + np.sign(velocity.real) * step
    along_y = at + np.sign(velocity.imag) * step * 1j
    options = np.array([along_x, along_y, at, to])
    floors = world.space.standing_heights(options, z, footings)
    climbed_to = z + world.tuning.rules.pursuit.climb_speed * TICK
    climbing = floors[3] <= enemies.climb_to[rows]  # its route leads up what blocks it
    if world.space.has_architecture and np.count_nonzero(climbing):
        climbing &= ~world.space.are_lifts(world.space.floors.nodes_at(at, z))
        climbing &= world.space.standing_heights(at, climbed_to, footings) <= climbed_to
    is_free = (floors[:3] <= z + world.tuning.player.movement.step_height) & ~climbing
    is_free[_STAY] = True  # staying put is always possible
    chosen = is_free.argmax(axis=0), np.arange(len(rows))
    ends = options[chosen]
    for row in enemies.bosses:
        for index in true_rows(rows == row):
            if not wide_bodies.may_sidestep(world, row, ends.item(index)):
                ends[index], chosen[0][index] = at.item(index), _STAY
    return ends, np.where(climbing, climbed_to, floors[chosen]) - z
