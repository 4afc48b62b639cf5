"""Steers the enemies that chase the player: straight if they can, or else by the flow field."""

import math

import numpy as np

from fps.core import exact
from fps.core.collision_layers import ENEMY_SOLID
from fps.core.geometry import (
    EPSILON,
    Bools,
    Floats,
    Ints,
    Points,
    array_max,
    dots,
    true_rows,
    units,
)
from fps.core.units import TICK
from fps.sim.ai.walking import routing, separation, stand_off
from fps.sim.ai.walking.id_table import IdTable
from fps.sim.derived import by_level, derived
from fps.sim.space.floors import SOLID_HEIGHT
from fps.sim.world import World

THINK_TICKS = 4  # pursuers steer once in this many ticks
DIRECT_RANGE = 14.0  # metres within which a pursuer takes a walkable straight line
LINE_SAMPLES = (np.arange(29) / 28).astype(complex)[:, None]  # at most half a metre apart
STOP_SHARE = 0.8  # of its reach, at which a pursuer stops walking
_WEAVE_STAGGER = math.degrees(1)  # of phase, from one id to the next


def steered_rows(world: World) -> Ints:
    """Return the alert enemies that are free to move."""
    enemies, tick = world.enemies, world.state.tick
    is_steered = enemies.alert & ~enemies.scripted
    if array_max(enemies.strike_until) >= tick:  # a leap cannot be steered, but its wind-up can
        is_steered &= (enemies.strike_from > tick) | (tick > enemies.strike_until)
    if enemies.hindered_until >= tick:
        is_steered &= enemies.stun_until < tick
    return is_steered.nonzero()[0]


