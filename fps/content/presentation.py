"""The types of the config files that leave the simulation alone: look, sound, controls and bot."""

from typing import Annotated

from msgspec import Meta

from fps.content.values import (
    Colour,
    Count,
    Degrees,
    Factor,
    Id,
    Metres,
    Real,
    Seconds,
    Section,
    Share,
    Size,
)


class Act(Section, frozen=True):
    sun_yaw: Real
    sun_pitch: Annotated[float, Meta(ge=5, le=85)]
    sun: Colour
    zenith: Colour
    horizon: Colour
    ambient: Colour
    rock: Colour
    moss: Share
    heat: Factor
    volcano_yaw: Real
    volcano_size: Factor
    ambience: Id


class Quality(Section, frozen=True):
    scale: Annotated[float, Meta(ge=0.25, le=1)]
    samples: Annotated[int, Meta(ge=0, le=16)]
    shadow_size: Annotated[int, Meta(ge=256, le=8192)]
    anisotropy: Annotated[int, Meta(ge=1, le=16)]
    detail: Share


class Qualities(Section, frozen=True):
    low: Quality
    medium: Quality
    high: Quality


class Sound(Section, frozen=True):
    volume: Share
    importance: Count
    near: Size = 4.0
    vary: Annotated[float, Meta(ge=0, le=0.5)] = 0.05


class Mix(Section, frozen=True):
    volume: Share
    voices: Annotated[int, Meta(ge=4, le=128)]
    copies: Annotated[int, Meta(ge=1, le=16)]
    earshot: Metres


class Sounds(Section, frozen=True):
    mix: Mix
    sound: dict[str, Sound]


class Look(Section, frozen=True):
    sensitivity: Annotated[float, Meta(ge=0.001, le=5)]
    invert_y: bool
    field_of_view: Annotated[float, Meta(ge=40, le=110)]
    bob: Factor
    shake: Factor


class Keys(Section, frozen=True):
    forward: list[Id]
    back: list[Id]
    left: list[Id]
    right: list[Id]
    sprint: list[Id]
    jump: list[Id]
    fire: list[Id]
    melee: list[Id]
    reload: list[Id]
    interact: list[Id]
    slot1: list[Id]
    slot2: list[Id]
    slot3: list[Id]
    slot4: list[Id]
    next_weapon: list[Id]
    previous_weapon: list[Id]
    pause: list[Id]
    quicksave: list[Id]
    quickload: list[Id]


class Controls(Section, frozen=True):
    look: Look
    keys: Keys


class Skill(Section, frozen=True):
    reaction_time: Seconds
    turn_rate: Size
    aim_error: Degrees


class Tactics(Section, frozen=True):
    fight_range: Metres
    keep_away: Metres
    short_range: Metres
    heal_below: Count
    detour: Metres
    lava_detour: Size


class BotTuning(Section, frozen=True):
    tactics: Tactics
    low: Skill
    medium: Skill
    high: Skill
