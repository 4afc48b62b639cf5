"""Where each pursuer wants to go: straight at the player, or by the flow field, and apart."""

import math

import numpy as np

from fps.core import exact
from fps.core.geometry import TINY, Flags, Floats, Ints, Points, dots, units
from fps.core.units import TICK
from fps.sim.ai import separation
from fps.sim.world import World

THINK_TICKS = 4  # pursuers choose their way once in this many ticks
_DIRECT_RANGE = 14.0  # metres within which a clear straight line is taken
_STAND_OFF = 0.8  # the share of its reach at which a pursuer stops walking
_WEAVE_STAGGER = math.degrees(1)  # of phase, from one id to the next
_SAMPLES = (np.arange(29) / 28).astype(complex)  # along a line, half a metre apart at most


def steer(world: World, sizes: Ints) -> None:
    enemies, tick = world.enemies, world.state.tick
    winding = enemies.strike_from > tick
    free = winding | (tick > enemies.strike_until)  # not in a leap
    rows = (enemies.alert & free & ~enemies.driven).nonzero()[0]
    if not len(rows):
        return
    offset, radius, full = (
        world.player.at - enemies.at[rows],
        enemies.radius[rows],
        enemies.speed[rows],
    )
    gap = world.around().distance[rows] - radius - world.tuning.player.body.radius
    way, direct = ways(world, rows, offset, gap, sizes[rows])
    speed = np.where(winding[rows], full * enemies.windup_pace[rows], full)
    close = (direct & (gap < (enemies.reach[rows] - radius) * _STAND_OFF)).nonzero()[0]
    if len(close):
        overhead = enemies.z[rows[close]] - world.player.z >= world.tuning.player.body.height
        speed[close[~overhead]] = 0.0
        way[close[overhead]] = _off_the_brink(world, rows[close[overhead]])
    cosine, sine = exact.cos_sin(tick * TICK * 360 / world.tuning.rules.pursuit.weave_period)
    own_phase = separation.id_rotations(enemies.id, _WEAVE_STAGGER)[rows]
    sway = (
        enemies.weave[rows]
        * dots(own_phase, complex(sine, cosine))
        * (gap > enemies.leap_distance[rows])
    )
    push, freedom = separation.jostle(world, rows, way)
    wish = way * speed + way * (1j * sway)
    parted = wish * freedom + push
    # Being jostled makes nobody faster, but may move one that has stopped.
    length, most = exact.lengths(parted), np.maximum(exact.lengths(wish), full)
    enemies.wish[rows] = parted / np.maximum(length, TINY) * np.minimum(length, most)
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
    near = ((gap < _DIRECT_RANGE) & ~direct).nonzero()[0]
    if len(near):
        line = units(offset[near]) * np.maximum(gap[near], 0)
        floors = world.terrain.footing.heights(
            at[near, None] + line[:, None] * _SAMPLES, sizes[near, None]
        )
        step = world.tuning.player.movement.step_height
        walkable = (floors[:, 1:] - floors[:, :-1]).max(axis=1) <= step
        direct[near] = walkable & (np.fabs(floors[:, -1] - routes.floors[goal]) <= step)
    enemies.climb_to[rows] = routes.tops[onward]
    return units(np.where(direct, offset, routes.centres[onward] - at)), direct


def _off_the_brink(world: World, rows: Ints) -> Points:
    """From a ledge over the player's head no blow lands, so they make for the floor below."""
    routes, player = world.terrain.pursuit, world.player
    return units(routes.centres[routes.standing_cell(player.at, player.z)] - world.enemies.at[rows])


def _turn(world: World, rows: Ints, way: Points) -> None:
    facing = world.enemies.facing[rows]
    most = min(world.tuning.rules.pursuit.turn_rate * THINK_TICKS * TICK, 180)
    cosine, sine = exact.cos_sin(most)
    left = facing * 1j
    turned = facing * cosine + left * np.where(dots(way, left) < 0, -sine, sine)
    goal = np.where(way == 0, facing, way)
    world.enemies.facing[rows] = units(np.where(dots(goal, facing) >= cosine, goal, turned))
