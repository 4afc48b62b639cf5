"""The primitives that models are assembled from."""

import itertools
import math
import random
from collections.abc import Iterable, Sequence

import numpy as np
from mathutils import Vector

from modelling.toolkit.geometry import Face, Point, Shape, spiral_angle
from modelling.toolkit.palette import Paint

Outline = Sequence[tuple[float, float]]
TOLERANCE = 2e-6  # metres within which points count as coincident or coplanar


def polygon(points: Iterable[Point], paint: Paint) -> Shape:
    """One face, or nothing if fewer than three of its corners differ."""
    corners = [Vector(point) for point in points]
    distinct = [p for index, p in enumerate(corners) if (p - corners[index - 1]).length > TOLERANCE]
    return Shape((Face(tuple(distinct), paint),) if len(distinct) >= 3 else ())


def hull(points: Iterable[Point], paint: Paint) -> Shape:
    """The convex hull of up to about 60 points, with coplanar faces merged."""
    cloud = np.unique(np.array([tuple(point) for point in points]).round(7), axis=0)
    # Brute force: three points span a face if no other point lies outside their plane.
    a, b, c = cloud[np.array(list(itertools.combinations(range(len(cloud)), 3))).T]
    normals = np.cross(b - a, c - a)
    lengths = np.linalg.norm(normals, axis=1)
    spans_plane = lengths > 1e-9
    a = a[spans_plane]
    normals = (normals / np.maximum(lengths, 1e-9)[:, None])[spans_plane]
    heights = normals @ cloud.T - (normals * a).sum(axis=1)[:, None]
    planes = {}
    for sign in (1, -1):
        for row in np.flatnonzero((sign * heights).max(axis=1) < TOLERANCE):
            planes[frozenset(np.flatnonzero(abs(heights[row]) < TOLERANCE))] = sign * normals[row]
    faces = []
    for members, normal in planes.items():
        if any(members < others for others in planes):
            continue
        corners = cloud[sorted(members)]
        offsets = corners - corners.mean(axis=0)
        angles = np.arctan2(offsets @ np.cross(normal, offsets[0]), offsets @ offsets[0])
        faces.append(Face(tuple(Vector(corners[i]) for i in np.argsort(angles)), paint))
    return Shape(tuple(faces))


def symmetric_hull(points: Sequence[Point], paint: Paint) -> Shape:
    """The convex hull of points on the right (+X) side and their mirror images."""
    return hull([*points, *((-x, y, z) for x, y, z in points)], paint)


def box(size: Point, paint: Paint, bevel: float = 0) -> Shape:
    """A box centred on the origin: 12 triangles, or 44 with a bevel."""
    points = [
        [signs[axis] * (size[axis] / 2 - (0 if axis == unbevelled else bevel)) for axis in range(3)]
        for signs in itertools.product((-1, 1), repeat=3)
        for unbevelled in range(3)
    ]
    return hull(points, paint)


def loft(
    rings: Sequence[Sequence[Point]], paint: Paint | Sequence[Paint], caps: bool = True
) -> Shape:
    """Join rings of points with bands of quads.

    All rings have the same number of points, and each runs anticlockwise when seen from the next.
    `paint` is one paint for the whole shape, or one for each band.
    """
    paints = [paint] * (len(rings) - 1) if isinstance(paint, Paint) else paint
    shape = Shape()
    for (low, high), band in zip(itertools.pairwise(rings), paints, strict=True):
        for index in range(len(low)):
            shape += polygon((low[index - 1], low[index], high[index], high[index - 1]), band)
    if caps:
        shape += polygon(reversed(rings[0]), paints[0]) + polygon(rings[-1], paints[-1])
    return shape


def circle(radius: float, sides: int, z: float = 0) -> list[Vector]:
    """The corners of a horizontal regular polygon, with a flat side facing +Y."""
    angles = (math.tau * (index + 0.5) / sides for index in range(sides))
    return [Vector((-radius * math.sin(angle), radius * math.cos(angle), z)) for angle in angles]


def lathe(outline: Outline, sides: int, paint: Paint | Sequence[Paint], caps: bool = True) -> Shape:
    """Revolve an outline of (radius, z) points, listed from the bottom up, about the Z axis.

    Follow it with `.rotated(x=-90)` to lay the result along +Y.
    """
    return loft([circle(radius, sides, z) for radius, z in outline], paint, caps)


def prism(radius: float, height: float, sides: int, paint: Paint, bevel: float = 0) -> Shape:
    """A regular prism standing on the origin, with its top edge bevelled."""
    return lathe([(radius, 0), (radius, height - bevel), (radius - bevel, height)], sides, paint)


def ring(radius: float, width: float, height: float, sides: int, paint: Paint) -> Shape:
    """A ring of rectangular cross-section about the Z axis, centred on the origin."""
    inner, outer, top = radius - width / 2, radius + width / 2, height / 2
    section = [(inner, -top), (outer, -top), (outer, top), (inner, top), (inner, -top)]
    return lathe(section, sides, paint, caps=False)


def extrude(outline: Outline, width: float, paint: Paint, bevel: float = 0) -> Shape:
    """Extrude an outline of (y, z) points along X, centred on x = 0. It may be concave."""
    points = [Vector(point) for point in outline]
    if sum(points[index - 1].cross(point) for index, point in enumerate(points)) < 0:
        points.reverse()
    inset = []
    for index, point in enumerate(points):
        before = (point - points[index - 1]).normalized()
        after = (points[(index + 1) % len(points)] - point).normalized()
        mitre = (before + after) / max(1 + before.dot(after), 0.3)
        inset.append(point + Vector((-mitre.y, mitre.x)) * bevel)
    half = width / 2
    layers = [(-half, inset), (bevel - half, points), (half - bevel, points), (half, inset)]
    return loft([[(x, *point) for point in layer] for x, layer in layers], paint)


def tube(
    path: Sequence[Point], radii: Sequence[float], sides: int, paint: Paint | Sequence[Paint]
) -> Shape:
    """Sweep a polygon along a path, with one radius for each point. A radius of 0 makes a tip."""
    points = [Vector(point) for point in path]
    heading = Vector((0, 0, 1))
    section = circle(1, sides)
    rings = []
    for index, (point, radius) in enumerate(zip(points, radii, strict=True)):
        before = (point - points[max(index - 1, 0)]).normalized()
        after = (points[min(index + 1, len(points) - 1)] - point).normalized()
        bend = heading.rotation_difference(before + after)
        heading = before + after
        section = [bend @ corner for corner in section]
        rings.append([point + corner * radius for corner in section])
    return loft(rings, paint)


def rock(
    radii: Point, paint: Paint, seed: int, corners: int = 14, roughness: float = 0.25
) -> Shape:
    """A random convex rock that fills an ellipsoid. It has at most 2 * corners - 4 triangles."""
    rng = random.Random(seed)
    spin = rng.uniform(0, math.tau)
    points = []
    for index in range(corners):
        z = 1 - 2 * (index + 0.5) / corners
        angle = spin + spiral_angle(index)
        ring_radius = math.sqrt(1 - z * z)
        direction = Vector((ring_radius * math.cos(angle), ring_radius * math.sin(angle), z))
        direction += Vector([rng.uniform(-roughness, roughness) for _ in range(3)])
        distance = 1.05 - rng.uniform(0, roughness / 2)
        points.append(direction.normalized() * distance * Vector(radii))
    return hull(points, paint)
