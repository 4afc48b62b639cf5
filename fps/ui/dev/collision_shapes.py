"""The outlines of what collides near a point, read from the simulation and named by layer."""

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from fps.content.schema.enemies import HitEllipsoid
from fps.core.collision_layers import SOLID, Layer
from fps.core.geometry import Bools, Floats, Ints, Points, along, heading, xy
from fps.core.units import CELL, TICK
from fps.sim.combat import ground_fires
from fps.sim.combat.hit_tests import hit_detection
from fps.sim.entities import allies, meteors, pickups
from fps.sim.space.floors import SOLID_HEIGHT
from fps.sim.world import World
from fps.view.render import debug_lines

Outlines = Iterator[tuple[str, Floats]]  # named by a layer in lower case, or by a legend part
LEVEL_REACH, _ENEMY_REACH = 30.0, 70.0  # metres
MAX_ENEMIES, _MAX_OBJECTS = 6, 32
_AHEAD_ANGLE = 55.0  # degrees to each side
_WALL_HEIGHT = 2.5  # metres of a solid that are drawn, since it has no top
_PARTS = "armour", "weak_point"
_POINT_RADIUS = 0.08  # the radius with which a point is drawn


def layer_name(layer: Layer) -> str:
    return str(layer.name).lower()


def find_nearest(points: Points, at: complex, limit: int) -> list[int]:
    rows: list[int] = np.abs(points - at).argsort(kind="stable")[:limit].tolist()
    return rows


def find_nearest_ahead(
    points: Points, at: complex, yaw: float, degrees: float, limit: int
) -> list[int]:
    """Return the indices of the nearest points within reach and within an angle of a yaw."""
    offset = (points - at) * heading(yaw).conjugate()
    ahead = (np.abs(np.angle(offset, deg=True)) < degrees) & (np.abs(offset) < _ENEMY_REACH)
    rows: list[int] = np.flatnonzero(ahead)[find_nearest(points[ahead], at, limit)].tolist()
    return rows


def outline_level(world: World, near: complex) -> Outlines:
    """Yield the collision boxes, the steps, the slabs, the movers and the lava within reach."""
    level = world.space.floors
    at, floor, layers, is_open = level.centre, level.floor, level.layers, level.open_to(SOLID)
    nodes = np.flatnonzero((np.abs(at - near) < LEVEL_REACH + CELL) & (floor < level.ceiling))
    nodes = nodes[floor[nodes] < SOLID_HEIGHT]
    is_thin = np.minimum(level.half_x, level.half_y) < CELL / 2
    filled = ~is_open & ~is_thin & np.isinf(level.solid_top)
    walkable = nodes[~filled[nodes]]
    for direction in (1, 1j, -1, -1j):
        yield from _outline_sides(world, walkable, filled, direction)
    for node in walkable[~is_open[walkable]].tolist():  # a prop may be narrower than its cell
        half = complex(level.half_x[node], level.half_y[node])
        low, high = at[node] - half, at[node] + half
        top = (
            level.solid_top[node]
            if level.solid_top[node] < math.inf
            else floor[node] + _WALL_HEIGHT
        )
        area = low.real, low.imag, high.real, high.imag
        yield (
            layer_name(Layer.PROP),
            debug_lines.box(area, floor[node], min(top, level.ceiling[node])),
        )
    lava = nodes[layers[nodes] & Layer.VOLCANIC > 0]
    yield layer_name(Layer.VOLCANIC), debug_lines.squares(at[lava], floor[lava], CELL / 2)
    for site, mover in zip(world.terrain.movers, world.state.machinery.movers, strict=True):
        if site.kind == "lift" or (site.kind == "collapse" and mover.top == site.start):
            yield "platform", debug_lines.box(site.spec.area, site.base, mover.top)


def _outline_sides(world: World, nodes: Ints, filled: Bools, direction: complex) -> Outlines:
    """Yield what stops or lifts a player who leaves these nodes in one direction."""
    level, body = world.space.floors, world.player_body
    cells = level.cell[nodes] + round(direction.real + direction.imag * level.columns)
    bottom, ceiling, normal = level.floor[nodes], level.ceiling[nodes], direction * CELL / 2
    beside, edge = level.entered(cells, bottom, body.height), level.centre[nodes] + normal
    top = level.floor[beside]
    has_no_gap = (top + body.height > ceiling) & (top > bottom) | (beside == level.nowhere)
    wall_top = np.minimum(bottom + _WALL_HEIGHT, ceiling)
    for layer in SOLID:
        matches = filled[beside] & ~has_no_gap & (level.layers[beside] & layer > 0)
        if layer is Layer.WALL:
            matches |= has_no_gap
        yield (
            layer_name(layer),
            _outline_faces(edge[matches], normal, bottom[matches], wall_top[matches]),
        )
    is_passable, rise = ~filled[beside] & ~has_no_gap, top - bottom
    for name, kind in (("step", rise <= body.step_height), ("ledge", rise > body.step_height)):
        matches = is_passable & (rise > 0) & kind
        yield name, _outline_faces(edge[matches], normal, bottom[matches], top[matches])
    # The edge of each slab in the next cell that is within this node's open space.
    stacks = level.stack[cells]
    under, over = level.ceiling[stacks[:, :-1]], level.floor[stacks[:, 1:]]
    is_exposed = (under >= bottom[:, None] + body.height) & (under < ceiling[:, None])
    rows, spans = (is_exposed & (over < SOLID_HEIGHT)).nonzero()
    slab_top = np.minimum(over[rows, spans], ceiling[rows])
    yield "slab", _outline_faces(edge[rows], normal, under[rows, spans], slab_top)


