"""The hitboxes of one kind of enemy, laid out for fast ray tests."""

from typing import NamedTuple

from fps.content.schema.tuning import Enemy
from fps.core import exact


class Hitboxes(NamedTuple):
    ellipsoids: list[tuple[float, ...]]  # a centre and three radii each; the last is the weak point
    bounding_radius: float  # of an upright cylinder that holds them all
    bottom: float
    top: float

    @classmethod
    def of(cls, spec: Enemy) -> "Hitboxes":
        shapes = [*spec.body, spec.weak_point]
        return cls(
            ellipsoids=[(*shape.at, *shape.radii) for shape in shapes],
            bounding_radius=max(
                exact.length(complex(*shape.at[:2])) + max(shape.radii[:2]) for shape in shapes
            ),
            bottom=min(shape.at[2] - shape.radii[2] for shape in shapes),
            top=max(shape.at[2] + shape.radii[2] for shape in shapes),
        )
