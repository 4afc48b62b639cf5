"""The effects of what befalls an enemy: a stagger, a bursting core, a blocked shot, a status."""

import math
from dataclasses import replace

import numpy as np

from fps.core.geometry import UP, Vector, along, direction_to, with_z, xy
from fps.sim.state import events
from fps.sim.world import World
from fps.view.effects.emitters import ParticleEmitter
from fps.view.render.sprites import SpriteKind, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage

_FLARE = SpriteStyle(SpriteImage.STAR, (1.8, 1.4, 0.6), size=(1.0, 2.4), life=0.18, is_flash=True)
_SHARD = SpriteStyle(
    SpriteImage.CHIP, (1.5, 0.95, 0.25), opacity=0.9, size=(0.11, 0.03), life=0.7, gravity=12
)
_RAY = SpriteStyle(
    SpriteImage.BEAM, (1.4, 0.9, 0.3), size=(0.1, 0.02), life=0.22, kind=SpriteKind.BEAM
)
_WAVE = SpriteStyle(SpriteImage.RING, (0.8, 0.55, 0.2), life=0.16, kind=SpriteKind.DECAL)
_EDGE_SPARK = SpriteStyle(SpriteImage.STAR, (1.6, 1.2, 0.4), size=(0.3, 0.1), life=0.45, drag=3)
_DAZE = SpriteStyle(SpriteImage.RING, (1.0, 0.85, 0.35), size=(0.2, 0.9), life=0.22)
_CLANG = SpriteStyle(SpriteImage.STAR, (1.0, 1.2, 1.6), size=(0.45, 0.6), life=0.11, is_flash=True)
_RICOCHET = SpriteStyle(
    SpriteImage.BEAM, (0.9, 1.1, 1.5), size=(0.035, 0.015), life=0.22, kind=SpriteKind.STREAK
)
_CHIP = SpriteStyle(
    SpriteImage.CHIP, (0.1, 0.1, 0.11), opacity=1.0, size=(0.05, 0.03), life=0.5, gravity=13
)
_GRIT = SpriteStyle(
    SpriteImage.SMOKE, (0.03, 0.03, 0.04), opacity=0.6, size=(0.14, 0.34), life=0.3, drag=4
)
_STATUS_PUFFS = {
    "burn": SpriteStyle(
        SpriteImage.FLAME, (1.2, 0.36, 0.04), opacity=0.3, size=(0.3, 0.1), life=0.3, drag=3
    ),
    "slow": SpriteStyle(
        SpriteImage.SMOKE, (0.2, 0.24, 0.28), opacity=0.25, size=(0.2, 0.6), life=0.6, drag=3
    ),
    "brittle": replace(_SHARD, colour=(0.6, 0.85, 1.1), size=(0.06, 0.02)),
}
_RING_RADIUS = 0.85  # of the RING image's size
_RICOCHET_SPEED = 24.0  # m/s
_AROUND = np.exp(1j * np.arange(16) * math.tau / 16)
_OUTWARD = np.column_stack([_AROUND.real, _AROUND.imag, np.zeros(len(_AROUND))])


def on_event(emitter: ParticleEmitter, event: events.Event, world: World) -> None:
    match event:
        case events.CoreBurst(kind=kind, pos=pos, radius=radius):
            _core_burst(emitter, pos, pos[2] - world.tuning.enemies[kind].height / 2, radius)
        case events.Staggered(kind=kind, pos=pos):
            head = along(pos, UP, world.tuning.enemies[kind].height)
            emitter.spray(_DAZE, head, count=1)
            emitter.spray(_EDGE_SPARK, head, count=4, motion=UP, scatter=2.5)
        case events.Blocked(id=enemy_id, pos=pos):
            _ricochet(emitter, world, enemy_id, pos)
        case events.StatusStarted(kind=kind, pos=pos, status=status) if status in _STATUS_PUFFS:
            chest = along(pos, UP, 0.65 * world.tuning.enemies[kind].height)
            emitter.spray(_STATUS_PUFFS[status], chest, count=4, motion=(0, 0, 2), scatter=1.5)


def _core_burst(emitter: ParticleEmitter, centre: Vector, feet: float, radius: float) -> None:
    """Rays and a wave run out to the radius, where a ring of sparks lingers."""
    add, time, size = emitter.particles.add, emitter.time, radius / _RING_RADIUS
    ground, arrival = with_z(xy(centre), feet + 0.1), time + _WAVE.life / 2
    emitter.spray(_FLARE, centre, count=1)
    emitter.spray(_SHARD, centre, count=18, motion=(0, 0, 3.5), scatter=3.0)
    rays = _OUTWARD + np.outer(emitter.rng.uniform(-0.25, 0.7, len(_OUTWARD)), UP)
    add(_RAY.rows(centre, rays * radius / np.linalg.norm(rays, axis=1, keepdims=True), time))
    add(replace(_WAVE, size=(0.2 * size, size)).rows(ground, UP, time))
    add(replace(_WAVE, size=(size, size), life=0.3).rows(ground, UP, time + 0.8 * _WAVE.life))
    add(_EDGE_SPARK.rows(ground + _OUTWARD * radius, (0, 0, 3), arrival))


def _ricochet(emitter: ParticleEmitter, world: World, enemy_id: int, pos: Vector) -> None:
    """Cold sparks glance off to one side, unlike the molten spray of a hit that hurts."""
    back = direction_to(pos, world.eye)
    row = world.enemies.find(enemy_id)
    outward = UP if row is None else direction_to(world.enemies.centre(row), pos)
    glance = np.cross(back, np.cross(outward, back)) + emitter.rng.normal(0, 0.3, 3)
    x, y, z = (glance / (np.linalg.norm(glance) + 1e-6) + np.multiply(back, 0.4)) * _RICOCHET_SPEED
    surface = along(pos, back, 0.25)
    emitter.spray(_GRIT, surface, count=1, motion=back)  # dark, so that it shows on pale armour
    emitter.spray(_CLANG, surface, count=1)
    emitter.spray(_RICOCHET, surface, count=2, motion=(x, y, z), scatter=3.0)
    emitter.spray(_CHIP, surface, count=3, motion=along(UP, back, 1.5), scatter=1.5)
