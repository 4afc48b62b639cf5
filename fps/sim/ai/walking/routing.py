"""Reads the flow field for a crowd of walkers: where each is, and what its next step asks of it."""

import math

import numpy as np

from fps.core import exact
from fps.core.collision_layers import ENEMY_SOLID
from fps.core.geometry import Bools, Floats, Ints, Points, true_rows
from fps.core.units import CELL
from fps.sim.space.floors import TOLERANCE
from fps.sim.world import World

LOOK_AHEAD = 0.5  # metres
_APPROACH_WORTH = 4.0  # metres that a boss with no route walks to get one metre nearer


def nodes_of(world: World, rows: Ints, at: Points, z: Floats, goal: int) -> Ints:
    """One that leans over an edge is still on the upper floor, unless its way leads down."""
    space, floors = world.space, world.space.floors
    nodes = floors.nodes_at(at, z)
    if floors.is_stacked:
        for index in true_rows(z - floors.floor[nodes] > world.player_body.step_height):
            nodes[index] = _ledge_or(world, rows.item(index), nodes.item(index), goal)
    if space.has_architecture:
        for index in true_rows(floors.layers[nodes] & ENEMY_SOLID > 0):
            nodes[index] = _node_beside(world, nodes.item(index), at.item(index), z.item(index))
    return nodes


def node_of(world: World, row: int, at: complex, z: float, goal: int) -> int:
    """Return `nodes_of` for one walker among buildings."""
    floors = world.space.floors
    node = floors.crowd_node_at(at, z)
    if floors.is_stacked and z - floors.floor_of[node] > world.player_body.step_height:
        node = _ledge_or(world, row, node, goal)
    return _node_beside(world, node, at, z) if floors.layers_of[node] & ENEMY_SOLID else node


def _ledge_or(world: World, row: int, below: int, goal: int) -> int:
    at, z = world.enemies.at.item(row), world.enemies.z.item(row)
    ledge = world.space.standing_node(at, z)
    if world.space.floors.floor_of[ledge] != z:
        return below
    nav = world.nav_of_row(row)
    from_ledge = nav.distance(ledge, goal)
    return ledge if from_ledge < nav.distance(below, goal, limit=from_ledge) else below


def _node_beside(world: World, node: int, at: complex, z: float) -> int:
    """One that shares a cell with a thin solid is routed from the open cell on its own side of it.

    A route from the solid's cell might lead straight through the solid.
    """
    floors = world.space.floors
    centre = floors.centre.item(node)
    x, y = (at - centre).real, (at - centre).imag
    east, north = math.fabs(x) - floors.half_x_of[node], math.fabs(y) - floors.half_y_of[node]
    if max(east, north) <= 0 or z >= floors.climb_top[node]:  # it is on top
        return node
    side = math.copysign(CELL, x) if east >= north else math.copysign(CELL, y) * 1j
    beside = floors.node_at(centre + side, z)
    rise = math.fabs(floors.floor_of[beside] - floors.floor_of[node])
    is_open = not floors.layers_of[beside] & ENEMY_SOLID
    return beside if is_open and rise <= world.player_body.step_height else node


def must_wait(
    world: World, rows: Ints, nodes: Ints, next_nodes: Ints, z: Floats, climb_to: Floats
) -> Bools:
    """Say which walkers go to the middle of their cell: to be lifted, to be thrown, or to drop.

    One whose route goes on under the edge that it stands on must get down first.
    """
    space = world.space
    waits = space.are_lifts(nodes) & (climb_to > z + world.player_body.step_height)
    waits |= space.floors.ceiling[next_nodes] + TOLERANCE < z + world.enemies.height[rows]
    return waits | are_on_pads(world, rows, nodes)


def waypoint(world: World, row: int, node: int, next_node: int) -> complex:
    """Return the middle of one walker's next cell, or of its own if it `must_wait`."""
    enemies, space, z = world.enemies, world.space, world.enemies.z.item(row)
    waits = (
        (enemies.climb_to.item(row) > z + world.player_body.step_height and space.is_lift(node))
        or space.floors.ceiling_of[next_node] + TOLERANCE < z + enemies.height.item(row)
        or world.nav_of_row(row).throws.item(node)
    )
    centre: complex = space.floors.centre.item(node if waits else next_node)
    return centre


def are_on_pads(world: World, rows: Ints, nodes: Ints) -> Bools:
    """Say which nodes would throw their walker. The last axis of `nodes` goes with `rows`."""
    found = np.zeros(nodes.shape, np.bool_)
    for nav, users in world.routes() if world.terrain.pads else ():
        found |= users[rows] & nav.throws[nodes]
    return found


def are_at_dead_ends(world: World, rows: Ints, direction: Points, is_direct: Bools) -> Bools:
    """Say which walkers have no route to the player, and can get no nearer on their floor."""
    enemies, space, player = world.enemies, world.space, world.player
    at, z, found = enemies.at[rows], enemies.z[rows], np.zeros(len(rows), np.bool_)
    if not np.count_nonzero(is_direct):
        return found
    goal = space.pursuit_goal(player.at, player.z)
    nodes = nodes_of(world, rows, at, z, goal)
    is_cut_off = (next_steps(world, rows, nodes, goal)[0] == nodes) & (nodes != goal)
    if np.count_nonzero(is_cut_off):
        ahead = at + direction * LOOK_AHEAD
        rise = space.standing_heights(ahead, z, world.footings()[rows]) - z
        found = np.fabs(rise) > world.player_body.step_height
        found |= are_on_pads(world, rows, space.floors.nodes_at(ahead, z))
        found |= world.enemy_offsets().distance[rows] < LOOK_AHEAD
    found &= is_cut_off & is_direct
    return found


def nearest_approach(world: World, row: int, node: int) -> int:
    """Return where a walker with no route can get nearest the player: its own node if it has."""
    nav, centres = world.nav_of_row(row), world.space.floors.centre
    gaps = exact.lengths(centres - world.player.at)
    costs = np.where(nav.walkable, nav.distances_from(node) + gaps * _APPROACH_WORTH, math.inf)
    best = int(costs.argmin())
    is_nearer = gaps[best] < world.enemy_offsets().distance[row] - CELL
    return best if is_nearer and costs[best] < math.inf else node


def next_steps(world: World, rows: Ints, nodes: Ints, goal: int) -> tuple[Ints, Floats]:
    """Return the next node of each walker's route, and the height that it must reach there."""
    routes = world.routes()
    if len(routes) == 1:
        next_nodes = routes[0][0].next_nodes(nodes, goal)
        return next_nodes, routes[0][0].tops[next_nodes]
    next_nodes, tops = nodes.copy(), np.zeros(len(rows))
    for nav, users in routes:
        if len(chosen := users[rows].nonzero()[0]):
            next_nodes[chosen] = nav.next_nodes(nodes[chosen], goal)
            tops[chosen] = nav.tops[next_nodes[chosen]]
    return next_nodes, tops
