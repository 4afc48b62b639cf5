"""Stonework for the ruins: mouldings, chipped blocks, inlays, crystals and the sun emblem."""

import itertools
import random
from collections.abc import Sequence

from mathutils import Vector

from modelling.toolkit.geometry import Face, Point, Shape, join
from modelling.toolkit.palette import MOSS, TURQUOISE, Paint
from modelling.toolkit.primitives import Outline, circle, hull, lathe, loft, polygon


def moulding(outline: Outline, paint: Paint | Sequence[Paint], cut: float = 0) -> Shape:
    """A square column from an outline of (half width, z) points, chamfered by `cut` metres."""
    rings = []
    for half, z in outline:
        near = max(half - cut, 0)
        quarter = [(half, near), (near, half)]
        ring = []
        for _ in range(4):
            ring += [(x, y, z) for x, y in quarter]
            quarter = [(-y, x) for x, y in quarter]
        rings.append(ring)
    return loft(rings, paint)


def slab(length: float, depth: float, outline: Outline, paint: Paint | Sequence[Paint]) -> Shape:
    """An oblong, `length` along X, from an outline of (inset, z) points."""
    signs = ((1, -1), (1, 1), (-1, 1), (-1, -1))
    rings = [
        [(x * (length / 2 - inset), y * (depth / 2 - inset), z) for x, y in signs]
        for inset, z in outline
    ]
    return loft(rings, paint)


def chipped_block(corners: Sequence[Point], paint: Paint, seed: int, chips: int = 3) -> Shape:
    """A block with `chips` corners knocked off.

    The 8 corners are ordered so that two which share an edge have indices that differ in one bit.
    """
    rng = random.Random(seed)
    points = [Vector(corner) for corner in corners]
    chipped = rng.sample(range(8), chips)
    vertices = [point for index, point in enumerate(points) if index not in chipped]
    for index in chipped:
        for axis in (1, 2, 4):
            vertices.append(points[index].lerp(points[index ^ axis], rng.uniform(0.08, 0.3)))
    return hull(vertices, paint.shade(rng.uniform(0.8, 1.12))).mottled(0.05, seed)


def block(size: Point, paint: Paint, seed: int, chips: int = 3) -> Shape:
    """A chipped block standing on the origin."""
    x, y, z = size
    corners = list(itertools.product((-x / 2, x / 2), (-y / 2, y / 2), (0, z)))
    return chipped_block(corners, paint, seed, chips)


def with_moss(shape: Shape, seed: int, fraction: float = 0.5) -> Shape:
    """Paint moss on about `fraction` of the matte faces that point upwards."""
    rng = random.Random(seed)
    return shape.painted(
        MOSS, lambda f: f.paint.finish == "matte" and f.normal.z > 0.35 and rng.random() < fraction
    )


def with_soot(shape: Shape, height: float) -> Shape:
    """Darken the matte faces, most at the ground and not at all above `height`."""
    faces = []
    for face in shape.faces:
        clean = min(face.centre.z / height, 1) if face.paint.finish == "matte" else 1
        faces.append(Face(face.points, face.paint.shade(0.65 + 0.35 * clean)))
    return Shape(tuple(faces))


def inlay(outline: Outline, paint: Paint, y: float = 0) -> Shape:
    """A flat figure of (x, z) points that faces +Y."""
    figure = polygon([(x, y, z) for x, z in outline], paint)
    return figure if figure.faces[0].normal.y > 0 else figure.flipped()


def strip(width: float, low: float, high: float, paint: Paint, y: float = 0) -> Shape:
    """An upright band of inlay."""
    half = width / 2
    return inlay([(-half, low), (half, low), (half, high), (-half, high)], paint, y)


def stud(width: float, height: float, depth: float, paint: Paint) -> Shape:
    """A raised diamond that faces +Y from the origin: 4 triangles."""
    rim = [(0, 0, height / 2), (width / 2, 0, 0), (0, 0, -height / 2), (-width / 2, 0, 0)]
    return join(
        polygon([rim[index - 1], rim[index], (0, depth, 0)], paint.shade(tone))
        for index, tone in enumerate((1, 0.75, 0.5, 0.7) if paint.finish == "glow" else (1,) * 4)
    )


def sun_emblem(radius: float, rays: Paint, eye: Paint = TURQUOISE) -> Shape:
    """The emblem of the ruins' builders, a sun with eight rays, facing +Y from the origin."""
    sign = stud(radius * 0.7, radius * 0.7, radius * 0.2, eye)
    for index in range(8):
        tip = radius * (0.75 if index % 2 else 1)
        ray = [(0, radius * 0.42), (radius * 0.11, radius * 0.55), (0, tip)]
        sign += inlay([*ray, (-radius * 0.11, radius * 0.55)], rays).rotated(y=45 * index)
    return sign


def crystal(radius: float, height: float, sides: int = 6, paint: Paint = TURQUOISE) -> Shape:
    """A cut gem centred on the origin. It is drawn unlit, so its facets are painted on."""
    upper = circle(radius, sides, height * 0.17)
    lower = [corner * 0.92 for corner in circle(radius, sides * 2, -height * 0.13)]
    lower = [(lower[2 * i] + lower[2 * i - 1]) / 2 for i in range(sides)]
    gem = Shape()
    for index in range(sides):
        light = 1 if index % 2 else 0.55
        before = index - 1
        for corners, tone in (
            ((upper[before], upper[index], (0, 0, height / 2)), light),
            ((upper[before], lower[index], upper[index]), 0.4 * light),
            ((lower[before], lower[index], upper[before]), 0.75 * light),
            ((lower[index], lower[before], (0, 0, -height / 2)), 0.3 * light),
        ):
            gem += polygon(corners, paint.shade(tone))
    return gem


def finial(radius: float, height: float, paint: Paint) -> Shape:
    """A four-sided spearhead standing on the origin."""
    outline = [(radius * 0.4, 0), (radius, height * 0.28), (0, height)]
    return lathe(outline, 4, paint, caps=False).rotated(z=45)
