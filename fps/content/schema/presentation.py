"""The types of the config files that do not affect the simulation: visuals, sound and bot."""

from typing import Annotated, Literal

from msgspec import Meta, field

from fps.content.schema.values import (
    ActId,
    Colour,
    Count,
    Degrees,
    Description,
    Factor,
    Fraction,
    Id,
    Metres,
    Period,
    Real,
    Seconds,
    Section,
    Size,
)

FIRST_ACT = "1"
SHIPPED_ACTS = FIRST_ACT, "2", "3"

ParticleCount = Annotated[int, Meta(ge=0, le=5000)]
Backdrop = Literal["coast", "canyon", "caldera"]
Sea = Literal["water", "lava", "cloud"]
GustCount = Annotated[int, Meta(ge=0, le=200)]


class Beacon(Section, frozen=True):
    """The beam of a lit monument, far beyond the map."""

    yaw: Real
    distance: Annotated[float, Meta(ge=10, le=4000)]
    height: Metres = 0.0


Beacons = Annotated[list[Beacon], Meta(max_length=20)]


class Act(Section, frozen=True):
    sun_yaw: Real
    sun_pitch: Annotated[float, Meta(ge=5, le=85)]
    sun: Colour
    zenith: Colour
    horizon: Colour
    ambient: Colour
    rock: Colour
    moss: Fraction
    heat: Factor
    volcano_yaw: Real
    volcano_size: Factor
    ambience: Id
    music: Id
    backdrop: Backdrop
    sea: Sea
    fog: Annotated[float, Meta(ge=0, le=0.1)]
    clouds: Fraction
    stars: Fraction
    drifts: Fraction
    cracks: Fraction
    wind: tuple[Real, Real]
    ash: ParticleCount
    embers: ParticleCount
    gusts: GustCount
    tremor_interval: Seconds
    lightning_interval: Seconds
    beacons: Beacons = field(default_factory=list)
    snow: ParticleCount = 0
    name: str = ""
    base: ActId | None = None  # its keys have been copied in by the time that this is built

    @property
    def is_mossy(self) -> bool:
        """Whether the ground cover is moss rather than ash."""
        return self.moss >= self.drifts


class Quality(Section, frozen=True):
    scale: Annotated[float, Meta(ge=0.25, le=1)]
    least_scale: Annotated[float, Meta(ge=0.25, le=1)]
    samples: Annotated[int, Meta(ge=0, le=16)]
    shadow_size: Annotated[int, Meta(ge=256, le=8192)]
    anisotropy: Annotated[int, Meta(ge=1, le=16)]
    detail: Fraction
    smooth: bool
    bloom: Fraction
    relief: bool
    fine_range: Metres


class QualityPresets(Section, frozen=True):
    low: Quality
    medium: Quality
    high: Quality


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


class BotSkill(Section, frozen=True):
    reaction_time: Seconds
    turn_rate: Size
    aim_error: Degrees
    aim: Literal["core", "auto"]
    chooses_targets: bool
    second_fire: bool
    dashes: bool
    dodges: bool = True


class BotTactics(Section, frozen=True):
    fight_range: Metres
    flyer_range: Metres
    keep_away: Metres
    short_range: Metres
    zoom_range: Metres
    heal_below: Count
    detour: Metres
    lava_detour: Size


class BotTuning(Section, frozen=True):
    tactics: BotTactics
    low: BotSkill
    medium: BotSkill
    high: BotSkill


StartAndEnd = tuple[Real, Real]  # a value at the start of a camera shot, and at its end


class CameraShot(Section, frozen=True):
    on: Literal["monument", "start", "middle", "spawner", "relic", "enemy"]
    seconds: Period
    yaw: StartAndEnd
    distance: StartAndEnd
    height: StartAndEnd
    look_at: StartAndEnd
    dawn: tuple[Fraction, Fraction] = (0.0, 0.0)
    line: str = ""
    over_map: bool = False


class Story(Section, frozen=True):
    title: Annotated[list[CameraShot], Meta(min_length=1)]
    intro: list[CameraShot]
    ending: Annotated[list[CameraShot], Meta(min_length=1)]
    card: CameraShot
    spare: list[CameraShot] = field(default_factory=list)
    spare_intro: list[CameraShot] = field(default_factory=list)
    spare_card: CameraShot | None = None


StoryEntries = Annotated[list[CameraShot | Description], Meta(max_length=50)]


class Campaign(Section, frozen=True):
    levels: Annotated[list[Id], Meta(min_length=1, max_length=99)]
    name: str = ""
    description: Description = ""
    intro: StoryEntries = field(default_factory=list)
    ending: StoryEntries = field(default_factory=list)
    card: CameraShot | None = None
