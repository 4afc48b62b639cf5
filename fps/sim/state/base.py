"""What every piece of the saved state is made of."""

import copy
from typing import Annotated, Any, TypeVar, cast

from msgspec import Meta, Struct
from msgspec.structs import astuple

from fps.content.schema.values import Real

T = TypeVar("T")
Velocity = Annotated[float, Meta(ge=-10_000, le=10_000)]
Place = tuple[Real, Real, Real]
Motion = tuple[Velocity, Velocity, Velocity]
_CHANGEABLE = (Struct, list, dict)


class Part(Struct, forbid_unknown_fields=True, kw_only=True):
    """A part of the state. A field added later needs a default, so that older saves open."""


def copied(value: T) -> T:
    """Return a copy of a piece of the state that shares nothing that can change."""
    twin: Any = value
    if isinstance(value, Struct):
        twin = copy.copy(value)
        for name, field in zip(value.__struct_fields__, astuple(value), strict=True):
            if isinstance(field, _CHANGEABLE):
                setattr(twin, name, copied(field))
    elif isinstance(value, list):
        twin = [copied(item) for item in value]
    elif isinstance(value, dict):
        twin = {key: copied(item) for key, item in value.items()}
    return cast(T, twin)
