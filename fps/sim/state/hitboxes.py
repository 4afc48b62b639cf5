"""The hitboxes of one kind of enemy, laid out for fast ray tests."""

from typing import NamedTuple

from fps.content.schema.enemies import Enemy
from fps.core import exact


class Hitboxes(NamedTuple):
    # A centre and three radii each: the body's, then the armour's, and last the weak point's.
    ellipsoids: list[tuple[float, ...]]
    body_count: int
    bounding_radius: float  # of an upright cylinder that holds them all
    bottom: float
    top: float

    @classmethod
    def of(cls, spec: Enemy) -> "Hitboxes":
        shapes = [*spec.body, *spec.armour, spec.weak_point]
        return cls(
            ellipsoids=[(*shape.at, *shape.radii) for shape in shapes],
            body_count=len(spec.body),
            bounding_radius=max(
                exact.length(complex(*shape.at[:2])) + max(shape.radii[:2]) for shape in shapes
            ),
            bottom=min(shape.at[2] - shape.radii[2] for shape in shapes),
            top=max(shape.at[2] + shape.radii[2] for shape in shapes),
        )
