"""Chooses the direction that the bot moves in: along its route, away from harm, and off lava."""

import cmath
import math

import numpy as np

from fps.content.schema.presentation import BotTactics
from fps.core.collision_layers import Layer
from fps.core.geometry import approach, dot, heading, true_rows, unit, units
from fps.sim.state.commands import Button
from fps.sim.world import World

_DIRECTIONS = np.exp(1j * np.arange(16) * math.tau / 16)
_DIRECTIONS_TRIED = 10  # those nearest to the wanted one
_PROBE_DISTANCES = (0.7, 1.6)  # metres ahead at which the ground is checked
_PROBE_RADIUS = 0.3  # metres
_LOOK_AHEAD = 1.0  # seconds for which a roamer's path is predicted
_ROAMER_MARGIN = 2.5  # metres by which the bot wants a roamer to miss it
_LAVA = int(Layer.VOLCANIC)  # an int, because the operators of a flag are slow

# The strengths of pushes, against 1 for the route.
_DODGE_WEIGHT = 4.0
_PURSUER_WEIGHT = 3
_ROAMER_WEIGHT = 4
_MAX_AVOIDANCE_WHEN_RUNNING = 0.8  # weaker than the route, so that the bot never turns back
_NEGLIGIBLE_PUSH = 0.1

_BUTTONS_BY_OCTANT = (  # anticlockwise from straight ahead
    Button.FORWARD,
    Button.FORWARD | Button.LEFT,
    Button.LEFT,
    Button.BACK | Button.LEFT,
    Button.BACK,
    Button.BACK | Button.RIGHT,
    Button.RIGHT,
    Button.FORWARD | Button.RIGHT,
)


def choose_direction(
    world: World, route: complex, dodge: complex, tactics: BotTactics, keeps_distance: bool
) -> complex:
    """Return a direction, or zero to stand still.

    With `keeps_distance` the bot backs away from enemies. Without it, it only steps round them.
    """
    avoidance = _avoidance_force(world, tactics)
    if not keeps_distance:
        avoidance = approach(0j, avoidance, _MAX_AVOIDANCE_WHEN_RUNNING)
    push = avoidance + _DODGE_WEIGHT * dodge
    if abs(push) < _NEGLIGIBLE_PUSH and _hazard_ahead(world, route, _PROBE_DISTANCES[:1]) != _LAVA:
        return route
    alignment = (_DIRECTIONS * (route + push).conjugate()).real
    for index in (-alignment).argsort()[:_DIRECTIONS_TRIED].tolist():
        direction = complex(_DIRECTIONS[index])
        if not _hazard_ahead(world, direction, _PROBE_DISTANCES):
            return direction
    return route


def movement_buttons(direction: complex, yaw: float) -> int:
    """Return the buttons that move a player with this yaw most nearly in a direction."""
    if not direction:
        return 0
    turns = cmath.phase(direction / heading(yaw)) / math.tau
    return _BUTTONS_BY_OCTANT[round(turns * len(_BUTTONS_BY_OCTANT)) % len(_BUTTONS_BY_OCTANT)]


def _avoidance_force(world: World, tactics: BotTactics) -> complex:
    """Return a push away from nearby pursuers, and out of the paths of roamers."""
    enemies, around = world.enemies, world.enemy_offsets()
    push = 0j
    gap = around.distance - enemies.reach
    speed = np.abs(enemies.velocity) + 1e-6
    near = gap < np.where(enemies.alert, tactics.keep_away, speed * _LOOK_AHEAD + _ROAMER_MARGIN)
    if not np.count_nonzero(near):
        return push
    near &= (np.abs(enemies.z - world.player.z) < enemies.height) & ~(enemies.still | enemies.flies)
    pursuers = (near & enemies.alert).nonzero()[0]
    if len(pursuers):
        closeness = 1 - gap[pursuers] / tactics.keep_away
        push -= _PURSUER_WEIGHT * (units(around.offset[pursuers]) * closeness).sum()
    for row in true_rows(near & ~enemies.alert):
        away = -around.offset.item(row)
        velocity = enemies.velocity.item(row)
        time_to_closest = min(max(dot(away, velocity) / speed.item(row) ** 2, 0), _LOOK_AHEAD)
        miss = away - velocity * time_to_closest
        danger = max(1 - (abs(miss) - enemies.reach.item(row)) / _ROAMER_MARGIN, 0)
        push += _ROAMER_WEIGHT * unit(miss) * danger
    return complex(push)


def _hazard_ahead(world: World, direction: complex, distances: tuple[float, ...]) -> int:
    """Return the lava layer, the wall layer for anything that blocks a step, or 0 if all clear."""
    player, space = world.player, world.space
    step_height = world.tuning.player.movement.step_height
    for distance in distances:
        at = player.at + direction * distance
        if not space.fits(at, _PROBE_RADIUS, player.z + step_height):
            return Layer.WALL
        if space.layers_at(at) & _LAVA:
            return _LAVA
    return 0
