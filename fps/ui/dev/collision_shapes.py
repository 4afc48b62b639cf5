"""The outlines of what collides near a point, read from the simulation and named by layer."""

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from fps.content.schema.tuning import Shape
from fps.core.geometry import Floats, Points, along, heading, plan
from fps.core.layers import SOLID, Layer
from fps.core.units import CELL, TICK
from fps.sim.combat import hit_detection
from fps.sim.entities import allies, meteors, pickups
from fps.sim.space.footing import WIDEST
from fps.sim.world import World
from fps.view.render import debug_lines

Outlines = Iterator[tuple[str, Floats]]  # a layer's name in lower case, or a part that has none
LEVEL_REACH, _ENEMY_REACH = 30.0, 70.0  # metres
MOST_ENEMIES, _MOST_THINGS = 6, 32
_AHEAD = 55.0  # degrees to each side
_POST = 2.5  # metres of a solid that are drawn; it has no top
_SPECK = 0.08  # the size given to a point
_GRAIN = WIDEST / 3  # a body's footing is a whole number of these


def name_of(layer: Layer) -> str:
    return str(layer.name).lower()


def nearest(places: Points, at: complex, most: int) -> list[int]:
    rows: list[int] = np.abs(places - at).argsort(kind="stable")[:most].tolist()
    return rows


def nearest_ahead(places: Points, at: complex, yaw: float, degrees: float, most: int) -> list[int]:
    """Return the nearest within reach and so many degrees of a yaw."""
    offset = (places - at) * heading(yaw).conjugate()
    ahead = (np.abs(np.angle(offset, deg=True)) < degrees) & (np.abs(offset) < _ENEMY_REACH)
    rows: list[int] = np.flatnonzero(ahead)[nearest(places[ahead], at, most)].tolist()
    return rows


def of_level(world: World, near: complex) -> Outlines:
    """Yield the clip boxes, the steps and the lava within reach."""
    clip, routes = world.terrain.clip, world.terrain.pursuit
    cells = np.flatnonzero(np.abs(routes.centres - near) < LEVEL_REACH + CELL)
    at, floor, layers = routes.centres, routes.floors, clip.layers.ravel()
    half = clip.half_width.ravel()
    filled = ~routes.open & (half >= CELL / 2)
    trodden, rise = cells[~filled[cells]], world.tuning.player.movement.step_height
    columns = clip.floor.shape[1]
    for way, stride in ((1, 1), (1j, columns), (-1, -1), (-1j, -columns)):
        beyond = trodden + stride
        edge, foot, top = at[trodden] + way * CELL / 2, floor[trodden], floor[beyond]
        for layer in SOLID:
            met = filled[beyond] & (layers[beyond] & layer > 0)
            yield name_of(layer), _faces(edge[met], way * CELL / 2, foot[met], foot[met] + _POST)
        higher = ~filled[beyond] & (top > foot)
        for name, kind in (("step", top - foot <= rise), ("ledge", top - foot > rise)):
            met = higher & kind
            yield name, _faces(edge[met], way * CELL / 2, foot[met], top[met])
        slim = trodden[~routes.open[trodden]]
        out = way * half[slim]
        yield name_of(Layer.PROP), _faces(at[slim] + out, out, floor[slim], floor[slim] + _POST)
    lava = cells[layers[cells] & Layer.VOLCANIC > 0]
    yield name_of(Layer.VOLCANIC), debug_lines.squares(at[lava], floor[lava], CELL / 2)


