"""Finds the faces that no one can see, so that a model need not pay for them."""

import math

from mathutils import Vector
from mathutils.bvhtree import BVHTree

from modelling.toolkit.geometry import Face, Shape

RAYS = 96
INSET = 0.012  # metres from its edge at which a face is tried: a narrower sliver counts as buried
LIFT = 0.002  # metres from a face at which its rays start


def _directions() -> list[Vector]:
    directions = []
    for index in range(RAYS):
        z = 1 - 2 * (index + 0.5) / RAYS
        angle, level = index * math.pi * (3 - math.sqrt(5)), math.sqrt(1 - z * z)
        directions.append(Vector((level * math.cos(angle), level * math.sin(angle), z)))
    return directions


def trimmed(shape: Shape) -> Shape:
    """Drop the faces that are buried in the rest of a rigid shape, or lie on the ground."""
    points: list[tuple[float, ...]] = []
    triangles = []
    for face in shape.faces:
        triangles += [[len(points) + i for i in corners] for corners in face.triangles()]
        points += [tuple(point) for point in face.points]
    tree, directions = BVHTree.FromPolygons(points, triangles), _directions()

    def is_seen(face: Face) -> bool:
        normal, centre = face.normal, face.centre
        edges = [(point + face.points[i - 1]) / 2 for i, point in enumerate(face.points)]
        rim = [point + (centre - point).normalized() * INSET for point in (*face.points, *edges)]
        outward = [direction for direction in directions if direction.dot(normal) > 0.1]
        return any(
            start.z > 0 and tree.ray_cast(start, direction)[0] is None
            for start in (spot + normal * LIFT for spot in (centre, *rim))
            for direction in outward
            if direction.z > 0 or start.z > 0.15
        )

    return shape.without(lambda face: not is_seen(face))
