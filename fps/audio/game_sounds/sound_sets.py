"""Picks a weapon's or an enemy's sound from its set, or a stand-in if the set lacks that part."""

from fps.content.assets import asset_files
from fps.content.assets.catalogue import sound_files
from fps.content.assets.sounds import sound_names
from fps.content.schema.attacks import AttackSpec
from fps.content.schema.enemies import Enemy
from fps.content.schema.weapons import Weapon
from fps.core.geometry import clamp

_MAX_STREAM_INTERVAL = 0.3  # seconds; a slower cone is heard as separate blasts
_MIN_PITCH, _MAX_PITCH = 0.55, 1.6
_STAND_INS = {"attack": "basic_attack", "step": "basic_step", **sound_names.BOSS_PARTS}


def first_sound(*names: str) -> str:
    """Return the first of these sounds that has a file, or else the last."""
    return next((name for name in names if name in sound_files()), names[-1])


def is_stream(attack: AttackSpec) -> bool:
    """Say whether an attack's shots run together into one spray."""
    is_fast = attack.trigger == "auto" and attack.fire_interval <= _MAX_STREAM_INTERVAL
    return attack.delivery == "cone" and is_fast


def shot_sound(attack: AttackSpec, weapon: Weapon) -> str:
    return first_sound(f"{attack.sound}_shot", f"{weapon.model}_shot", "pistol_shot")


def spray_sound(attack: AttackSpec) -> str:
    return first_sound(f"{attack.sound}_spray", "weapon_spray")


def charge_sound(weapon: Weapon, alt: bool) -> str:
    own = f"{weapon.fire_mode(alt).sound}_charge"
    return first_sound(own, f"{weapon.sound}_charge", "weapon_charge")


def reload_sound(weapon: Weapon) -> str:
    """A set that has no reload takes the one that goes with the model's animation."""
    if weapon.reload_rounds:
        return "reload_round"
    return first_sound(f"{weapon.sound}_reload", f"{weapon.model}_reload", "reload_round")


def enemy_sound(enemy: Enemy, part: str, sound_set: str = "") -> str:
    """A shipped set is silent on purpose where it lacks a part, but for a wind-up or a death.

    A designer's set borrows what it lacks: first from the set that goes with the enemy's model.
    """
    sound_set = sound_set or enemy.sound
    names = [f"{sound_set}_{part}"]
    if f"{sound_set}_attack" not in asset_files.shipped().sounds:
        names.append(f"{enemy.model}_{part}")
        if part in _STAND_INS and not (part == "step" and enemy.flight):
            names.append(_STAND_INS[part])
    return first_sound(*names, f"enemy_{part}")


def voice_pitch(enemy: Enemy) -> float:
    """Twice the size is half an octave lower. A whole octave would drag."""
    return clamp(float(enemy.scale**-0.5), _MIN_PITCH, _MAX_PITCH)
