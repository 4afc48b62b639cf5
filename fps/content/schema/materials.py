"""The type of an entry of materials.toml."""

from typing import Literal

from fps.content.schema.values import (
    Fraction,
    HexColour,
    Id,
    Section,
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
