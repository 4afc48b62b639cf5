"""Draws a healer's tethers: arcs from its core, over the crowd, down to each patient."""

import math

import numpy as np

from fps.core.geometry import UP
from fps.sim.ai import healing
from fps.sim.world import World
from fps.view.actors.enemies import EnemyRenderer
from fps.view.camera import PlayerCamera
from fps.view.effects.enemies.status_effects import legible_scale
from fps.view.render import gpu
from fps.view.render.sprites import NO_FADE, SpriteKind, SpriteStyle, stepping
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
_JOINTS = np.linspace(0, 1, 13)  # along a tether, from the healer
_BEADS = np.arange(4) / 4
_BEAD_RATE = 0.7  # lengths of the tether a second
_MAX_TETHERS = 24
_NEAREST_SCALE = 0.12  # a metre from the eye, so that a cord overhead does not fill the view


def sprites(
    world: World, renderer: EnemyRenderer, camera: PlayerCamera, time: float
) -> list[gpu.Array]:
    """Beads flow from the healer, and a ring climbs each patient."""
    if not world.state.tethers or not (pairs := healing.active_tethers(world)):
        return []
    enemies = world.enemies
    pairs.sort(key=lambda pair: abs(enemies.at.item(pair[1]) - camera.xy))
    healers, patients = np.array(pairs[:_MAX_TETHERS]).T
    starts = np.array(
        [renderer.body_point(row, enemies.spec(row).weak_point.at) for row in healers.tolist()]
    )
    feet = np.array([renderer.feet(row) for row in patients.tolist()])
    heights = np.outer(enemies.height[patients], UP)
    ends = feet + 0.85 * heights
    # Each bows to one side too. Seen end on, a level arc would be a line that hides its healer.
    span = ends - starts
    side = np.cross(span, UP) * 0.16 * (enemies.id[patients, None] % 2 * 2 - 1)
    bow = side + np.outer(0.7 + 0.13 * np.linalg.norm(span, axis=1), UP)

    def points_at(fractions: gpu.Array) -> gpu.Array:
        t = fractions[None, :, None]
        return np.asarray(starts[:, None] + span[:, None] * t + bow[:, None] * 4 * t * (1 - t))

    def scale_at(points: gpu.Array) -> gpu.Array:
        distances = np.linalg.norm(points - camera.pos, axis=1)
        return np.asarray(np.minimum(legible_scale(distances), distances * _NEAREST_SCALE))

    healer_steps, patient_steps = (
        np.array([renderer.step(row) for row in rows.tolist()]) for rows in (healers, patients)
    )

    def steps_at(fractions: gpu.Array) -> gpu.Array:
        change = (patient_steps - healer_steps)[:, None] * fractions[:, None]
        return np.asarray(healer_steps[:, None] + change).reshape(-1, 3)

    joints, flow = points_at(_JOINTS), (_BEADS + time * _BEAD_RATE) % 1
    cord_starts, links = joints[:, :-1].reshape(-1, 3), np.diff(joints, axis=1).reshape(-1, 3)
    beads = points_at(flow).reshape(-1, 3)
    firsts = np.unique(healers, return_index=True)[1]
    cores, pulse = starts[firsts], 1 + 0.12 * math.sin(6 * time)
    rings = feet + heights * (0.05 + 0.8 * (time % 1))
    cords = _CORD.rows(cord_starts, links, scale=scale_at(cord_starts))
    return [
        stepping(cords, steps_at(_JOINTS[:-1])),
        stepping(_BEAD.rows(beads, scale=scale_at(beads)), steps_at(flow)),
        stepping(_SOURCE.rows(cores, scale=scale_at(cores) * pulse), healer_steps[firsts]),
        stepping(_MENDING.rows(rings, UP, scale=enemies.radius[patients]), patient_steps),
    ]
