"""The type of sounds.toml: the mix of the effects and the music."""

from typing import Annotated, Literal

from msgspec import Meta

from fps.content.schema.values import (
    Count,
    Fraction,
    Id,
    Metres,
    Period,
    Section,
    Size,
)

Bus = Literal["effects", "music", "ambience", "interface"]


class Sound(Section, frozen=True):
    volume: Fraction
    importance: Count
    bus: Bus = "effects"
    near: Size = 4.0
    vary: Annotated[float, Meta(ge=0, le=0.5)] = 0.05
    echo: bool = False


class MixerTuning(Section, frozen=True):
    voices: Annotated[int, Meta(ge=4, le=128)]
    copies: Annotated[int, Meta(ge=1, le=16)]
    earshot: Metres
    weather_indoors: Fraction
    muffled: Fraction
    tail: Fraction


class MusicTuning(Section, frozen=True):
    volume: Fraction
    fade: Period
    title: Id
    boss: Id
    ending: Id
    danger_range: Size
    full_danger: Size
    rise: Period
    fall: Period


class CueSounds(Section, frozen=True):
    diver_shots: Id


class Sounds(Section, frozen=True):
    mix: MixerTuning
    music: MusicTuning
    cues: CueSounds
    sound: dict[str, Sound]
