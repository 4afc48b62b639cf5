"""What shows where a shot lands: sparks, energy, fire or a splash, and its mark on the rock."""

import math
from typing import NamedTuple

from fps.core.geometry import UP, Vector, along
from fps.view.effects.attacks.attack_looks import WHITE, AttackColours
from fps.view.effects.emitters import ParticleEmitter
from fps.view.render.sprites import Colour, SpriteKind, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage

SPARK = SpriteStyle(
    SpriteImage.BEAM,
    (1.6, 1.6, 1.6),
    size=(0.013, 0.006),
    life=0.32,
    kind=SpriteKind.STREAK,
    gravity=11,
    cooling=0.8,
    min_angle=0.0012,
)
DROP = SpriteStyle(
    SpriteImage.BEAM,
    (0.9, 0.9, 0.9),
    0.6,
    (0.022, 0.012),
    0.45,
    SpriteKind.STREAK,
    gravity=12,
    min_angle=0.0015,
)
DUST = SpriteStyle(
    SpriteImage.SMOKE,
    (0.17, 0.155, 0.145),
    0.42,
    size=(0.1, 0.42),
    life=0.6,
    drag=3,
    see_through=0.8,
)
STEAM = SpriteStyle(
    SpriteImage.SMOKE,
    (0.4, 0.44, 0.46),
    0.35,
    (0.15, 0.55),
    0.6,
    gravity=-3,
    drag=3,
    see_through=0.85,
)
GLINT = SpriteStyle(
    SpriteImage.FLASH, (1.3, 0.75, 0.3), size=(0.16, 0.3), life=0.07, see_through=0.2, is_flash=True
)
_STAR = SpriteStyle(
    SpriteImage.STAR, (1.5, 1.5, 1.5), size=(0.6, 0.25), life=0.16, see_through=0.2, is_flash=True
)
_RIPPLE = SpriteStyle(SpriteImage.RING, WHITE, size=(0.1, 0.55), life=0.22, see_through=0.2)
_LICK = SpriteStyle(
    SpriteImage.PUFF,
    (1.2, 1.2, 1.2),
    0.6,
    (0.22, 0.1),
    0.45,
    gravity=-6,
    drag=4,
    see_through=0.6,
    cooling=1,
)
_HOLE = SpriteStyle(
    SpriteImage.HOLE, (0.3, 0.28, 0.26), 0.92, size=(0.1, 0.1), life=90, kind=SpriteKind.DECAL
)
SCORCH = SpriteStyle(
    SpriteImage.SMOKE, (0.0, 0.0, 0.0), 0.8, size=(0.3, 0.3), life=30, kind=SpriteKind.DECAL
)
WET = SpriteStyle(
    SpriteImage.SPLAT, (0.02, 0.05, 0.06), 0.35, size=(0.6, 0.8), life=4, kind=SpriteKind.DECAL
)
_AFTERGLOW = SpriteStyle(
    SpriteImage.GLOW, (1.3, 1.3, 1.3), size=(0.28, 0.02), life=1.6, kind=SpriteKind.DECAL
)
DECAL_LIFT = 0.012  # metres


class _ImpactLook(NamedTuple):
    flash: tuple[SpriteStyle, ...]  # in the impact's colour
    plain: tuple[SpriteStyle, ...]  # in their own colours
    spray: SpriteStyle
    spray_speed: float  # m/s
    mark: SpriteStyle
    glowing_mark: SpriteStyle | None = None


_LOOKS = {
    "sparks": _ImpactLook((), (DUST, GLINT), SPARK, 2.0, _HOLE),
    "energy": _ImpactLook((_STAR, _RIPPLE), (), SPARK, 2.6, SCORCH, _AFTERGLOW),
    "fire": _ImpactLook((), (), _LICK, 1.0, SCORCH, _AFTERGLOW),
    "splash": _ImpactLook((), (STEAM,), DROP, 1.8, WET),
}


def hue_of(impact: str, colours: AttackColours) -> Colour:
    return {"energy": colours.shot, "splash": colours.water}.get(impact, colours.fire)


def add_impact(
    emitter: ParticleEmitter,
    impact: str,
    colours: AttackColours,
    pos: Vector,
    normal: Vector = UP,
    count: int = 6,
) -> None:
    """Emit what flies from a hit. `count` is the number of sparks, drops or flames."""
    if not (look := _LOOKS.get(impact)):
        return
    hue, out = hue_of(impact, colours), along(pos, normal, 0.1)
    away = along((0, 0, look.spray_speed / 2), normal, 1.5 * look.spray_speed)
    emitter.spray(look.spray.tinted(hue), out, count, motion=away, scatter=look.spray_speed)
    for style in (*look.plain, *(flash.tinted(hue) for flash in look.flash)):
        emitter.add_one(style, out, normal)


def add_mark(
    emitter: ParticleEmitter, impact: str, colours: AttackColours, pos: Vector, normal: Vector
) -> None:
    """Leave a hit's mark on the rock."""
    if not (look := _LOOKS.get(impact)):
        return
    pos, rotation = along(pos, normal, DECAL_LIFT), emitter.rng.uniform(0, math.tau)
    emitter.decals.add(look.mark.rows(pos, normal, emitter.time, rotation=rotation))
    if look.glowing_mark:
        glow = look.glowing_mark.tinted(hue_of(impact, colours))
        emitter.particles.add(glow.rows(pos, normal, emitter.time))
