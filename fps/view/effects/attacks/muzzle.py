"""What happens at the end of the barrel: the flash, the smoke, and the glow of a charge."""

import math
from typing import NamedTuple

import numpy as np

from fps.content.schema.attacks import AttackSpec
from fps.core.geometry import Vector, along, with_z
from fps.sim.player.weapons import triggers
from fps.sim.world import World
from fps.view.effects.attacks import attack_looks
from fps.view.effects.attacks.attack_looks import WHITE, AttackColours
from fps.view.effects.emitters import ParticleEmitter
from fps.view.effects.flash_light import Flare, FlashLight
from fps.view.render import gpu
from fps.view.render.sprites import NO_FADE, Colour, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage

_FLASH = SpriteStyle(
    SpriteImage.FLASH,
    (1.6, 1.6, 1.6),
    size=(0.17, 0.23),
    life=0.055,
    see_through=0.4,
    cooling=0.7,
    is_flash=True,
)
_STAR = SpriteStyle(
    SpriteImage.STAR, (1.5, 1.5, 1.5), size=(0.24, 0.1), life=0.08, see_through=0.4, is_flash=True
)
_PULSE = SpriteStyle(SpriteImage.RING, WHITE, size=(0.03, 0.15), life=0.13, see_through=0.4)
_SMOKE = SpriteStyle(
    SpriteImage.SMOKE, (0.1, 0.1, 0.1), 0.16, size=(0.03, 0.16), life=0.45, drag=3, see_through=0.7
)
_DISTANT_FLASH = SpriteStyle(
    SpriteImage.FLASH,
    (1.5, 1.5, 1.5),
    size=(2.2, 3.2),
    life=0.12,
    see_through=0.2,
    min_angle=0.025,
    is_flash=True,
)
_CHARGE = SpriteStyle(SpriteImage.GLOW, (1.4, 1.4, 1.4), opacity=0.5, size=(1, 1), life=NO_FADE)
_CHARGE_RING = SpriteStyle(SpriteImage.RING, (0.5, 0.5, 0.5), size=(1, 1), life=NO_FADE)
_CHARGE_MOTES = np.arange(9)
_GOLDEN_ANGLE = 2.4  # radians; it spreads any number of motes evenly
_SHOT_LIGHT, _CHARGE_LIGHT = 0.75, 0.2


class Muzzle(NamedTuple):
    """A point in the world that appears on screen at the end of the barrel."""

    pos: Vector
    right: Vector  # the view's axes
    up: Vector
    scale: float  # of what is drawn there, so that a zoom does not enlarge it


def player_velocity(world: World) -> Vector:
    player = world.player
    ground = complex(*(player.dash_velocity if player.dash_left else player.velocity))
    return with_z(ground, player.vertical_speed)


def add_flash(
    emitter: ParticleEmitter,
    light: FlashLight,
    world: World,
    muzzle: Muzzle,
    attack: AttackSpec,
    colours: AttackColours,
) -> None:
    """The harder a weapon kicks, the larger its flash. It moves with the player, like the gun."""
    if attack.flash == "none":
        return
    velocity = player_velocity(world)
    size = muzzle.scale * min(0.85 + 0.2 * attack.kick, 1.5)
    if attack.flash == "fire":
        hue, styles = colours.fire, [_FLASH]
        rising = along(velocity, (0, 0, 1), 0.5)
        emitter.add_one(_SMOKE, muzzle.pos, rising, size)
    else:
        hue, styles = colours.shot, [_STAR, _PULSE]
    for style in styles:
        emitter.add_one(style.tinted(hue), muzzle.pos, velocity, size)
    light.offer(Flare(muzzle.pos, hue, _SHOT_LIGHT, emitter.time, decay=35))


def add_distant_flash(emitter: ParticleEmitter, pos: Vector, hue: Colour, radius: float) -> None:
    """The flash of an enemy's or an ally's shot, which shows from far off who has fired."""
    emitter.add_one(_DISTANT_FLASH.tinted(hue), pos, size=radius)


def charge_glow(world: World, muzzle: Muzzle, light: FlashLight, time: float) -> list[gpu.Array]:
    """Return a glow that grows with the charge, and a ring that closes on it as the shot nears."""
    player = world.player
    share = triggers.charge_share(world, player)
    if not (share and player.gun and world.playing):
        return []
    attack = attack_looks.weapon_attack(world, player.gun.id, player.firing_alt)
    hue = attack_looks.colours_of(attack, hostile=False).shot
    light.offer(Flare(muzzle.pos, hue, _CHARGE_LIGHT * share, time, decay=35))
    inward = (time * 2.6 + _CHARGE_MOTES / len(_CHARGE_MOTES)) % 1
    motes = (
        0.15 * muzzle.scale * (1 - inward) * np.exp(1j * (_CHARGE_MOTES * _GOLDEN_ANGLE + inward))
    )
    positions = muzzle.pos + np.outer(motes.real, muzzle.right) + np.outer(motes.imag, muzzle.up)
    glow = _CHARGE.tinted(hue)
    core = (0.025 + 0.075 * share) * (1 + 0.08 * math.sin(time * 50))
    return [
        glow.rows(muzzle.pos, size=core * muzzle.scale),
        glow.rows(positions, size=0.016 * inward * muzzle.scale),
        _CHARGE_RING.tinted(hue).rows(muzzle.pos, size=(0.14 - 0.1 * share) * muzzle.scale),
    ]
