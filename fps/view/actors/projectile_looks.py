"""The sprites, trail and model for each value of an attack's `projectile` key."""

from typing import NamedTuple

from fps.view.effects.attacks.attack_looks import MOLTEN, WHITE
from fps.view.render.sprites import NO_FADE, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage

# Sizes are in radii of the projectile.
_BALL = SpriteStyle(
    SpriteImage.BALL, (1.5, 1.5, 1.5), 1.0, (1, 1), NO_FADE, see_through=0.1, min_angle=0.006
)
_HALO = SpriteStyle(
    SpriteImage.GLOW, WHITE, 0.3, (2.4, 2.4), NO_FADE, see_through=1, min_angle=0.012
)
_ORB_RING = SpriteStyle(SpriteImage.RING, WHITE, size=(1.7, 1.7), life=NO_FADE, see_through=0.45)
_BEACON = SpriteStyle(
    SpriteImage.GLOW, (1.3, 1.3, 1.3), 0.5, (1.6, 1.6), NO_FADE, see_through=0.3, min_angle=0.01
)
_EXHAUST = SpriteStyle(
    SpriteImage.FLASH,
    (1.6, 1.6, 1.6),
    size=(1.3, 1.3),
    life=NO_FADE,
    see_through=0.25,
    min_angle=0.014,
)
# Whatever colour an enemy's shot has, these molten spikes mark it as a danger.
CORONA = SpriteStyle(
    SpriteImage.FLASH, MOLTEN, size=(3.6, 3.6), life=NO_FADE, see_through=0.45, min_angle=0.02
)
_STREAK = SpriteStyle(SpriteImage.GLOW, (0.6, 0.6, 0.6), 0.2, (1.0, 0.25), 0.35, see_through=0.8)
_FLAMES = SpriteStyle(
    SpriteImage.PUFF, WHITE, 0.55, (0.95, 0.3), 0.22, gravity=-4, see_through=1, cooling=1
)
_SMOKE = SpriteStyle(
    SpriteImage.SMOKE,
    (0.26, 0.25, 0.25),
    0.4,
    (0.7, 2.4),
    0.9,
    gravity=-1,
    see_through=0.55,
    fade_in=0.08,
)
_SOOT = SpriteStyle(
    SpriteImage.SMOKE, (0.06, 0.05, 0.05), 0.5, (0.8, 1.8), 0.8, see_through=0.9, fade_in=0.1
)


class ShotLook(NamedTuple):
    radius: float  # metres, for the player's; an enemy's has its own
    sprites: tuple[SpriteStyle, ...]  # the first is all that one of a great many gets
    trail: SpriteStyle
    smoke: SpriteStyle | None = None
    model: str = ""
    tumble: float = 0.0  # radians a second
    tail: float = 0.0  # radii behind its middle at which the sprites are
    burns_fuel: bool = False  # its sprites and trail are the colour of fire, on either side


_LOOKS = {
    "grenade": ShotLook(0.13, (_BEACON,), _STREAK, model="grenade", tumble=9),
    "rocket": ShotLook(
        0.26, (_EXHAUST,), _FLAMES, _SMOKE, model="rocket", tail=1.1, burns_fuel=True
    ),
    "orb": ShotLook(0.17, (_BALL, _HALO, _ORB_RING), _STREAK),
    "fireball": ShotLook(0.22, (_BALL, _HALO), _FLAMES),
    "shell": ShotLook(0.2, (_HALO,), _FLAMES, _SOOT, model="meteor", tumble=5),
}
# An enemy's shell is a lump of lava, which the player's must not look like.
_FRIENDLY_LOOKS = _LOOKS | {"shell": ShotLook(0.22, (_BEACON,), _FLAMES, _SOOT, model="grenade")}
MODELS = sorted({look.model for look in _LOOKS.values() if look.model})


def look_of(projectile: str, hostile: bool) -> ShotLook:
    return (_LOOKS if hostile else _FRIENDLY_LOOKS)[projectile]
