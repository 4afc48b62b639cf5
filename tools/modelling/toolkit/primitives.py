"""The primitives that models are assembled from."""

import itertools
import math
import random
from collections.abc import Iterable, Sequence

import numpy as np
from mathutils import Vector

from modelling.toolkit.geometry import Face, Point, Shape
from modelling.toolkit.palette import Paint

Outline = Sequence[tuple[float, float]]
COPLANAR = 2e-6  # metres


def polygon(points: Iterable[Point], paint: Paint) -> Shape:
    """One face, or nothing if fewer than three of its corners differ."""
    corners = [Vector(point) for point in points]
    kept = [p for index, p in enumerate(corners) if (p - corners[index - 1]).length > COPLANAR]
    return Shape((Face(tuple(kept), paint),) if len(kept) >= 3 else ())


def hull(points: Iterable[Point], paint: Paint) -> Shape:
    """The convex hull of up to about 60 points, with coplanar faces merged."""
    cloud = np.unique(np.array([tuple(point) for point in points]).round(7), axis=0)
    a, b, c = cloud[np.array(list(itertools.combinations(range(len(cloud)), 3))).T]
    normals = np.cross(b - a, c - a)
    lengths = np.linalg.norm(normals, axis=1)
    a, normals = a[lengths > 1e-9], (normals / np.maximum(lengths, 1e-9)[:, None])[lengths > 1e-9]
    heights = normals @ cloud.T - (normals * a).sum(axis=1)[:, None]
    planes = {}
    for sign in (1, -1):
        for row in np.flatnonzero((sign * heights).max(axis=1) < COPLANAR):
            planes[frozenset(np.flatnonzero(abs(heights[row]) < COPLANAR))] = sign * normals[row]
    faces = []
    for members, normal in planes.items():
        if any(members < others for others in planes):
            continue
        corners = cloud[sorted(members)]
        spokes = corners - corners.mean(axis=0)
        angles = np.arctan2(spokes @ np.cross(normal, spokes[0]), spokes @ spokes[0])
        faces.append(Face(tuple(Vector(corners[i]) for i in np.argsort(angles)), paint))
    return Shape(tuple(faces))


def symmetric(points: Sequence[Point], paint: Paint) -> Shape:
    """The convex hull of points on the right (+X) and their mirror images."""
    return hull([*points, *((-x, y, z) for x, y, z in points)], paint)


def box(size: Point, paint: Paint, bevel: float = 0) -> Shape:
    """A box centred on the origin: 12 triangles, or 44 with a bevel."""
    points = [
        [signs[axis] * (size[axis] / 2 - (0 if axis == proud else bevel)) for axis in range(3)]
        for signs in itertools.product((-1, 1), repeat=3)
        for proud in range(3)
    ]
    return hull(points, paint)


def loft(
    rings: Sequence[Sequence[Point]], paint: Paint | Sequence[Paint], caps: bool = True
) -> Shape:
    """Skin rings of equal length, each anticlockwise seen from the next. A paint a band, or one."""
    paints = [paint] * (len(rings) - 1) if isinstance(paint, Paint) else paint
    shape = Shape()
    for (low, high), band in zip(itertools.pairwise(rings), paints, strict=True):
        for index in range(len(low)):
            shape += polygon((low[index - 1], low[index], high[index], high[index - 1]), band)
    if caps:
        shape += polygon(reversed(rings[0]), paints[0]) + polygon(rings[-1], paints[-1])
    return shape


def circle(radius: float, sides: int, z: float = 0) -> list[Vector]:
    """The corners of a level regular polygon, with a flat side facing +Y."""
    angles = (math.tau * (index + 0.5) / sides for index in range(sides))
    return [Vector((-radius * math.sin(angle), radius * math.cos(angle), z)) for angle in angles]


def lathe(outline: Outline, sides: int, paint: Paint | Sequence[Paint], caps: bool = True) -> Shape:
    """Spin (radius, z) points, listed up the outside, about Z. `.turned(x=-90)` lays it on +Y."""
    return loft([circle(radius, sides, z) for radius, z in outline], paint, caps)


def prism(radius: float, height: float, sides: int, paint: Paint, bevel: float = 0) -> Shape:
    """A regular prism standing on the origin, with its top edge bevelled."""
    return lathe([(radius, 0), (radius, height - bevel), (radius - bevel, height)], sides, paint)


def ring(radius: float, width: float, height: float, sides: int, paint: Paint) -> Shape:
    """A hoop of rectangular section about Z, centred on the origin."""
    inner, outer, top = radius - width / 2, radius + width / 2, height / 2
    section = [(inner, -top), (outer, -top), (outer, top), (inner, top), (inner, -top)]
    return lathe(section, sides, paint, caps=False)


def profile(outline: Outline, width: float, paint: Paint, bevel: float = 0) -> Shape:
    """Extrude a side view of (y, z) points, concave or not, along X and centred on x = 0."""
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
    """A limb, horn or branch through the points of a path. A radius of 0 makes a tip."""
    points = [Vector(point) for point in path]
    heading = Vector((0, 0, 1))
    section = circle(1, sides)
    rings = []
    for index, (point, radius) in enumerate(zip(points, radii, strict=True)):
        before = (point - points[max(index - 1, 0)]).normalized()
        after = (points[min(index + 1, len(points) - 1)] - point).normalized()
        turn = heading.rotation_difference(before + after)
        heading = before + after
        section = [turn @ corner for corner in section]
        rings.append([point + corner * radius for corner in section])
    return loft(rings, paint)


def rock(radii: Point, paint: Paint, seed: int, corners: int = 14, rough: float = 0.25) -> Shape:
    """A faceted lump that fills an ellipsoid, of at most 2 * corners - 4 triangles."""
    dice = random.Random(seed)
    spin = dice.uniform(0, math.tau)
    points = []
    for index in range(corners):
        z = 1 - 2 * (index + 0.5) / corners
        angle = spin + index * math.pi * (3 - math.sqrt(5))
        level = math.sqrt(1 - z * z)
        direction = Vector((level * math.cos(angle), level * math.sin(angle), z))
        direction += Vector([dice.uniform(-rough, rough) for _ in range(3)])
        reach = 1.05 - dice.uniform(0, rough / 2)
        points.append(direction.normalized() * reach * Vector(radii))
    return hull(points, paint)
