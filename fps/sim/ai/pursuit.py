"""Where each pursuer wants to go: straight at the player, or by the flow field, and apart."""

import math

import numpy as np
from scipy.spatial import cKDTree

from fps.core.geometry import GOLDEN_ANGLE, Flags, Floats, Ints, Points, units
from fps.core.units import TICK
from fps.sim.world import World

THINK_TICKS = 4  # pursuers choose their way once in this many ticks
_DIRECT_RANGE = 14.0  # metres within which a clear straight line is taken
_STAND_OFF = 0.8  # the share of its reach at which a pursuer stops walking
_HALTED = 1.2  # m/s
_SAMPLES = np.linspace(0.0, 1.0, 29)  # along that line, half a metre apart at most


def steer(world: World, sizes: Ints) -> None:
    enemies, tick = world.enemies, world.state.tick
    leaping = (enemies.strike_from <= tick) & (tick <= enemies.strike_until)
    rows = np.flatnonzero(enemies.alert & ~leaping & ~enemies.driven)
    if not len(rows):
        return
    at = enemies.at[rows]
    offset = world.player.at - at
    distance = np.abs(offset)
    gap = distance - enemies.radius[rows] - world.tuning.player.body.radius
    way, direct = ways(world, rows, offset, gap, sizes[rows])
    speed = enemies.speed[rows] * np.where(
        enemies.strike_from[rows] > tick, enemies.windup_pace[rows], 1
    )
    speed[direct & (gap < (enemies.reach - enemies.radius)[rows] * _STAND_OFF)] = 0.0
    phase = tick * TICK * math.tau / world.tuning.rules.pursuit.weave_period + enemies.id[rows]
    sway = enemies.weave[rows] * np.sin(phase) * (gap > enemies.leap_distance[rows])
    push, freedom = _crowding(world, rows, way)
    wish = way * (speed + 1j * sway)
    parted = wish * freedom + push
    # Being jostled makes nobody faster, but may move one that has stopped.
    most = np.maximum(np.abs(wish), enemies.speed[rows])
    enemies.wish[rows] = units(parted) * np.minimum(np.abs(parted), most)
    _turn(world, rows, way)


def ways(
    world: World, rows: Ints, offset: Points, gap: Floats, sizes: Ints
) -> tuple[Points, Flags]:
    """Return the direction in which each should go, and whether that is straight at the player."""
    enemies, routes = world.enemies, world.terrain.pursuit
    goal = routes.standing_cell(world.player.at, world.player.z)
    at = enemies.at[rows]
    cells = routes.cells(at)
    onward = routes.toward(goal).onward[cells]
    direct = onward == cells  # in the player's cell, or walled off from it
    near = np.flatnonzero(gap < _DIRECT_RANGE)
    if len(near):
        line = units(offset[near]) * np.maximum(gap[near], 0)
        floors = world.terrain.footing.heights(
            at[near, None] + line[:, None] * _SAMPLES, sizes[near, None]
        )
        step = world.tuning.player.movement.step_height
        walkable = (floors[:, 1:] - floors[:, :-1]).max(axis=1) <= step
        direct[near] |= walkable & (np.abs(floors[:, -1] - routes.floors[goal]) <= step)
    enemies.climb_to[rows] = routes.tops[onward]
    return units(np.where(direct, offset, routes.centres[onward] - at)), direct


def _crowding(world: World, rows: Ints, way: Points) -> tuple[Points, Floats]:
    """Return the push of each one's neighbours, and the share of its speed that they leave it."""
    enemies, at = world.enemies, world.enemies.at[rows]
    if len(rows) < 2:
        return np.zeros(1, np.complex128), np.ones(1)
    room = enemies.radius[rows] * 1.25
    tree = cKDTree(at.view(np.float64).reshape(-1, 2))
    # A fixed number of neighbours keeps a crowd on one spot as cheap as any other.
    distance, other = tree.query(tree.data, k=7, distance_upper_bound=2 * room.max())
    other = np.minimum(other, len(rows) - 1)
    overlap = np.maximum(1 - distance / (room[:, None] + room[other]), 0)
    # Two on the very same spot need some way to part, and ids give each its own.
    apart = at + 1e-3 * np.exp(1j * GOLDEN_ANGLE * enemies.id[rows])
    away = units(apart[:, None] - apart[other])
    push: Points = (away * np.sqrt(overlap)).sum(axis=1)
    # One that comes up behind another that has stopped waits, rather than press it on.
    ahead = (away * way[:, None].conjugate()).real < -0.5
    halted = np.abs(enemies.velocity[rows][other]) < _HALTED
    freedom = np.maximum(1 - 6 * (overlap * (ahead & halted)).max(axis=1), 0.2)
    return push * world.tuning.rules.pursuit.separation, freedom


def _turn(world: World, rows: Ints, way: Points) -> None:
    facing = world.enemies.facing
    most = math.radians(world.tuning.rules.pursuit.turn_rate) * THINK_TICKS * TICK
    turn = np.angle(way * facing[rows].conjugate())
    facing[rows] = units(facing[rows] * np.exp(1j * np.minimum(np.maximum(turn, -most), most)))
