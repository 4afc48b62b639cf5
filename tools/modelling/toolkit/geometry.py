"""Meshes as immutable sets of painted polygons, and the operations that place and combine them."""

import math
import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from mathutils import Euler, Quaternion, Vector, geometry

from modelling.toolkit.palette import Paint

Point = Sequence[float] | Vector

MIN_TRIANGLE_CROSS = 1e-10  # twice the area, in square units, below which a triangle is dropped


def rotation(x: float = 0, y: float = 0, z: float = 0) -> Quaternion:
    """The quaternion for Euler angles in degrees, applied about X, then Y, then Z.

    A positive angle about X pitches the forward axis (+Y) upwards.
    """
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
            if cross.length > MIN_TRIANGLE_CROSS:
                triangles.append((a, b, c) if cross.dot(normal) > 0 else (a, c, b))
        return triangles


@dataclass(frozen=True)
class Shape:
    """An immutable mesh. Each operation returns a new shape, and `+` joins two shapes."""

    faces: tuple[Face, ...] = ()

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.faces + other.faces)

    def warped(self, warp: Callable[[Vector], Point]) -> "Shape":
        """Map every vertex through a function."""
        return Shape(
            tuple(
                Face(tuple(Vector(warp(point)) for point in face.points), face.paint)
                for face in self.faces
            )
        )

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        offset = Vector((x, y, z))
        return self.warped(lambda point: point + offset)

    def rotated(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        """Rotate about the origin by Euler angles in degrees, as `rotation` takes them."""
        quaternion = rotation(x, y, z)
        return self.warped(lambda point: quaternion @ point)

    def aligned_to(self, direction: Point) -> "Shape":
        """Rotate about the origin so that +Z points along a direction."""
        quaternion = Vector((0, 0, 1)).rotation_difference(Vector(direction))
        return self.warped(lambda point: quaternion @ point)

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> "Shape":
        """Scale about the origin. A single factor scales all three axes."""
        factors = Vector((x, x if y is None else y, x if z is None else z))
        shape = self.warped(lambda point: point * factors)
        return shape.flipped() if math.prod(factors) < 0 else shape

    def flipped(self) -> "Shape":
        """Reverse the winding of every face, so that its normal points the other way."""
        return Shape(tuple(Face(face.points[::-1], face.paint) for face in self.faces))

    def two_sided(self) -> "Shape":
        """This shape, and the back of each of its faces."""
        return self + self.flipped()

    def mirrored(self) -> "Shape":
        """Swap left and right."""
        return self.scaled(-1, 1, 1)

    def with_mirror(self) -> "Shape":
        """This shape and its mirror image."""
        return self + self.mirrored()

    def radial_array(self, count: int) -> "Shape":
        """Make `count` copies, spaced evenly about the Z axis."""
        return join(self.rotated(z=360 * index / count) for index in range(count))

    def painted(self, paint: Paint, where: Callable[[Face], bool] = lambda _: True) -> "Shape":
        """Repaint every face, or only those for which `where` is true."""
        return Shape(tuple(Face(f.points, paint) if where(f) else f for f in self.faces))

    def without_faces(self, where: Callable[[Face], bool]) -> "Shape":
        """Drop the faces for which `where` is true."""
        return Shape(tuple(face for face in self.faces if not where(face)))

    def triangulated(self) -> "Shape":
        """Split every face into triangles, so that each can be painted or cracked separately."""
        return Shape(
            tuple(
                Face(tuple(face.points[corner] for corner in corners), face.paint)
                for face in self.faces
                for corners in face.triangles()
            )
        )

    def indexed_triangles(self) -> tuple[list[tuple[float, ...]], list[list[int]]]:
        """The vertices, and three indices for each triangle, as `BVHTree.FromPolygons` takes."""
        points: list[tuple[float, ...]] = []
        triangles = []
        for face in self.faces:
            triangles += [[len(points) + i for i in corners] for corners in face.triangles()]
            points += [tuple(point) for point in face.points]
        return points, triangles

    def mottled(self, amount: float = 0.15, seed: int = 0) -> "Shape":
        """Lighten or darken each face by up to `amount`."""
        rng = random.Random(seed)
        return Shape(
            tuple(
                Face(face.points, face.paint.shade(1 + rng.uniform(-amount, amount)))
                for face in self.faces
            )
        )


def join(shapes: Iterable[Shape]) -> Shape:
    return Shape(tuple(face for shape in shapes for face in shape.faces))


def spiral_angle(index: int) -> float:
    """A multiple of the golden angle, in radians. Such multiples spread evenly round a circle."""
    return index * math.pi * (3 - math.sqrt(5))


def sphere_directions(count: int) -> list[Vector]:
    """Unit vectors spread evenly over the sphere, along a Fibonacci spiral."""
    directions = []
    for index in range(count):
        z = 1 - 2 * (index + 0.5) / count
        angle = spiral_angle(index)
        radius = math.sqrt(1 - z * z)
        directions.append(Vector((radius * math.cos(angle), radius * math.sin(angle), z)))
    return directions


def euler_degrees(quaternion: Quaternion) -> Point:
    """The Euler angles of a quaternion, in degrees. This is the inverse of `rotation`."""
    return tuple(math.degrees(angle) for angle in quaternion.to_euler())
