"""The type of an entry of acts.toml: an act's light, weather and music."""

from typing import Annotated, Literal

from msgspec import Meta, field

from fps.content.schema.values import (
    ActId,
    Colour,
    Factor,
    Fraction,
    Id,
    Metres,
    Real,
    Seconds,
    Section,
)

FIRST_ACT = "1"
SHIPPED_ACTS = FIRST_ACT, "2", "3"

ParticleCount = Annotated[int, Meta(ge=0, le=5000)]
Backdrop = Literal["coast", "canyon", "caldera"]
Sea = Literal["water", "lava", "cloud"]
SunPitch = Annotated[float, Meta(ge=5, le=85)]  # degrees
FogDensity = Annotated[float, Meta(ge=0, le=0.1)]
GustCount = Annotated[int, Meta(ge=0, le=200)]


class Beacon(Section, frozen=True):
    """The beam of a lit monument, far beyond the map."""

    yaw: Real
    distance: Annotated[float, Meta(ge=10, le=4000)]
    height: Metres = 0.0


Beacons = Annotated[list[Beacon], Meta(max_length=20)]


class Act(Section, frozen=True):
    sun_yaw: Real
    sun_pitch: SunPitch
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
    fog: FogDensity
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
