"""Which way the bot steps: along its route, away from harm, and never onto lava by choice."""

import cmath
import math

import numpy as np

from fps.content.presentation import Tactics
from fps.core.geometry import approach, heading, units
from fps.core.layers import Layer
from fps.sim.model.commands import Button
from fps.sim.world import World

_WAYS = np.exp(1j * np.arange(16) * math.tau / 16)
_PROBES = (0.7, 1.6)  # metres ahead at which the ground is tried
_FORESIGHT = 1.0  # seconds for which a roamer's line is watched
_ESCAPE = 4.0  # weight of a way out, against 1 for the route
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
    if abs(fear) < 0.1 and not _hazard(world, route, _PROBES[:1]) & Layer.VOLCANIC:
        return route
    urge = route + fear
    for index in np.argsort(-(_WAYS * urge.conjugate()).real)[:10].tolist():
        if not _hazard(world, complex(_WAYS[index]), _PROBES):
            return complex(_WAYS[index])
    return route


def keys_toward(step: complex, yaw: float) -> int:
    if not step:
        return 0
    return _KEYS[round(cmath.phase(step / heading(yaw)) / math.tau * len(_KEYS)) % len(_KEYS)]


def _fear(world: World, tactics: Tactics) -> complex:
    """Return a push away from pursuers that are near, and out of the line of roamers."""
    enemies, player = world.enemies, world.player
    away = player.at - enemies.at
    level = (np.abs(enemies.z - player.z) < enemies.height) & ~enemies.still & ~enemies.flies
    gap = np.abs(away) - enemies.reach
    crowding = np.maximum(1 - gap / tactics.keep_away, 0) * enemies.alert
    speed = np.abs(enemies.velocity) + 1e-6
    soon = np.clip((away * enemies.velocity.conjugate()).real / speed**2, 0, _FORESIGHT)
    miss = away - enemies.velocity * soon
    in_line = np.maximum(1 - (np.abs(miss) - enemies.reach) / 2.5, 0) * ~enemies.alert
    return complex(((3 * units(away) * crowding + 4 * units(miss) * in_line) * level).sum())


def _hazard(world: World, way: complex, probes: tuple[float, ...]) -> int:
    """Return the layer of what lies just ahead: lava, or a wall for anything that stops a step."""
    player, clip = world.player, world.terrain.clip
    step = world.tuning.player.movement.step_height
    for distance in probes:
        at = player.at + way * distance
        if not clip.fits(at, 0.3, player.z + step):
            return Layer.WALL
        if clip.layers_at(at) & Layer.VOLCANIC:
            return Layer.VOLCANIC
    return 0
