"""The sprites of enemies' statuses. Each has a shape of its own: flames, drips, stars or cracks.

They are written again on every tick, so they move with the enemy and outlast a load.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from fps.core.geometry import UP, Floats
from fps.sim.world import World
from fps.view.actors.drawn_enemies import DrawnEnemies
from fps.view.actors.enemy_meshes import EnemyDetail
from fps.view.actors.enemy_paint import has_status
from fps.view.camera import PlayerCamera
from fps.view.render import gpu
from fps.view.render.sprites import NO_FADE, SpriteKind, SpriteStyle, stepping
from fps.view.render.textures.sprite_atlas import SpriteImage

_FLAME = SpriteStyle(
    SpriteImage.FLAME, (1.4, 0.42, 0.05), opacity=0.55, size=(0.3, 0.3), life=NO_FADE
)
_DRIP = SpriteStyle(
    SpriteImage.BEAM,
    (0.4, 0.8, 1.3),
    opacity=0.7,
    size=(0.04, 0.04),
    life=NO_FADE,
    kind=SpriteKind.BEAM,
)
_RIPPLE = SpriteStyle(
    SpriteImage.RING, (0.12, 0.35, 0.6), size=(1.0, 1.0), life=NO_FADE, kind=SpriteKind.DECAL
)
_STEAM = SpriteStyle(
    SpriteImage.SMOKE, (0.3, 0.36, 0.42), opacity=0.35, size=(0.3, 0.3), life=NO_FADE
)
_STAR = SpriteStyle(SpriteImage.STAR, (1.9, 1.6, 0.6), size=(0.26, 0.26), life=NO_FADE)
_ORBIT = SpriteStyle(
    SpriteImage.LINE, (0.5, 0.42, 0.16), size=(0.022, 0.022), life=NO_FADE, kind=SpriteKind.BEAM
)
_CRACK = SpriteStyle(
    SpriteImage.LINE,
    (0.55, 0.8, 1.0),
    opacity=0.9,
    size=(0.032, 0.032),
    life=NO_FADE,
    kind=SpriteKind.BEAM,
)
# Places on a body as the camera sees it: across in radii, and up in heights. They keep clear of
# the middle, where the core is.
_FLAME_ROOTS = np.array([(-0.75, 0.72), (0.1, 0.9), (0.8, 0.68), (-0.6, 0.3), (0.65, 0.25)])
_DRIP_ROOTS = np.array([(-1, 0.6), (-0.65, 0.85), (-0.3, 0.45), (0.35, 0.5), (0.7, 0.8), (1, 0.65)])
_CRACK_PATH = np.array([(-0.1, 0.95), (-0.55, 0.76), (-0.25, 0.66), (-0.7, 0.48), (-0.3, 0.28)])
_CRACK_PATHS = _CRACK_PATH, _CRACK_PATH * (-1, 1) - (0, 0.08)
_ORBIT_POINTS = np.arange(10) * math.tau / 9
_QUARTER_TURN = np.array([[0.0, 1, 0], [-1, 0, 0], [0, 0, 0]])
_LEGIBLE_RANGE = 11.0  # metres beyond which a small sprite grows, to stay readable
_MAX_GROWTH = 2.2
_FINE_CRACK_RANGE = 24.0  # metres
_MAX_ENEMIES = 32  # for each status. Those farther off show it only on their models


def legible_scale(distances: ArrayLike) -> Floats:
    return np.asarray(np.minimum(np.maximum(np.divide(distances, _LEGIBLE_RANGE), 1), _MAX_GROWTH))


class _Bodies(NamedTuple):
    """Enemies that have a status. The arrays broadcast as (enemy, sprite, xyz)."""

    feet: gpu.Array
    right: gpu.Array  # one radius long, as the camera sees it
    front: gpu.Array  # one radius long, toward the camera
    up: gpu.Array  # its height long
    is_detailed: gpu.Array  # the cracks on its model can be made out
    size: gpu.Array  # a factor for its sprites
    growth: gpu.Array  # a further factor, with distance
    seed: gpu.Array

    def points(self, across: ArrayLike, up: ArrayLike, forward: ArrayLike = 0.8) -> gpu.Array:
        across, up, forward = (np.asarray(part)[..., None] for part in (across, up, forward))
        return np.asarray(self.feet + self.right * across + self.up * up + self.front * forward)

    def cycles(self, count: int, turns: float) -> gpu.Array:
        """Return (enemy, sprite) phases from 0 to 1, of which no two are in step."""
        return np.asarray((turns + self.seed + np.arange(count) * 0.382) % 1)


def sprites(
    world: World, drawn: DrawnEnemies, camera: PlayerCamera, time: float
) -> list[gpu.Array]:
    enemies, tick, result = world.enemies, world.state.tick, []
    if enemies.statuses_until < max(tick, 1):
        return []
    looks: list[tuple[gpu.Array, Callable[[_Bodies, float], list[gpu.Array]]]] = [
        (enemies.stun_until, _stars),
        (enemies.burn_until, _flames),
        (enemies.slow_until, _drips),
        (enemies.brittle_until, _cracks),
    ]
    for untils, look in looks:
        chosen = has_status(untils[drawn.rows], tick).nonzero()[0][:_MAX_ENEMIES]
        if len(chosen):
            steps = drawn.steps[chosen]
            for rows in look(_bodies(world, drawn, chosen, camera), time):
                result.append(stepping(rows, steps.repeat(len(rows) // len(steps), axis=0)))
    return result


def _bodies(world: World, drawn: DrawnEnemies, chosen: gpu.Array, camera: PlayerCamera) -> _Bodies:
    rows, feet, distances = drawn.rows[chosen], drawn.feet[chosen], drawn.distances[chosen]
    radius, height = world.enemies.radius[rows], world.enemies.height[rows]
    front = (camera.pos - feet) * (1, 1, 0)
    front *= (radius / (np.hypot(front[:, 0], front[:, 1]) + 1e-6))[:, None]
    axes = feet, front @ _QUARTER_TURN, front, height[:, None] * UP
    is_detailed = (drawn.details[chosen] == EnemyDetail.FULL) & (distances < _FINE_CRACK_RANGE)
    sizes = np.sqrt(radius * height), legible_scale(distances)
    columns = *axes, is_detailed, *sizes, world.enemies.id[rows] * 0.618
    return _Bodies(*(column[:, None] for column in columns))


def _rows(
    style: SpriteStyle, points: gpu.Array, scale: gpu.Array, motion: ArrayLike = (0, 0, 0)
) -> gpu.Array:
    motions, scales = np.empty(points.shape), np.empty(points.shape[:2])
    motions[:], scales[:] = motion, scale
    return style.rows(points.reshape(-1, 3), motions.reshape(-1, 3), scale=scales.ravel())


def _flames(bodies: _Bodies, time: float) -> list[gpu.Array]:
    across, up = _FLAME_ROOTS.T
    age = bodies.cycles(len(up), 2.3 * time)
    size = bodies.size * bodies.growth**0.3 * (0.35 + 0.75 * np.sin(np.pi * age**0.7))
    return [_rows(_FLAME, bodies.points(across, up + 0.2 * age, 0.6), size)]


def _drips(bodies: _Bodies, time: float) -> list[gpu.Array]:
    across, up = _DRIP_ROOTS.T
    fallen = bodies.cycles(len(up), 1.2 * time) ** 2
    tails = bodies.up * (0.08 + 0.2 * fallen[..., None])
    age = bodies.cycles(2, 0.6 * time)
    radius, width = np.linalg.norm(bodies.right, axis=2), bodies.size**0.3 * bodies.growth**1.3
    return [
        _rows(_RIPPLE, bodies.points(0 * age, 0.04, 0), radius * (0.8 + 1.4 * age), UP),
        _rows(_DRIP, bodies.points(across, up * (1 - fallen), 1.1), width, tails),
        _rows(
            _STEAM,
            bodies.points((-0.5, 0.5), 0.9 + 0.3 * age, 0),
            bodies.size * bodies.growth * np.sin(np.pi * age),
        ),
    ]


def _stars(bodies: _Bodies, time: float) -> list[gpu.Array]:
    size = np.sqrt(bodies.size) * bodies.growth

    def orbit(angles: gpu.Array) -> gpu.Array:
        # It is tipped toward the camera, or from eye level it would be a line.
        points = bodies.points(np.cos(angles), 1, np.sin(angles))
        return np.asarray(points + (size * (0.2 - 0.09 * np.sin(angles)))[..., None] * UP)

    ring = orbit(_ORBIT_POINTS)
    stars = orbit(5 * time + bodies.seed + np.arange(3) * math.tau / 3)
    return [
        _rows(_ORBIT, ring[:, :-1], size, np.diff(ring, axis=1)),
        _rows(_STAR, stars, size),
    ]


def _cracks(bodies: _Bodies, _time: float) -> list[gpu.Array]:
    """The model's own cracks are too fine to see from far off, so these take over from them."""
    size = bodies.size**0.3 * bodies.growth**1.3 * ~bodies.is_detailed
    paths = [bodies.points(path[:, 0], path[:, 1], forward=1.3) for path in _CRACK_PATHS]
    return [_rows(_CRACK, path[:, :-1], size, np.diff(path, axis=1)) for path in paths]
