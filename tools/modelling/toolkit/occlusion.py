"""Ambient occlusion, measured by casting rays from the corners of faces."""

import math

from mathutils import Vector
from mathutils.bvhtree import BVHTree

from modelling.toolkit.geometry import Face, Shape

RAYS = 48
DARKEST = 0.3
INSET = 0.25  # corners are often buried in another part, so rays start nearer the face's centre


def _hemisphere() -> list[Vector]:
    """Directions about +Z, as dense as the light they bring."""
    directions = []
    for index in range(RAYS):
        radius = math.sqrt((index + 0.5) / RAYS)
        angle = index * math.pi * (3 - math.sqrt(5))
        height = math.sqrt(1 - radius * radius)
        directions.append(Vector((radius * math.cos(angle), radius * math.sin(angle), height)))
    return directions


class Occlusion:
    """How much of the sky each corner of a shape sees."""

    def __init__(self, shape: Shape, reach: float, grounded: bool) -> None:
        points: list[tuple[float, ...]] = []
        triangles = []
        for face in shape.faces:
            triangles += [[len(points) + i for i in corners] for corners in face.triangles()]
            points += [tuple(point) for point in face.points]
        if grounded:
            triangles.append([len(points), len(points) + 1, len(points) + 2])
            points += [(-99, -99, -0.01), (99, -99, -0.01), (0, 99, -0.01)]
        self._tree = BVHTree.FromPolygons(points, triangles)
        self._reach = reach
        self._directions = _hemisphere()

    def light(self, face: Face) -> list[float]:
        """A factor from DARKEST to 1 for each corner. Glowing faces are never darkened."""
        if face.paint.finish == "glow":
            return [1.0] * len(face.points)
        normal, centre = face.normal, face.centre
        turn = Vector((0, 0, 1)).rotation_difference(normal)
        directions = [turn @ direction for direction in self._directions]
        lift = normal * self._reach * 0.01
        return [self._open(point.lerp(centre, INSET) + lift, directions) for point in face.points]

    def _open(self, start: Vector, directions: list[Vector]) -> float:
        blocked = 0.0
        for direction in directions:
            distance = self._tree.ray_cast(start, direction, self._reach)[3]
            if distance is not None:
                blocked += 1 - (distance / self._reach) ** 2
        return 1 - (1 - DARKEST) * blocked / RAYS
