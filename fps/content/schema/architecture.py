"""The tables of a level that build it: slabs, storeys and materials. Also, the level's own sky."""

from typing import Annotated, Literal

from msgspec import Meta

from fps.content.schema.acts import Backdrop, Beacons, GustCount, ParticleCount, Sea
from fps.content.schema.values import (
    Area,
    Colour,
    Factor,
    Fraction,
    Height,
    HexColour,
    Id,
    Real,
    Seconds,
    Section,
    Size,
)

Pattern = Literal[
    "ashlar",
    "brass",
    "brick",
    "casements",
    "chequer",
    "clapboard",
    "cobbles",
    "coffers",
    "cogs",
    "crust",
    "drifted",
    "flagstones",
    "fresco",
    "frieze",
    "glass",
    "gravel",
    "herringbone",
    "iron",
    "lattice",
    "limewash",
    "marble",
    "mosaic",
    "pebbles",
    "piles",
    "pipes",
    "planks",
    "plaster",
    "rafters",
    "raked",
    "red_rock",
    "ropes",
    "roundels",
    "rimed",
    "rubble",
    "sand",
    "sea_rock",
    "shingles",
    "slabs",
    "slats",
    "snow",
    "tiles",
    "timber",
    "track_east",
    "track_north",
    "tread",
    "turf",
    "veined",
]
TrimStyle = Literal[
    "classical",
    "castle",
    "brick",
    "timber",
    "iron",
    "monastery",
    "cottage",
    "boathouse",
    "roof",
    "none",
]
Substance = Literal[
    "stone",
    "marble",
    "brick",
    "tile",
    "wood",
    "metal",
    "plaster",
    "sand",
    "grass",
    "snow",
    "glass",
    "water",
]


class Material(Section, frozen=True):
    """An entry of materials.toml."""

    pattern: Pattern
    colour: HexColour
    accent: HexColour | None = None
    gloss: Fraction = 0.0
    natural: bool = False
    trim: TrimStyle = "classical"
    trim_material: Id | None = None
    ornament: Id | None = None
    sides: Id | None = None
    underside: Id | None = None
    footsteps: Substance | Literal["ash"] = "stone"
    impact: Substance = "stone"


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
    sun_pitch: Annotated[float, Meta(ge=5, le=85)] | None = None
    sun: Colour | None = None
    zenith: Colour | None = None
    horizon: Colour | None = None
    ambient: Colour | None = None
    rock: Colour | None = None
    fog: Annotated[float, Meta(ge=0, le=0.1)] | None = None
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
