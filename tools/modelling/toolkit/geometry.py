"""Shapes as immutable sets of painted polygons, and the ways to place and combine them."""

import math
import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from mathutils import Euler, Quaternion, Vector, geometry

from modelling.toolkit.palette import Paint

Point = Sequence[float] | Vector


def rotation(x: float = 0, y: float = 0, z: float = 0) -> Quaternion:
    """Turn about X, then Y, then Z, in degrees. Positive X lifts what points forward (+Y)."""
    return Euler((math.radians(x), math.radians(y), math.radians(z))).to_quaternion()


@dataclass(frozen=True)
class Face:
    """A polygon, anticlockwise seen from outside."""

    points: tuple[Vector, ...]
    paint: Paint

    @property
    def centre(self) -> Vector:
        return sum(self.points, Vector()) / len(self.points)

    @property
    def normal(self) -> Vector:
        return geometry.normal(self.points)

    def triangles(self) -> list[tuple[int, ...]]:
        """Indices into `points`, wound as the face is. The face may be concave."""
        normal = self.normal
        triangles = []
        for a, b, c in geometry.tessellate_polygon([self.points]):
            cross = (self.points[b] - self.points[a]).cross(self.points[c] - self.points[a])
            if cross.length > 1e-10:
                triangles.append((a, b, c) if cross.dot(normal) > 0 else (a, c, b))
        return triangles


@dataclass(frozen=True)
class Shape:
    """Polygons. Every method returns a new shape, and `+` joins two."""

    faces: tuple[Face, ...] = ()

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.faces + other.faces)

    def warped(self, warp: Callable[[Vector], Point]) -> "Shape":
        """Send every corner through a function."""
        return Shape(
            tuple(
                Face(tuple(Vector(warp(point)) for point in face.points), face.paint)
                for face in self.faces
            )
        )

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        offset = Vector((x, y, z))
        return self.warped(lambda point: point + offset)

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        """Turn about the origin, as `rotation` does."""
        turn = rotation(x, y, z)
        return self.warped(lambda point: turn @ point)

    def aimed(self, direction: Point) -> "Shape":
        """Turn about the origin until +Z points along a direction."""
        turn = Vector((0, 0, 1)).rotation_difference(Vector(direction))
        return self.warped(lambda point: turn @ point)

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> "Shape":
        """Scale about the origin; one factor scales evenly."""
        factors = Vector((x, x if y is None else y, x if z is None else z))
        shape = self.warped(lambda point: point * factors)
        return shape.flipped() if math.prod(factors) < 0 else shape

    def flipped(self) -> "Shape":
        """Turn inside out."""
        return Shape(tuple(Face(face.points[::-1], face.paint) for face in self.faces))

    def mirrored(self) -> "Shape":
        """Swap left and right."""
        return self.scaled(-1, 1, 1)

    def paired(self) -> "Shape":
        """This shape and its mirror image."""
        return self + self.mirrored()

    def around(self, count: int) -> "Shape":
        """Copies spaced evenly about the Z axis."""
        return join(self.turned(z=360 * index / count) for index in range(count))

    def painted(self, paint: Paint, where: Callable[[Face], bool] = lambda _: True) -> "Shape":
        return Shape(tuple(Face(f.points, paint) if where(f) else f for f in self.faces))

    def without(self, where: Callable[[Face], bool]) -> "Shape":
        """Drop faces, such as those that can never be seen."""
        return Shape(tuple(face for face in self.faces if not where(face)))

    def triangulated(self) -> "Shape":
        """Split faces that are not flat, so that each facet can be painted or cracked."""
        return Shape(
            tuple(
                Face(tuple(face.points[corner] for corner in corners), face.paint)
                for face in self.faces
                for corners in face.triangles()
            )
        )

    def mottled(self, amount: float = 0.15, seed: int = 0) -> "Shape":
        """Lighten or darken each face by up to `amount`."""
        dice = random.Random(seed)
        return Shape(
            tuple(
                Face(face.points, face.paint.shade(1 + dice.uniform(-amount, amount)))
                for face in self.faces
            )
        )


def join(shapes: Iterable[Shape]) -> Shape:
    return Shape(tuple(face for shape in shapes for face in shape.faces))
