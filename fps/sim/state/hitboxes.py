"""A kind of enemy's hit shapes, in the form that a ray reads quickest."""

from typing import NamedTuple

from fps.content.schema.tuning import Enemy
from fps.core import exact


class Shapes(NamedTuple):
    ellipsoids: list[tuple[float, ...]]  # a centre and radii each; the last is the weak point
    bound: float  # the radius of an upright cylinder that holds them all
    bottom: float
    top: float

    @classmethod
    def of(cls, spec: Enemy) -> "Shapes":
        shapes = [*spec.body, spec.weak_point]
        return cls(
            [(*shape.at, *shape.radii) for shape in shapes],
            max(exact.length(complex(*shape.at[:2])) + max(shape.radii[:2]) for shape in shapes),
            min(shape.at[2] - shape.radii[2] for shape in shapes),
            max(shape.at[2] + shape.radii[2] for shape in shapes),
        )
