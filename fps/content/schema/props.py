"""The type of an entry of props.toml."""

from typing import Annotated

from msgspec import Meta, field

from fps.content.schema.materials import Substance
from fps.content.schema.model_fit import ModelFit
from fps.content.schema.values import (
    Id,
    Metres,
    Period,
    Real,
    Section,
    Size,
)

_CellOffsets = Annotated[list[Annotated[int, Meta(ge=-8, le=8)]], Meta(min_length=1, max_length=17)]


class Prop(Section, frozen=True):
    model: Id
    width: Annotated[float, Meta(ge=0.25, le=2)]
    legs: _CellOffsets
    flame_height: Metres = 0.0
    trades: bool = False
    muzzle: tuple[Real, Real, Real] | None = None
    top: Size | None = None
    depth: Annotated[float, Meta(ge=0.25, le=2)] | None = None
    impact: Substance = "stone"
    period: Period | None = None
    rod_height: Metres = 0.0
    model_fit: ModelFit | None = None
    rows: _CellOffsets = field(default_factory=lambda: [0])