def outline_movers(world: World) -> Outlines:
    """Yield the player, and the nearest of everything else that moves or can be picked up."""
    yield from _outline_player(world)
    yield from _outline_enemies(world)
    yield from _outline_pickups(world)
    state = world.state
    for shot in state.projectiles[-_MAX_OBJECTS:]:
        yield layer_name(Layer.SHOT), debug_lines.ellipsoids(shot.pos, [_POINT_RADIUS] * 3)
        next_pos = along(shot.pos, shot.velocity, TICK)
        yield layer_name(Layer.SHOT), debug_lines.segments(shot.pos, next_pos)
    points = np.array([xy(bolt.pos) for bolt in state.bolts], complex)
    for bolt in (state.bolts[row] for row in find_nearest(points, world.player.at, _MAX_OBJECTS)):
        if bolt_spec := world.tuning.enemies[bolt.source.kind].shot:
            yield layer_name(Layer.BOLT), debug_lines.ellipsoids(bolt.pos, [bolt_spec.radius] * 3)
            if bolt.mark:
                splash = debug_lines.circles(xy(bolt.mark), bolt.mark[2], bolt_spec.splash_radius)
                yield layer_name(Layer.BOLT), splash
    for fire in state.fires[-_MAX_OBJECTS:]:
        radius = ground_fires.patch_of(world, fire).radius
        yield layer_name(Layer.VOLCANIC), debug_lines.circles(xy(fire.pos), fire.pos[2], radius)
    for meteor in state.meteors:
        blast_radius, pos = world.tuning.rules.meteors.radius, meteors.position(meteor, state.tick)
        blast = debug_lines.circles(xy(meteor.impact), meteor.impact[2], blast_radius)
        yield layer_name(Layer.METEOR), blast
        yield layer_name(Layer.METEOR), debug_lines.segments(pos, meteor.impact)
    for ally in allies.active(world):
        yield layer_name(Layer.ALLY), debug_lines.ellipsoids(ally.pos, [allies.RADIUS] * 3)


def _outline_faces(middle: Points, normal: Points | complex, bottom: Floats, top: Floats) -> Floats:
    """Outline upright rectangles that face along `normal`, whose length is their half width."""
    left, right = middle + normal * 1j, middle - normal * 1j
    corners = (left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)
    return debug_lines.polyline(
        np.stack([debug_lines.points(*corner) for corner in corners], axis=1)
    )


def _outline_player(world: World) -> Outlines:
    player, tuning = world.player, world.tuning.player
    yield layer_name(Layer.PLAYER), debug_lines.circles(player.at, player.z, tuning.body.radius)
    if player.swing:
        arc = math.radians(tuning.melee.arc)
        fan = heading(player.yaw) * tuning.melee.reach * np.exp(1j * np.linspace(-arc, arc, 13))
        rim = debug_lines.points(
            player.at + np.array([0, *fan, 0]), player.z + tuning.body.height / 2
        )
        yield layer_name(Layer.SWING), debug_lines.polyline(rim)


def _outline_enemies(world: World) -> Outlines:
    """Only the target and a few enemies ahead get hit shapes: a crowd's would be unreadable."""
    enemies, player = world.enemies, world.player
    target = enemies.find(player.target)
    rows = find_nearest_ahead(enemies.at, player.at, player.yaw, _AHEAD_ANGLE, MAX_ENEMIES)
    if target is not None and target not in rows:
        rows.append(target)
    shapes: dict[str, list[tuple[int, HitEllipsoid]]] = defaultdict(list)
    for row in rows:
        layer = Layer(enemies.layer.item(row))
        shapes[layer_name(layer)] += [(row, shape) for shape in enemies.spec(row).body]
        if armour := enemies.spec(row).armour:
            shapes["armour"] += [(row, shape) for shape in armour]
        shapes["weak_point"].append((row, enemies.spec(row).weak_point))
        if blast := enemies.spec(row).death_blast:
            ring = debug_lines.circles(enemies.at[row], enemies.z[row], blast.radius)
            yield layer_name(Layer.BLAST), ring
    near = find_nearest(enemies.at, player.at, _MAX_OBJECTS)
    walkers = [row for row in near if not enemies.flies[row]]
    half = np.array([world.space.wall_clearance(enemies.radius[row]) for row in walkers])
    yield "footing", debug_lines.squares(enemies.at[walkers], enemies.z[walkers], half)
    for name in sorted(shapes, key=lambda name: name in _PARTS):  # these last, and so on top
        centres = [hit_detection.hitbox_centre(enemies, row, shape) for row, shape in shapes[name]]
        radii = [shape.radii for _, shape in shapes[name]]
        facing = enemies.facing[[row for row, _ in shapes[name]]]
        yield name, debug_lines.ellipsoids(centres, radii, facing)


def _outline_pickups(world: World) -> Outlines:
    """A pickup is taken when the player's centre comes inside its circle."""
    placed, body = world.state.pickups, world.tuning.player.body
    points = np.array([xy(pickup.pos) for pickup in placed], complex)
    for row in find_nearest(points, world.player.at, _MAX_OBJECTS):
        layer = pickups.LAYERS.get(placed[row].kind, Layer.ITEM)
        reach = body.interact_reach if layer is Layer.ITEM else body.touch_reach
        if abs(points[row] - world.player.at) < LEVEL_REACH:
            yield layer_name(layer), debug_lines.circles(points[row], placed[row].pos[2], reach)
