"""The sprites of enemies' statuses. Each has a shape of its own: flames, drips, stars or cracks.

They are written again on every tick, so they move with the enemy and outlast a load.
"""

import math
from typing import NamedTuple

import numpy as np

from fps.core.geometry import UP, Floats, unit, xy
from fps.sim.world import World
from fps.view.actors.drawn_enemies import DrawnEnemies
from fps.view.actors.enemy_meshes import EnemyDetail
from fps.view.camera import PlayerCamera
from fps.view.render import gpu
from fps.view.render.sprites import NO_FADE, SpriteKind, SpriteStyle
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
LEGIBLE_RANGE = 11.0  # metres beyond which a small sprite grows, to stay readable
MAX_GROWTH = 2.2
_FINE_CRACK_RANGE = 24.0  # metres
_VECTOR_COLUMNS = 18  # of a `_body`
_MAX_ENEMIES = 32  # for each status. Those farther off show it only on their models


def _places(points: list[tuple[float, float]], forward: float) -> Floats:
    """Return places on a body as the camera sees it, from points across and up.

    A place has five numbers: 1 for the feet, radii to the right, radii toward the camera, heights
    up, and stars' sizes up. A move from one place to another has 0 for the feet.
    """
    return np.array([(1, across, forward, up, 0) for across, up in points])


def _on_orbit(angles: gpu.Array) -> gpu.Array:
    """It is tipped toward the camera, or from eye level it would be a line."""
    return np.asarray(_ORBIT_CENTRE + np.cos(angles) * _RIGHTWARD + np.sin(angles) * _TIPPED)


# The places keep clear of the middle, where the core is.
_RIGHTWARD, _UPWARD, _TIPPED = np.array([(0, 1, 0, 0, 0), (0, 0, 0, 1, 0), (0, 0, 1, 0, -0.09)])
_FLAME_ROOTS = _places([(-0.75, 0.72), (0.1, 0.9), (0.8, 0.68), (-0.6, 0.3), (0.65, 0.25)], 0.6)
_DRIP_ROOTS = _places(
    [(-1, 0.6), (-0.65, 0.85), (-0.3, 0.45), (0.35, 0.5), (0.7, 0.8), (1, 0.65)], 1.1
)
_RIPPLE_ROOTS, _STEAM_ROOTS = _places([(0, 0.04)] * 2, 0), _places([(-0.5, 0.9), (0.5, 0.9)], 0)
_FLAME_RISE, _STEAM_RISE = 0.2 * _UPWARD, 0.3 * _UPWARD
_CRACK_POINTS = [(-0.1, 0.95), (-0.55, 0.76), (-0.25, 0.66), (-0.7, 0.48), (-0.3, 0.28)]
_CRACK_PATHS = np.array(
    [_places(_CRACK_POINTS, 1.3), _places([(-x, up - 0.08) for x, up in _CRACK_POINTS], 1.3)]
)
_CRACK_STARTS = np.concatenate(_CRACK_PATHS[:, :-1])
_CRACK_SPANS = np.concatenate(np.diff(_CRACK_PATHS, axis=1))
_ORBIT_CENTRE = np.array([1, 0, 0, 1, 0.2])
_ORBIT_POINTS = _on_orbit(np.linspace(0, math.tau, 10)[:, None])
_ORBIT_STARTS, _ORBIT_SPANS = _ORBIT_POINTS[:-1], np.diff(_ORBIT_POINTS, axis=0)
_STAR_ANGLES = np.arange(3)[:, None] * math.tau / 3
_PHASES = np.arange(len(_DRIP_ROOTS))[:, None] * 0.382


def legible_scale(distance: float) -> float:
    return min(max(distance / LEGIBLE_RANGE, 1), MAX_GROWTH)


class _Bodies(NamedTuple):
    """Enemies that have a status. All but `axes` broadcast as (enemy, sprite, xyz)."""

    axes: gpu.Array  # (enemy, axis, xyz): what each number of a place multiplies
    step: gpu.Array
    radius: gpu.Array
    size: gpu.Array  # a factor for its sprites
    growth: gpu.Array  # a further factor, with distance
    is_plain: gpu.Array  # 1 if the cracks on its model cannot be made out
    seed: gpu.Array

    def cycles(self, count: int, turns: float) -> gpu.Array:
        """Return (enemy, sprite, 1) phases from 0 to 1, of which no two are in step."""
        return np.asarray((self.seed + (turns + _PHASES[:count])) % 1)


