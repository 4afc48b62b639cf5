"""The tables of a level that build it, such as slabs and storeys, and the level's own sky."""

from fps.content.schema.acts import (
    Backdrop,
    Beacons,
    FogDensity,
    GustCount,
    ParticleCount,
    Sea,
    SunPitch,
)
from fps.content.schema.values import (
    Area,
    Colour,
    Factor,
    Fraction,
    Height,
    Id,
    Real,
    Seconds,
    Section,
    Size,
)


class Faces(Section, frozen=True):
    """The material of each face of a block. One that is left out follows from `top`."""

    top: Id
    sides: Id | None = None
    underside: Id | None = None


class Slab(Section, frozen=True):
    area: Area
    bottom: Height
    top: Height
    material: Faces | Id | None = None


class Storey(Section, frozen=True):
    floor: str
    bottom: Height
    top: Height
    corner: tuple[Real, Real] = (0.0, 0.0)
    height: str = ""
    vault: str = ""
    wall_height: Size | None = None
    material: Faces | Id | None = None
    materials: str = ""


class Sky(Section, frozen=True):
    """A level's changes to its act's light and weather. Each key is that of acts.toml."""

    sun_yaw: Real | None = None
    sun_pitch: SunPitch | None = None
    sun: Colour | None = None
    zenith: Colour | None = None
    horizon: Colour | None = None
    ambient: Colour | None = None
    rock: Colour | None = None
    fog: FogDensity | None = None
    clouds: Fraction | None = None
    stars: Fraction | None = None
    moss: Fraction | None = None
    drifts: Fraction | None = None
    cracks: Fraction | None = None
    heat: Factor | None = None
    sea: Sea | None = None
    backdrop: Backdrop | None = None
    volcano_yaw: Real | None = None
    volcano_size: Factor | None = None
    wind: tuple[Real, Real] | None = None
    ash: ParticleCount | None = None
    snow: ParticleCount | None = None
    embers: ParticleCount | None = None
    gusts: GustCount | None = None
    tremor_interval: Seconds | None = None
    lightning_interval: Seconds | None = None
    beacons: Beacons | None = None
