"""Bakes ambient occlusion by casting rays from the corners of faces."""

import math

from mathutils import Vector
from mathutils.bvhtree import BVHTree

from modelling.toolkit.geometry import Face, Shape, spiral_angle

RAYS = 48
DARKEST = 0.3  # the brightness of a corner that is wholly occluded
INSET = 0.25  # corners are often buried in another part, so rays start nearer the face's centre
GROUND_TRIANGLE = ((-99, -99, -0.01), (99, -99, -0.01), (0, 99, -0.01))


def _hemisphere() -> list[Vector]:
    """Cosine-weighted directions on the hemisphere about +Z."""
    directions = []
    for index in range(RAYS):
        radius = math.sqrt((index + 0.5) / RAYS)
        angle = spiral_angle(index)
        height = math.sqrt(1 - radius * radius)
        directions.append(Vector((radius * math.cos(angle), radius * math.sin(angle), height)))
    return directions


class AmbientOcclusion:
    """Measures how much of the sky each corner of a shape can see."""

    def __init__(self, shape: Shape, max_distance: float, on_ground: bool) -> None:
        points, triangles = shape.indexed_triangles()
        if on_ground:
            triangles.append([len(points), len(points) + 1, len(points) + 2])
            points += GROUND_TRIANGLE
        self._tree = BVHTree.FromPolygons(points, triangles)
        self._max_distance = max_distance
        self._directions = _hemisphere()

    def corner_brightness(self, face: Face) -> list[float]:
        """A factor from DARKEST to 1 for each corner. Glowing faces are never darkened."""
        if face.paint.finish == "glow":
            return [1.0] * len(face.points)
        normal, centre = face.normal, face.centre
        to_face = Vector((0, 0, 1)).rotation_difference(normal)
        directions = [to_face @ direction for direction in self._directions]
        lift = normal * self._max_distance * 0.01
        return [
            self._brightness_at(point.lerp(centre, INSET) + lift, directions)
            for point in face.points
        ]

    def _brightness_at(self, start: Vector, directions: list[Vector]) -> float:
        blocked = 0.0
        for direction in directions:
            distance = self._tree.ray_cast(start, direction, self._max_distance)[3]
            if distance is not None:
                blocked += 1 - (distance / self._max_distance) ** 2
        return 1 - (1 - DARKEST) * blocked / RAYS