def steer(world: World, rows: Ints) -> None:
    """Set the wish velocity and facing of these pursuers. `single_pursuit` has the same rules."""
    enemies, player, tick = world.enemies, world.player, world.state.tick
    winding_up = enemies.strike_from > tick
    at, radius, full_speed = enemies.at[rows], enemies.radius[rows], enemies.speed[rows]
    gap = world.enemy_offsets().distance[rows] - radius - world.tuning.player.body.radius
    direction, is_direct, enemies.climb_to[rows] = choose_directions(
        world, rows, at, enemies.z[rows], gap
    )
    speed = np.where(winding_up[rows], full_speed * enemies.windup_pace[rows], full_speed)
    arrived = (is_direct & (gap < (enemies.reach[rows] - radius) * STOP_SHARE)).nonzero()[0]
    if len(arrived):
        overhead = enemies.z[rows[arrived]] - player.z >= world.tuning.player.body.height
        speed[arrived[~overhead]] = 0.0
        direction[arrived[overhead]] = _off_the_ledge(world, at[arrived[overhead]])
    if enemies.max_keep_distance > 0:
        stand_off.hold_ground(world, rows, tick // THINK_TICKS, direction, speed)
    wish = direction * speed
    if enemies.max_weave > 0:
        wish += direction * (1j * _weave_speeds(world, rows, gap))
    if world.space.has_architecture or world.terrain.pads:
        wish[routing.are_at_dead_ends(world, rows, direction, is_direct) & (speed > 0)] = 0
    length = limit = exact.lengths(wish)
    if crowding := separation.separate(world, rows, at, direction):
        push, speed_share = crowding
        wish = wish * speed_share + push
        # A push makes no enemy faster than its own speed, but can move one that has stopped.
        length = exact.lengths(wish)
        limit = np.minimum(length, np.maximum(limit, full_speed))
    enemies.wish_velocity[rows] = wish / np.maximum(length, EPSILON) * limit
    _turn_toward(world, rows, direction)


def choose_directions(
    world: World, rows: Ints, at: Points, z: Floats, gap: Floats
) -> tuple[Points, Bools, Floats]:
    """Return the way for each of these walkers to go, given the gap from its body to the player's.

    Also return whether that is straight at the player, and the height of the route's next floor.
    """
    space, floors, player = world.space, world.space.floors, world.player
    goal = space.pursuit_goal(player.at, player.z)
    nodes = routing.nodes_of(world, rows, at, z, goal)
    next_nodes, climb_to = routing.next_steps(world, rows, nodes, goal)
    if space.has_architecture:  # one on the ledge outside a railing climbs back over it
        own_tops = floors.tops(ENEMY_SOLID, nodes)
        is_behind = (own_tops > z + world.player_body.step_height) & (own_tops < SOLID_HEIGHT)
        is_behind &= own_tops > floors.floor[nodes]
        climb_to = np.where(is_behind, np.maximum(climb_to, own_tops), climb_to)
    is_direct = next_nodes == nodes  # at the player's node, or walled off from it
    near = ((gap < DIRECT_RANGE) & ~is_direct).nonzero()[0]
    if len(near):
        is_direct[near] = _has_straight_way(world, rows[near], at[near], z[near], gap[near], goal)
    if space.has_architecture or world.terrain.pads:
        # A boss with no route goes round what is in its way, as far as that gets it nearer.
        is_cut_off = (next_nodes == nodes) & (nodes != goal)
        for index in true_rows(is_cut_off & world.enemies.is_boss[rows]):
            own = slice(index, index + 1)
            approach = routing.nearest_approach(world, rows.item(index), nodes.item(index))
            if approach != nodes[index]:
                next_nodes[own], climb_to[own] = routing.next_steps(
                    world, rows[own], nodes[own], approach
                )
                is_direct[index] = False
        next_nodes = np.where(
            routing.must_wait(world, rows, nodes, next_nodes, z, climb_to), nodes, next_nodes
        )
    direction = units(np.where(is_direct, player.at - at, floors.centre[next_nodes] - at))
    return direction, is_direct, climb_to


def _has_straight_way(
    world: World, rows: Ints, at: Points, z: Floats, gap: Floats, goal: int
) -> Bools:
    """Say whether each walker can go straight to the player, and end on the player's floor."""
    enemies, space, step = world.enemies, world.space, world.player_body.step_height
    line = units(world.player.at - at) * np.maximum(gap, 0)
    samples = at + line * LINE_SAMPLES  # indexed [sample, enemy]
    heights = space.standing_heights(samples, z, world.footings()[rows])
    is_straight: Bools = (heights[1:] - heights[:-1]).max(axis=0) <= step
    top = space.floors.solid_top_of[goal]  # if it is finite, the player is on a prop
    is_straight &= (
        np.fabs(heights[-1] - (top if top < math.inf else space.floors.floor[goal])) <= step
    )
    if world.terrain.pads:
        on_pads = routing.are_on_pads(world, rows, space.floors.nodes_at(samples, z))
        is_straight &= ~on_pads.any(axis=0)
    for row in enemies.bosses:
        if body := world.wide_body(enemies.spec(row)):
            for index in true_rows((rows == row) & is_straight):
                way = zip(samples[::2, index].tolist(), heights[::2, index].tolist(), strict=True)
                is_straight[index] = all(space.fits(point, floor, body) for point, floor in way)
    return is_straight


def _weave_speeds(world: World, rows: Ints, gap: Floats) -> Floats:
    """Return each pursuer's sideways speed. It stops weaving once it is near enough to leap."""
    enemies = world.enemies
    wave = dots(weave_phases(enemies.id[rows]), weave_clock(world))
    return enemies.weave[rows] * wave * (gap > enemies.leap_distance[rows])


def weave_clock(world: World) -> complex:
    """Its dot product with an enemy's own phase is the sine of the two angles added."""
    cosine, sine = exact.cos_sin(
        world.state.tick * TICK * 360 / world.tuning.rules.pursuit.weave_period
    )
    return complex(sine, cosine)


@IdTable
def weave_phases(ids: Ints) -> Points:
    return exact.rotations(ids * _WEAVE_STAGGER)


def _off_the_ledge(world: World, at: Points) -> Points:
    """No attack reaches down from over the player's head, so head for the player's floor."""
    space, player = world.space, world.player
    return units(space.floors.centre[space.standing_node(player.at, player.z)] - at)


@derived(by_level)
def max_turns(world: World) -> Points:
    """Return, by kind, the largest rotation of a pursuer between two thinks."""
    usual_rate = world.tuning.rules.pursuit.turn_rate
    rates = (spec.turn_rate or usual_rate for spec in world.enemies.specs)
    return np.array([exact.rotation(min(rate * THINK_TICKS * TICK, 180)) for rate in rates])


def _turn_toward(world: World, rows: Ints, direction: Points) -> None:
    facing = world.enemies.facing[rows]
    turns = max_turns(world).take(world.enemies.kind[rows])
    cosine, sine = turns.real, turns.imag
    goal = np.where(direction == 0, facing, direction)
    is_reached = dots(goal, facing) >= cosine
    if np.count_nonzero(is_reached) < len(rows):
        left = facing * 1j
        turned = facing * cosine + left * np.where(dots(direction, left) < 0, -sine, sine)
        goal = np.where(is_reached, goal, turned)
    world.enemies.facing[rows] = units(goal)
