"""The type of quality.toml: the presets of picture quality."""

from typing import Annotated

from msgspec import Meta

from fps.content.schema.values import (
    Fraction,
    Metres,
    Section,
)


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
