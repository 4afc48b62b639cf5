"""What a bullet does to each substance: its mark, its chips and its dust."""

import math
from dataclasses import replace
from typing import NamedTuple

from fps.content.schema.materials import Substance
from fps.core.geometry import UP, Vector, along
from fps.view.effects.attacks import impacts
from fps.view.effects.emitters import ParticleEmitter
from fps.view.render.sprites import Colour, SpriteKind, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage

RIPPLE = SpriteStyle(
    SpriteImage.RING,
    (0.2, 0.26, 0.28),
    size=(0.1, 0.9),
    life=0.9,
    kind=SpriteKind.DECAL,
    fade_in=0.1,
)
_SPRAY = replace(impacts.DROP, colour=(0.45, 0.58, 0.62), life=0.6)
_FOAM = SpriteStyle(
    SpriteImage.PUFF, (0.3, 0.38, 0.4), 0.35, (0.08, 0.26), 0.45, gravity=9, see_through=0.8
)
_CHIP_SPEED = 1.5  # m/s


class _HitLook(NamedTuple):
    mark: SpriteStyle
    chips: SpriteStyle
    dust: SpriteStyle | None
    chips_per_spark: float = 1.0
    has_grain: bool = False  # its mark is upright, and is not turned at random


def _mark(image: SpriteImage, colour: Colour, opacity: float, size: float) -> SpriteStyle:
    return SpriteStyle(image, colour, opacity, (size, size), life=90, kind=SpriteKind.DECAL)


def _chips(colour: Colour, size: float, gravity: float = 12) -> SpriteStyle:
    return SpriteStyle(SpriteImage.CHIP, colour, 1.0, (size, 0.7 * size), life=0.6, gravity=gravity)


def _dust(colour: Colour, size: float = 1.0, life: float = 0.6) -> SpriteStyle:
    return replace(impacts.DUST, colour=colour, size=(0.1 * size, 0.42 * size), life=life)


_SPLINTER = SpriteStyle(
    SpriteImage.LINE, (0.49, 0.35, 0.18), 1.0, (0.016, 0.012), 0.55, SpriteKind.STREAK, gravity=9
)
_SHARD = SpriteStyle(SpriteImage.STAR, (0.75, 0.7, 1.1), size=(0.07, 0.03), life=0.7, gravity=10)
_LOOKS: dict[Substance, _HitLook] = {
    "marble": _HitLook(
        _mark(SpriteImage.CRAZED, (0.06, 0.06, 0.06), 0.8, 0.23),
        _chips((0.49, 0.48, 0.44), 0.035),
        _dust((0.3, 0.29, 0.27), 0.8),
    ),
    "brick": _HitLook(
        _mark(SpriteImage.HOLE, (0.49, 0.21, 0.09), 0.95, 0.19),
        _chips((0.49, 0.2, 0.11), 0.04),
        _dust((0.26, 0.12, 0.07), 1.2),
    ),
    "tile": _HitLook(
        _mark(SpriteImage.CRAZED, (0.42, 0.33, 0.24), 1.0, 0.18),
        _chips((0.49, 0.33, 0.21), 0.065),
        None,
    ),
    "wood": _HitLook(
        _mark(SpriteImage.SPLINTERED, (0.49, 0.36, 0.2), 0.95, 0.23),
        _SPLINTER,
        _dust((0.2, 0.14, 0.08), 0.6),
        has_grain=True,
    ),
    "metal": _HitLook(
        _mark(SpriteImage.DENT, (0.45, 0.46, 0.49), 0.85, 0.11),
        replace(impacts.SPARK, colour=(1.8, 1.3, 0.6), life=0.5),
        impacts.GLINT,
        chips_per_spark=2.5,
    ),
    "plaster": _HitLook(
        _mark(SpriteImage.HOLE, (0.49, 0.47, 0.43), 1.0, 0.26),
        _chips((0.49, 0.47, 0.43), 0.025, gravity=4),
        _dust((0.36, 0.35, 0.32), 1.7, life=1.2),
    ),
    "sand": _HitLook(
        _mark(SpriteImage.CRATER, (0.07, 0.06, 0.03), 0.5, 0.3),
        _chips((0.49, 0.41, 0.26), 0.014),
        _dust((0.3, 0.25, 0.15), 1.5, life=0.8),
        chips_per_spark=3.0,
    ),
    "grass": _HitLook(
        _mark(SpriteImage.CRATER, (0.06, 0.03, 0.0), 0.9, 0.23),
        _chips((0.2, 0.33, 0.08), 0.04, gravity=7),
        _dust((0.08, 0.055, 0.03), 0.8),
        chips_per_spark=1.5,
    ),
    "snow": _HitLook(
        _mark(SpriteImage.CRATER, (0.05, 0.09, 0.17), 0.45, 0.2),
        _chips((0.42, 0.45, 0.49), 0.022, gravity=3),
        _dust((0.42, 0.45, 0.5), 1.4, life=0.9),
        chips_per_spark=2.0,
    ),
    "glass": _HitLook(
        _mark(SpriteImage.CRAZED, (0.37, 0.37, 0.49), 0.6, 0.35), _SHARD, None, chips_per_spark=2.0
    ),
}


def add_bullet_hit(
    emitter: ParticleEmitter, substance: Substance, pos: Vector, normal: Vector, sparks: int
) -> bool:
    """Say whether the substance has a look of its own. Stone has that of any other hit."""
    if substance == "water":
        add_splash(emitter, pos)
        return True
    if not (look := _LOOKS.get(substance)):
        return False
    out, away = along(pos, normal, 0.06), along(UP, normal, 1.5 * _CHIP_SPEED)
    emitter.spray(look.chips, out, round(sparks * look.chips_per_spark), away, _CHIP_SPEED)
    if look.dust:
        emitter.add_one(look.dust, out, normal)
    rotation = 0.0 if look.has_grain else emitter.rng.uniform(0, math.tau)
    lifted = along(pos, normal, impacts.DECAL_LIFT)
    emitter.decals.add(look.mark.rows(lifted, normal, emitter.time, rotation=rotation))
    return True


def add_splash(emitter: ParticleEmitter, pos: Vector, size: float = 1.0) -> None:
    """`pos` is on the water's surface. A bullet's splash has a size of 1."""
    emitter.spray(_SPRAY, pos, round(8 * size), motion=(0, 0, 3.2), scatter=0.6 * size)
    emitter.spray(_FOAM, pos, round(2 * size), motion=(0, 0, 2), scatter=0.4 * size)
    emitter.add_floor_decal(RIPPLE, pos, size=size)