def of_movers(world: World) -> Outlines:
    """Yield the player, and the nearest of everything else that moves or can be taken."""
    yield from _player(world)
    yield from _enemies(world)
    yield from _pickups(world)
    state = world.state
    for shot in state.projectiles[-_MOST_THINGS:]:
        yield name_of(Layer.SHOT), debug_lines.ellipsoids(shot.pos, [_SPECK] * 3)
        yield (
            name_of(Layer.SHOT),
            debug_lines.joined(shot.pos, along(shot.pos, shot.velocity, TICK)),
        )
    places = np.array([plan(bolt.pos) for bolt in state.bolts], complex)
    for bolt in (state.bolts[row] for row in nearest(places, world.player.at, _MOST_THINGS)):
        if gunnery := world.tuning.enemies[bolt.kind].shot:
            yield name_of(Layer.BOLT), debug_lines.ellipsoids(bolt.pos, [gunnery.radius] * 3)
    for meteor in state.meteors:
        burst, pos = world.tuning.rules.meteors.radius, meteors.position(meteor, state.tick)
        yield name_of(Layer.METEOR), debug_lines.circles(plan(meteor.mark), meteor.mark[2], burst)
        yield name_of(Layer.METEOR), debug_lines.joined(pos, meteor.mark)
    for ally in allies.flying(world):
        yield name_of(Layer.ALLY), debug_lines.ellipsoids(ally.pos, [allies.RADIUS] * 3)


def _faces(middle: Points, out: Points | complex, foot: Floats, top: Floats) -> Floats:
    """Outline upright rectangles that look along `out`, and are twice as wide as that is long."""
    left, right = middle + out * 1j, middle - out * 1j
    corners = (left, foot), (right, foot), (right, top), (left, top), (left, foot)
    return debug_lines.chain(np.stack([debug_lines.points(*corner) for corner in corners], axis=1))


def _player(world: World) -> Outlines:
    player, tuning = world.player, world.tuning.player
    yield name_of(Layer.PLAYER), debug_lines.circles(player.at, player.z, tuning.body.radius)
    if player.swing:
        arc = math.radians(tuning.melee.arc)
        fan = heading(player.yaw) * tuning.melee.reach * np.exp(1j * np.linspace(-arc, arc, 13))
        rim = debug_lines.points(
            player.at + np.array([0, *fan, 0]), player.z + tuning.body.height / 2
        )
        yield name_of(Layer.SWING), debug_lines.chain(rim)


def _enemies(world: World) -> Outlines:
    """Only the target and a few ahead have their hit shapes drawn: a crowd's would be a blot."""
    enemies, player = world.enemies, world.player
    target = enemies.find(player.target)
    rows = nearest_ahead(enemies.at, player.at, player.yaw, _AHEAD, MOST_ENEMIES)
    rows += [] if target is None or target in rows else [target]
    shapes: dict[str, list[tuple[int, Shape]]] = defaultdict(list)
    for row in rows:
        layer = Layer.FLYER if enemies.flies[row] else Layer.ENEMY
        shapes[name_of(layer)] += [(row, shape) for shape in enemies.spec(row).body]
        shapes["weak_point"].append((row, enemies.spec(row).weak_point))
    near = nearest(enemies.at, player.at, _MOST_THINGS)
    walkers = [row for row in near if not enemies.flies[row]]
    half = np.minimum(np.ceil(enemies.radius[walkers] / _GRAIN) * _GRAIN, WIDEST)
    yield "footing", debug_lines.squares(enemies.at[walkers], enemies.z[walkers], half)
    for name in sorted(shapes):  # weak points last, and so on top
        centres = [hit_detection.centre(enemies, row, shape) for row, shape in shapes[name]]
        radii = [shape.radii for _, shape in shapes[name]]
        facing = enemies.facing[[row for row, _ in shapes[name]]]
        yield name, debug_lines.ellipsoids(centres, radii, facing)


def _pickups(world: World) -> Outlines:
    """A pickup is taken when the player's centre comes inside its circle."""
    lying, body = world.state.pickups, world.tuning.player.body
    places = np.array([plan(pickup.pos) for pickup in lying], complex)
    for row in nearest(places, world.player.at, _MOST_THINGS):
        layer = pickups.LAYERS.get(lying[row].kind, Layer.ITEM)
        reach = body.interact_reach if layer is Layer.ITEM else body.touch_reach
        if abs(places[row] - world.player.at) < LEVEL_REACH:
            yield name_of(layer), debug_lines.circles(places[row], lying[row].pos[2], reach)
