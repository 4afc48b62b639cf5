"""The types of single values, each with its range. The ranges also exclude nan and inf."""

from typing import Annotated

from msgspec import Meta, Struct

from fps.core.units import MAX_NUMBER

# An id with a capital, accented or not, fails this pattern, and `convert` then normalises it.
_CAPITALS = "".join(letter for letter in map(chr, range(0x2000)) if letter != letter.lower())
Id = Annotated[str, Meta(pattern=rf"^(?!\s)[^{_CAPITALS}]+(?<!\s)\Z")]
ActId = Annotated[int, Meta(ge=1, le=99)] | Id
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Positive = Annotated[int, Meta(ge=1, le=1_000_000)]
LargeCount = Annotated[int, Meta(ge=0, le=MAX_NUMBER)]
Real = Annotated[float, Meta(ge=-1e6, le=1e6)]
Seconds = Annotated[float, Meta(ge=0, le=3600)]
Period = Annotated[float, Meta(ge=0.01, le=3600)]
Metres = Annotated[float, Meta(ge=0, le=1000)]
Size = Annotated[float, Meta(ge=0.01, le=1000)]
Speed = Annotated[float, Meta(ge=0, le=30)]
Degrees = Annotated[float, Meta(ge=0, le=90)]
Fraction = Annotated[float, Meta(ge=0, le=1)]
Factor = Annotated[float, Meta(ge=0, le=100)]
Scale = Annotated[float, Meta(ge=0.2, le=5)]
Height = Annotated[float, Meta(ge=0, le=100)]  # metres above the lowest ground
Yaw = Annotated[float, Meta(ge=-360, le=360)]  # degrees: 0 is north and 90 is west
Area = tuple[Real, Real, Real, Real]  # west, south, east and north, in metres
Spot = Annotated[tuple[Real, ...], Meta(min_length=2, max_length=3)]  # x, y and perhaps z
Description = Annotated[str, Meta(max_length=400)]
HEX_COLOUR = r"^(#[0-9a-fA-F]{6})?$"  # an empty one means none
HexColour = Annotated[str, Meta(pattern=HEX_COLOUR, max_length=7)]
Colour = tuple[Factor, Factor, Factor]  # linear light


class Section(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """A table of a config file."""
