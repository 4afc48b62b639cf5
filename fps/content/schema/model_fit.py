"""The type of the table that says how a model is fitted to a weapon, enemy, item or prop."""

from typing import Annotated

from msgspec import Meta, field

from fps.content.schema.values import Id, Section, Yaw

_Shift = Annotated[float, Meta(ge=-50, le=50)]


class ModelFit(Section, frozen=True, kw_only=True, omit_defaults=True):
    size: Annotated[float, Meta(ge=0.02, le=50)] | None = None
    offset: tuple[_Shift, _Shift, _Shift] = (0.0, 0.0, 0.0)
    facing: Yaw | None = None
    pitch: Yaw = 0.0
    roll: Yaw = 0.0
    as_modelled: bool = False
    clips: dict[Id, str] = field(default_factory=dict)
