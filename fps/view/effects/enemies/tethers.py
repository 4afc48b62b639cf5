"""Draws a healer's tethers: arcs from its core, over the crowd, down to each patient."""

import math
from collections.abc import Iterable

import numpy as np

from fps.core.geometry import UP, Vector, along, with_z, xy
from fps.sim.ai import healing
from fps.sim.world import World
from fps.view.actors.enemies import EnemyRenderer
from fps.view.camera import PlayerCamera
from fps.view.effects.enemies.status_effects import LEGIBLE_RANGE, MAX_GROWTH
from fps.view.render import gpu
from fps.view.render.sprites import NO_FADE, SpriteKind, SpriteStyle, unpack
from fps.view.render.textures.sprite_atlas import SpriteImage

_CORD = SpriteStyle(
    SpriteImage.LINE,
    (0.9, 0.22, 0.12),
    opacity=0.9,
    size=(0.07, 0.07),
    life=NO_FADE,
    kind=SpriteKind.BEAM,
)
_BEAD = SpriteStyle(SpriteImage.GLOW, (1.6, 0.9, 0.6), opacity=0.6, size=(0.14, 0.14), life=NO_FADE)
_SOURCE = SpriteStyle(SpriteImage.GLOW, (1.0, 0.35, 0.2), size=(0.8, 0.8), life=NO_FADE)
_MENDING = SpriteStyle(
    SpriteImage.RING, (0.8, 0.26, 0.15), size=(1.5, 1.5), life=NO_FADE, kind=SpriteKind.DECAL
)
_BEADS = 0.0, 0.25, 0.5, 0.75  # along a tether, from the healer
_BEAD_RATE = 0.7  # lengths of the tether a second
_MAX_TETHERS = 24
# A sprite's size by its distance in metres. It is small overhead, so as not to fill the view.
_DISTANCES, _SIZES = (
    (0.0, 1 / 0.12, LEGIBLE_RANGE, LEGIBLE_RANGE * MAX_GROWTH),
    (0, 1, 1, MAX_GROWTH),
)


def _blends(shares: Iterable[float]) -> gpu.Array:
    """Return how much of a tether's start, end and bow there is in some points along it."""
    return np.array([(1 - share, share, 4 * share * (1 - share)) for share in shares])


_JOINTS = _blends(np.linspace(0, 1, 13))
_LINK_STARTS, _LINKS = _JOINTS[:-1], np.diff(_JOINTS, axis=0)


def sprites(
    world: World, renderer: EnemyRenderer, camera: PlayerCamera, time: float
) -> list[gpu.Array]:
    """Beads flow from the healer, and a ring climbs each patient."""
    if not world.state.tethers or not (pairs := healing.active_tethers(world)):
        return []
    enemies, eye = world.enemies, camera.xy
    pairs = sorted(pairs, key=lambda pair: abs(enemies.at.item(pair[1]) - eye))[:_MAX_TETHERS]
    cores = {row: renderer.body_point(row, enemies.spec(row).weak_point.at) for row, _ in pairs}
    steps = {row: renderer.step(row) for row in cores}
    arcs, glows, pulse = [], [], 1 + 0.12 * math.sin(6 * time)
    for healer, core in cores.items():
        size = float(np.interp(math.dist(core, camera.pos), _DISTANCES, _SIZES)) * pulse
        glows.append(_SOURCE.pack(core, size=size, step=steps[healer]))
    for healer, patient in pairs:
        feet, step, height = (
            renderer.feet(patient),
            renderer.step(patient),
            enemies.height.item(patient),
        )
        start, end = cores[healer], along(feet, UP, 0.85 * height)
        # Each bows to one side too. Seen end on, a level arc would be a line that hides its healer.
        side = (xy(end) - xy(start)) * -0.16j * (enemies.id.item(patient) % 2 * 2 - 1)
        bow = with_z(side, 0.7 + 0.13 * math.dist(start, end))
        arcs.append([(*start, *steps[healer]), (*end, *step), (*bow, 0, 0, 0)])
        ring = along(feet, UP, height * (0.05 + 0.8 * (time % 1)))
        glows.append(_MENDING.pack(ring, UP, size=enemies.radius.item(patient), step=step))
    table = np.array(arcs)
    beads = _blends((share + time * _BEAD_RATE) % 1 for share in _BEADS)
    return [
        _rows(_CORD, _LINK_STARTS @ table, camera.pos, _LINKS @ table[..., :3]),
        _rows(_BEAD, beads @ table, camera.pos),
        unpack(glows),
    ]


def _rows(
    style: SpriteStyle, points: gpu.Array, eye: Vector, spans: gpu.Array | None = None
) -> gpu.Array:
    """`points` is (tether, sprite, 6): a position and its step."""
    pos = points[..., :3]
    distances = np.sqrt(np.square(pos - eye).sum(axis=2, keepdims=True))
    return style.steady_rows(pos, np.interp(distances, _DISTANCES, _SIZES), points[..., 3:], spans)
