"""The power-ups that fall from the sky: cut gems in gold rims, each centred on the origin."""

from mathutils import Vector

from modelling.parts.masonry import stud
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import GOLD, TURQUOISE, Paint
from modelling.toolkit.primitives import Outline, hull, loft, polygon
from modelling.toolkit.rig import Model

BRIGHT = Paint((0.5, 1.0, 0.92), "glow")
LIGHT = Vector((0.5, 0.45, 0.74))  # gems are drawn unlit, so their facets are shaded from here


def _both_sides(right: Outline) -> Outline:
    """Close an outline that runs up its right side from the middle to the middle."""
    return [*right, *((-x, z) for x, z in reversed(right[1:-1]))]


def _inset(outline: Outline, distance: float, y: float) -> list[Vector]:
    """An anticlockwise outline of (x, z), drawn in by a distance, as a ring for `loft` along +Y."""
    points = [Vector(point) for point in outline]
    ring = []
    for index, point in enumerate(points):
        before = (point - points[index - 1]).normalized()
        after = (points[(index + 1) % len(points)] - point).normalized()
        x, z = point + (before + after).orthogonal() * distance / max(1 + before.dot(after), 0.25)
        ring.append(Vector((x, y, z)))
    return ring[::-1]


def _emblem(outline: Outline, depth: float, crest: float = 0, rim: float = 0.028) -> Shape:
    """A gem cut alike on both faces, which rises to a point at the height `crest`."""
    girdle = _inset(outline, 0, 0.035)
    face = loft([_inset(outline, -rim, 0), girdle], GOLD, caps=False)
    for index, corner in enumerate(girdle):
        facet = polygon((girdle[index - 1], corner, (0, depth, crest)), TURQUOISE)
        tone = 0.12 + max(facet.faces[0].normal.dot(LIGHT), 0) ** 2
        face += facet.painted(TURQUOISE.shade(tone * (1.25 if index % 2 else 0.9)))
    return face + face.scaled(1, -1, 1)


def _falling(shape: Shape) -> Model:
    return Model(shape, shadow_reach=0.04, grounded=False)


def extra_life() -> Model:
    right = [(0, -0.26), (0.18, -0.04), (0.2, 0.08), (0.15, 0.16), (0.07, 0.16), (0, 0.08)]
    wing = Shape()
    for length, lean, z in ((0.33, 36, 0.06), (0.28, 62, 0.02), (0.21, 92, -0.04)):
        points = [(0, 0, -0.04), (0.06, 0, length * 0.55), (-0.05, 0, length * 0.6), (0, 0, length)]
        feather = hull([*points, (0, 0.03, length * 0.4), (0, -0.03, length * 0.4)], GOLD)
        feather = feather.painted(BRIGHT.shade(0.7), lambda face: face.normal.x > 0)
        wing += feather.turned(y=lean).moved(0.17, 0, z)
    return _falling((_emblem(_both_sides(right), 0.14) + wing.paired()).moved(z=-0.02))


def multishot() -> Model:
    right = [(0, -0.36), (0.025, -0.03), (0.1, -0.06), (0, 0.19)]
    dart = _emblem(_both_sides(right), 0.1, 0.03, rim=0.02).moved(z=0.44)
    fan = join(dart.scaled(0.92 if lean else 1).turned(y=lean) for lean in (-33, 0, 33))
    clasp = stud(0.17, 0.2, 0.08, GOLD).around(2).moved(z=0.05)
    return _falling((fan + clasp).moved(z=-0.32))


def rapid_fire() -> Model:
    half = [(0.2, 0.36), (-0.02, 0.36), (-0.2, -0.06), (-0.02, -0.06)]
    bolt = _emblem([*half, (-0.13, -0.37), (0.22, 0.1), (0.04, 0.1)], 0.13, 0.02)
    return _falling(bolt)


def resistance() -> Model:
    right = [(0, -0.35), (0.17, -0.21), (0.26, 0), (0.27, 0.25), (0.13, 0.26), (0, 0.33)]
    boss = stud(0.2, 0.34, 0.09, GOLD).moved(0, 0.095, 0.02)
    return _falling(_emblem(_both_sides(right), 0.15, 0.02, rim=0.04) + boss.around(2))


MODELS = {
    "extra_life": extra_life,
    "multishot": multishot,
    "rapid_fire": rapid_fire,
    "resistance": resistance,
}
