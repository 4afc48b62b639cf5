"""Explosions of any size and colour. A ring on the floor runs out to the real radius."""

import math
from typing import NamedTuple

from fps.core.geometry import UP, Vector, along, with_z, xy
from fps.sim.world import World
from fps.view.effects.attacks import impacts
from fps.view.effects.attacks.attack_looks import WHITE, AttackColours
from fps.view.effects.emitters import ParticleEmitter
from fps.view.effects.flash_light import Flare, FlashLight
from fps.view.render.sprites import SpriteKind, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage

# Sizes are in radii of the burst.
FIREBALL = SpriteStyle(
    SpriteImage.PUFF,
    (1.2, 1.2, 1.2),
    0.75,
    (0.16, 0.3),
    0.5,
    gravity=-4,
    drag=11,
    see_through=1,
    cooling=1,
)
_FLASH = SpriteStyle(
    SpriteImage.FLASH,
    (1.3, 1.3, 1.3),
    size=(0.35, 0.6),
    life=0.1,
    see_through=0.5,
    cooling=0.6,
    is_flash=True,
)
_SOOT = SpriteStyle(
    SpriteImage.SMOKE,
    (0.06, 0.055, 0.055),
    0.45,
    (0.16, 0.36),
    1.1,
    gravity=-2,
    drag=3,
    see_through=1,
    fade_in=0.2,
)
_PLASMA = SpriteStyle(SpriteImage.GLOW, WHITE, 0.3, (0.2, 0.05), 0.4, drag=6, see_through=1)
_SHELL = SpriteStyle(SpriteImage.RING, WHITE, size=(0.15, 0.9), life=0.25, see_through=0.7)
_FOAM = SpriteStyle(
    SpriteImage.PUFF, (0.75, 0.75, 0.75), 0.55, (0.08, 0.24), 0.55, gravity=7, drag=6, see_through=1
)
_MIST = SpriteStyle(
    SpriteImage.SMOKE,
    (0.36, 0.4, 0.42),
    0.35,
    (0.16, 0.36),
    1.0,
    drag=3,
    see_through=1,
    fade_in=0.2,
)
_SHOCK = SpriteStyle(
    SpriteImage.RING, (0.9, 0.9, 0.9), size=(0.15, 1.15), life=0.28, kind=SpriteKind.DECAL
)
_MAX_DRAWN_RADIUS = 12.0  # metres; only the ring of a larger burst grows further
_ON_THE_PLAYER = 1.5  # metres from the eye; such a hit shows at the edge of the view instead
_FLOOR_REACH = 1.5  # metres above the floor up to which a burst marks it


class _BurstLook(NamedTuple):
    body: SpriteStyle
    flash: SpriteStyle | None
    cloud: SpriteStyle | None
    debris: SpriteStyle
    mark: SpriteStyle


_EXPLOSION = _BurstLook(FIREBALL, _FLASH, _SOOT, impacts.SPARK, impacts.SCORCH)
_LOOKS = {
    "sparks": _EXPLOSION,
    "fire": _EXPLOSION._replace(cloud=None),
    "energy": _BurstLook(_PLASMA, _SHELL, None, impacts.SPARK, impacts.SCORCH),
    "splash": _BurstLook(_FOAM, None, _MIST, impacts.DROP, impacts.WET),
}


def add_burst(
    emitter: ParticleEmitter,
    light: FlashLight,
    world: World,
    impact: str,
    colours: AttackColours,
    pos: Vector,
    radius: float,
) -> None:
    """A burst with no radius is only an impact."""
    if not radius:
        if math.dist(pos, world.eye) > _ON_THE_PLAYER:
            impacts.add_impact(emitter, impact, colours, pos, count=9)
        return
    if not (look := _LOOKS.get(impact)):
        return
    hue, size = impacts.hue_of(impact, colours), min(radius, _MAX_DRAWN_RADIUS)
    if look.cloud:
        emitter.spray(look.cloud, pos, count=6, motion=UP, scatter=size * 0.5, size=size)
    rise = along((0, 0, 0), UP, size * 0.7)
    emitter.spray(look.body.tinted(hue), pos, count=22, motion=rise, scatter=size * 2.7, size=size)
    debris = look.debris.tinted(hue)
    emitter.spray(debris, pos, count=40, motion=(0, 0, 4), scatter=size * 1.8, size=1.6)
    if look.flash:
        emitter.add_one(look.flash.tinted(hue), pos, size=size)
        light.offer(Flare(along(pos, UP, 1.0), hue, min(1.2 * size, 7.0), emitter.time, decay=9))
    space = world.space
    if space.contains(xy(pos)) and pos[2] - (floor := space.floor_below(*pos)) < _FLOOR_REACH:
        ground = with_z(xy(pos), floor)
        emitter.add_floor_decal(_SHOCK.tinted(colours.side), ground, size=radius)
        mark_size = 0.35 * size / look.mark.size[0]
        emitter.add_floor_decal(look.mark, ground, persistent=True, size=mark_size)
