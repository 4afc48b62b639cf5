"""Which way the bot steps: along its route, away from harm, and never onto lava by choice."""

import cmath
import math

import numpy as np

from fps.content.schema.presentation import Tactics
from fps.core.geometry import approach, dot, heading, rows_of, unit, units
from fps.core.layers import Layer
from fps.sim.state.commands import Button
from fps.sim.world import World

_WAYS = np.exp(1j * np.arange(16) * math.tau / 16)
_PROBES = (0.7, 1.6)  # metres ahead at which the ground is tried
_FORESIGHT = 1.0  # seconds for which a roamer's line is watched
_ESCAPE = 4.0  # weight of a way out, against 1 for the route
_LAVA = int(Layer.VOLCANIC)  # a flag's own operators are slow
_WIDE_BERTH = 2.5  # metres by which it likes a roamer to miss
_KEYS = (  # anticlockwise from straight ahead
    Button.FORWARD,
    Button.FORWARD | Button.LEFT,
    Button.LEFT,
    Button.BACK | Button.LEFT,
    Button.BACK,
    Button.BACK | Button.RIGHT,
    Button.RIGHT,
    Button.FORWARD | Button.RIGHT,
)


def choose_step(
    world: World, route: complex, escape: complex, tactics: Tactics, wary: bool
) -> complex:
    """Return a direction, or none to stand still. A bot that is not `wary` only steps round."""
    fear = _fear(world, tactics)
    fear = (fear if wary else approach(0j, fear, 0.8)) + _ESCAPE * escape
    if abs(fear) < 0.1 and _hazard(world, route, _PROBES[:1]) != _LAVA:
        return route
    urge = route + fear
    for index in (-(_WAYS * urge.conjugate()).real).argsort()[:10].tolist():
        if not _hazard(world, complex(_WAYS[index]), _PROBES):
            return complex(_WAYS[index])
    return route


def keys_toward(step: complex, yaw: float) -> int:
    if not step:
        return 0
    return _KEYS[round(cmath.phase(step / heading(yaw)) / math.tau * len(_KEYS)) % len(_KEYS)]


def _fear(world: World, tactics: Tactics) -> complex:
    """Return a push away from pursuers that are near, and out of the line of roamers."""
    enemies, around, push = world.enemies, world.around(), 0j
    gap, speed = around.distance - enemies.reach, np.abs(enemies.velocity) + 1e-6
    near = gap < np.where(enemies.alert, tactics.keep_away, speed * _FORESIGHT + _WIDE_BERTH)
    if not np.count_nonzero(near):
        return push
    near &= (np.abs(enemies.z - world.player.z) < enemies.height) & ~(enemies.still | enemies.flies)
    if len(rows := (near & enemies.alert).nonzero()[0]):
        push -= 3 * (units(around.offset[rows]) * (1 - gap[rows] / tactics.keep_away)).sum()
    for row in rows_of(near & ~enemies.alert):
        away, velocity = -around.offset.item(row), enemies.velocity.item(row)
        soon = min(max(dot(away, velocity) / speed.item(row) ** 2, 0), _FORESIGHT)
        miss = away - velocity * soon
        push += 4 * unit(miss) * max(1 - (abs(miss) - enemies.reach.item(row)) / _WIDE_BERTH, 0)
    return complex(push)


def _hazard(world: World, way: complex, probes: tuple[float, ...]) -> int:
    """Return the layer of what lies just ahead: lava, or a wall for anything that stops a step."""
    player, clip = world.player, world.terrain.clip
    step = world.tuning.player.movement.step_height
    for distance in probes:
        at = player.at + way * distance
        if not clip.fits(at, 0.3, player.z + step):
            return Layer.WALL
        if clip.layers_at(at) & _LAVA:
            return _LAVA
    return 0
