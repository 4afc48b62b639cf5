"""The base class and the field types of the saved state."""

import copy
from typing import Annotated, Any, TypeVar, cast

from msgspec import Meta, Struct
from msgspec.structs import astuple

from fps.content.schema.values import Real
from fps.core.units import MAX_NUMBER

T = TypeVar("T")
SignedSpeed = Annotated[float, Meta(ge=-10_000, le=10_000)]
Position = tuple[Real, Real, Real]
Velocity = tuple[SignedSpeed, SignedSpeed, SignedSpeed]
NEVER = MAX_NUMBER  # as a tick, in an integer column that cannot hold None
_MUTABLE = (Struct, list, dict)


class StateStruct(Struct, forbid_unknown_fields=True, kw_only=True):
    """A part of the state.

    A new field needs a default, so that older saves open. `field(name=...)` gives the key under
    which a field is stored, and that key must never change.
    """


def deep_copy(value: T) -> T:
    """Copy a part of the state. This is several times as fast as `copy.deepcopy`."""
    result: Any = value
    if isinstance(value, Struct):
        result = copy.copy(value)
        for name, field in zip(value.__struct_fields__, astuple(value), strict=True):
            if isinstance(field, _MUTABLE):
                setattr(result, name, deep_copy(field))
    elif isinstance(value, list):
        result = [deep_copy(item) for item in value]
    elif isinstance(value, dict):
        result = {key: deep_copy(item) for key, item in value.items()}
    return cast(T, result)
