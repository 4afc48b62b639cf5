"""Removes faces that cannot be seen from any direction, to save triangles."""

from mathutils import Vector
from mathutils.bvhtree import BVHTree

from modelling.toolkit.geometry import Face, Shape, sphere_directions

RAYS = 96
INSET = 0.012  # metres from a face's edge to its samples; a narrower visible strip is ignored
RAY_OFFSET = 0.002  # metres above a face at which its rays start
MIN_RAY_COSINE = 0.1  # rays that graze the face are not cast
LOWEST_EYE = 0.15  # metres; a point below this height cannot be seen from underneath


def cull_hidden(shape: Shape) -> Shape:
    """Drop the faces that are inside other parts of a rigid shape, or that lie on the ground."""
    tree = BVHTree.FromPolygons(*shape.indexed_triangles())
    directions = sphere_directions(RAYS)
    return shape.without_faces(lambda face: not _is_visible(face, tree, directions))


def _is_visible(face: Face, tree: BVHTree, directions: list[Vector]) -> bool:
    """Whether any ray from the face's centre, corners or edges escapes the shape."""
    normal, centre = face.normal, face.centre
    midpoints = [(point + face.points[i - 1]) / 2 for i, point in enumerate(face.points)]
    rim = [point + (centre - point).normalized() * INSET for point in (*face.points, *midpoints)]
    starts = [sample + normal * RAY_OFFSET for sample in (centre, *rim)]
    outward = [direction for direction in directions if direction.dot(normal) > MIN_RAY_COSINE]
    return any(
        start.z > 0 and tree.ray_cast(start, direction)[0] is None
        for start in starts
        for direction in outward
        if direction.z > 0 or start.z > LOWEST_EYE
    )
