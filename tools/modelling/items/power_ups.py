"""The power-ups that fall from the sky: cut gems in gold rims, each centred on the origin."""

from mathutils import Vector

from modelling.parts.masonry import stud
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import GOLD, TURQUOISE, Paint
from modelling.toolkit.primitives import Outline, hull, loft, polygon
from modelling.toolkit.rig import Model

BRIGHT = Paint((0.5, 1.0, 0.92), "glow")
LIGHT = Vector((0.5, 0.45, 0.74))  # gems are drawn unlit, so their facets are shaded by this light


def _mirror_outline(right: Outline) -> Outline:
    """Close an outline, given its right half from the bottom centre to the top centre."""
    return [*right, *((-x, z) for x, z in reversed(right[1:-1]))]


def _inset(outline: Outline, distance: float, y: float) -> list[Vector]:
    """Inset an anticlockwise outline of (x, z) points, as a ring for a `loft` along +Y."""
    points = [Vector(point) for point in outline]
    ring = []
    for index, point in enumerate(points):
        before = (point - points[index - 1]).normalized()
        after = (points[(index + 1) % len(points)] - point).normalized()
        x, z = point + (before + after).orthogonal() * distance / max(1 + before.dot(after), 0.25)
        ring.append(Vector((x, y, z)))
    return ring[::-1]


def _emblem(outline: Outline, depth: float, crest: float = 0, rim: float = 0.028) -> Shape:
    """A gem with a gold rim, the same on both faces. Each face peaks at the height `crest`."""
    girdle = _inset(outline, 0, 0.035)
    face = loft([_inset(outline, -rim, 0), girdle], GOLD, caps=False)
    for index, corner in enumerate(girdle):
        facet = polygon((girdle[index - 1], corner, (0, depth, crest)), TURQUOISE)
        tone = 0.12 + max(facet.faces[0].normal.dot(LIGHT), 0) ** 2
        face += facet.painted(TURQUOISE.shade(tone * (1.25 if index % 2 else 0.9)))
    return face + face.scaled(1, -1, 1)


def _power_up_model(shape: Shape) -> Model:
    return Model(shape, occlusion_distance=0.04, on_ground=False)


def extra_life() -> Model:
    right = [(0, -0.26), (0.18, -0.04), (0.2, 0.08), (0.15, 0.16), (0.07, 0.16), (0, 0.08)]
    wing = Shape()
    for length, lean, z in ((0.33, 36, 0.06), (0.28, 62, 0.02), (0.21, 92, -0.04)):
        points = [(0, 0, -0.04), (0.06, 0, length * 0.55), (-0.05, 0, length * 0.6), (0, 0, length)]
        feather = hull([*points, (0, 0.03, length * 0.4), (0, -0.03, length * 0.4)], GOLD)
        feather = feather.painted(BRIGHT.shade(0.7), lambda face: face.normal.x > 0)
        wing += feather.rotated(y=lean).moved(0.17, 0, z)
    return _power_up_model(
        (_emblem(_mirror_outline(right), 0.14) + wing.with_mirror()).moved(z=-0.02)
    )


def multishot() -> Model:
    right = [(0, -0.36), (0.025, -0.03), (0.1, -0.06), (0, 0.19)]
    dart = _emblem(_mirror_outline(right), 0.1, 0.03, rim=0.02).moved(z=0.44)
    fan = join(dart.scaled(0.92 if lean else 1).rotated(y=lean) for lean in (-33, 0, 33))
    clasp = stud(0.17, 0.2, 0.08, GOLD).radial_array(2).moved(z=0.05)
    return _power_up_model((fan + clasp).moved(z=-0.32))


def rapid_fire() -> Model:
    half = [(0.2, 0.36), (-0.02, 0.36), (-0.2, -0.06), (-0.02, -0.06)]
    bolt = _emblem([*half, (-0.13, -0.37), (0.22, 0.1), (0.04, 0.1)], 0.13, 0.02)
    return _power_up_model(bolt)


def resistance() -> Model:
    right = [(0, -0.35), (0.17, -0.21), (0.26, 0), (0.27, 0.25), (0.13, 0.26), (0, 0.33)]
    boss = stud(0.2, 0.34, 0.09, GOLD).moved(0, 0.095, 0.02)
    return _power_up_model(
        _emblem(_mirror_outline(right), 0.15, 0.02, rim=0.04) + boss.radial_array(2)
    )


MODELS = {
    "extra_life": extra_life,
    "multishot": multishot,
    "rapid_fire": rapid_fire,
    "resistance": resistance,
}
