"""Finds the attack behind an event, and the colours in which it is drawn."""

from functools import lru_cache
from typing import NamedTuple

from fps.content.schema.attacks import AttackSpec
from fps.content.schema.weapons import Weapon
from fps.sim.player.weapons import weapon_stats
from fps.sim.world import World
from fps.view.render.sprites import Colour

FRIENDLY: Colour = (0.14, 1.0, 0.86)
MOLTEN: Colour = (1.0, 0.36, 0.05)
WHITE: Colour = (1.0, 1.0, 1.0)
_SEA_WATER: Colour = (0.45, 0.88, 1.0)
_SATURATION = 1.5  # an exponent. Sprites add up toward white, so a colour starts deeper


class AttackColours(NamedTuple):
    """An attack's `colour` replaces all of these but `side`."""

    shot: Colour  # its tracer, its projectile, its energy, and the ground that it lights
    fire: Colour
    water: Colour
    side: Colour  # molten if it can hurt the player, and otherwise turquoise


def colours_of(attack: AttackSpec, hostile: bool) -> AttackColours:
    return _colours(attack.colour, hostile)


def weapon_attack(world: World, weapon: str, alt: bool) -> Weapon:
    """Return a weapon's first or second fire, with the perks of the one that the player has."""
    player = world.player
    gun = player.gun
    if not gun or gun.id != weapon:
        gun = next((carried for carried in player.guns() if carried.id == weapon), None)
    spec = weapon_stats.spec(world.tuning, gun) if gun else world.tuning.weapons[weapon]
    return spec.fire_mode(alt)


def enemy_attack(world: World, kind: str) -> AttackSpec | None:
    """Return what an enemy shoots, if it does."""
    enemy = world.tuning.enemies.get(kind)
    return enemy.shot.attack if enemy and enemy.shot else None


@lru_cache(maxsize=256)
def _colours(colour: str, hostile: bool) -> AttackColours:
    side = MOLTEN if hostile else FRIENDLY
    if not colour:
        return AttackColours(side, MOLTEN, _SEA_WATER, side)
    # Light cannot be dark, so only the hue counts. Black becomes white.
    channels = [channel + 1 for channel in bytes.fromhex(colour[1:])]
    red, green, blue = ((channel / max(channels)) ** _SATURATION for channel in channels)
    hue = red, green, blue
    return AttackColours(hue, hue, hue, side)