def sprites(
    world: World, drawn: DrawnEnemies, camera: PlayerCamera, time: float
) -> list[gpu.Array]:
    result = []
    for kind, places in drawn.statuses.items():
        chosen = places[:_MAX_ENEMIES].tolist()
        table = np.array([_body(world, drawn, index, camera) for index in chosen])
        vectors = table[:, :_VECTOR_COLUMNS].reshape(len(chosen), -1, 3)
        numbers = table[:, _VECTOR_COLUMNS:].T[..., None, None]
        result += _LOOKS[kind](_Bodies(vectors[:, :-1], vectors[:, -1:], *numbers), time)
    return result


def _body(world: World, drawn: DrawnEnemies, index: int, camera: PlayerCamera) -> list[float]:
    """Return one enemy's part of `_Bodies`: its axes, its step, and then its numbers."""
    enemies, row, distance = world.enemies, drawn.rows.item(index), drawn.distances.item(index)
    feet, step = drawn.feet[index].tolist(), drawn.steps[index].tolist()
    radius, height = enemies.radius.item(row), enemies.height.item(row)
    size, growth = math.sqrt(radius * height), legible_scale(distance)
    front = unit(camera.xy - xy(feet)) * radius
    is_plain = drawn.details.item(index) != EnemyDetail.FULL or distance >= _FINE_CRACK_RANGE
    return [
        *feet,
        *(-front.imag, front.real, 0),
        *(front.real, front.imag, 0),
        *(0, 0, height),
        *(0, 0, math.sqrt(size) * growth),
        *step,
        *(radius, size, growth, is_plain, enemies.id.item(row) * 0.618),
    ]


def _flames(bodies: _Bodies, time: float) -> list[gpu.Array]:
    age = bodies.cycles(len(_FLAME_ROOTS), 2.3 * time)
    size = bodies.size * bodies.growth**0.3 * (0.35 + 0.75 * np.sin(np.pi * age**0.7))
    points = (_FLAME_ROOTS + age * _FLAME_RISE) @ bodies.axes
    return [_FLAME.steady_rows(points, size, bodies.step)]


def _drips(bodies: _Bodies, time: float) -> list[gpu.Array]:
    axes, step = bodies.axes, bodies.step
    fallen = bodies.cycles(len(_DRIP_ROOTS), 1.2 * time) ** 2
    drips, tails = _DRIP_ROOTS * (1 - fallen * _UPWARD), (0.08 + 0.2 * fallen) * _UPWARD
    age = bodies.cycles(len(_STEAM_ROOTS), 0.6 * time)
    steam = _STEAM_ROOTS + age * _STEAM_RISE
    return [
        _RIPPLE.steady_rows(_RIPPLE_ROOTS @ axes, bodies.radius * (0.8 + 1.4 * age), step, UP),
        _DRIP.steady_rows(drips @ axes, bodies.size**0.3 * bodies.growth**1.3, step, tails @ axes),
        _STEAM.steady_rows(steam @ axes, bodies.size * bodies.growth * np.sin(np.pi * age), step),
    ]


def _stars(bodies: _Bodies, time: float) -> list[gpu.Array]:
    axes, size = bodies.axes, bodies.axes[:, -1:, 2:]
    stars = _on_orbit(bodies.seed + (5 * time + _STAR_ANGLES))
    return [
        _ORBIT.steady_rows(_ORBIT_STARTS @ axes, size, bodies.step, _ORBIT_SPANS @ axes),
        _STAR.steady_rows(stars @ axes, size, bodies.step),
    ]


def _cracks(bodies: _Bodies, _time: float) -> list[gpu.Array]:
    """The model's own cracks are too fine to see from far off, so these take over from them."""
    axes, size = bodies.axes, bodies.size**0.3 * bodies.growth**1.3 * bodies.is_plain
    return [_CRACK.steady_rows(_CRACK_STARTS @ axes, size, bodies.step, _CRACK_SPANS @ axes)]


_LOOKS = {"stun": _stars, "burn": _flames, "slow": _drips, "brittle": _cracks}
