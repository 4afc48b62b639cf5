"""What every piece of the saved state is made of."""

from typing import Annotated

from msgspec import Meta, Struct

from fps.content.values import Real

Velocity = Annotated[float, Meta(ge=-10_000, le=10_000)]
Place = tuple[Real, Real, Real]
Motion = tuple[Velocity, Velocity, Velocity]


class Part(Struct, forbid_unknown_fields=True, kw_only=True):
    """A part of the state. A field added later needs a default, so that older saves open."""
