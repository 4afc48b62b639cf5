"""Parts for large creatures: plates of crust with molten grooves, and obsidian blades."""

import random
from collections.abc import Sequence

from mathutils import Vector

from modelling.toolkit.geometry import Face, Point, Shape, join
from modelling.toolkit.palette import CRUST, EMBER, LAVA, OBSIDIAN, Paint
from modelling.toolkit.primitives import loft, polygon, rock

ASH = Paint((0.125, 0.112, 0.108))
DULL_EMBER = EMBER.shade(0.4)


def cell_ellipsoid(radii: Point, count: int, seed: int, paint: Paint = CRUST) -> Shape:
    """An ellipsoid made of `count` polygonal cells, like dried mud."""
    lump = rock((1, 1, 1), paint, seed, count, roughness=0.13).triangulated()
    rings: dict[tuple[float, ...], list[Vector]] = {}
    for face in lump.faces:
        corner = face.normal / face.normal.dot(face.centre) * 0.9
        for point in face.points:
            rings.setdefault(tuple(point), []).append(corner)
    faces = []
    for point, ring in sorted(rings.items()):
        upright = Vector(point).rotation_difference(Vector((0, 0, 1)))
        middle = sum(ring, Vector()) / len(ring)
        ring.sort(key=lambda corner: (upright @ (corner - middle)).xy.angle_signed((1, 0)))
        faces.append(Face(tuple(ring), paint))
    return Shape(tuple(faces)).scaled(*radii)


def with_plates(shape: Shape, groove: float, heat: float, seed: int = 0) -> Shape:
    """Raise each face into a bevelled plate. About the fraction `heat` of the grooves glow."""

    def heat_at(point: Vector) -> float:
        return random.Random(f"{seed} {point.to_tuple(3)}").random()

    rng = random.Random(seed)
    plates = Shape()
    for face in shape.faces:
        paint = face.paint.shade(rng.uniform(0.75, 1.2) * (1 + 0.4 * max(face.normal.z, 0)))
        centre, lift = face.centre, face.normal * groove * rng.uniform(0.5, 1.2)
        top = []
        for point in face.points:
            inset = groove * (0.35 + 1.1 * heat_at(point)) / (centre - point).length
            top.append(point.lerp(centre, min(inset, 0.4)) + lift)
        plates += polygon(top, paint)
        for index, point in enumerate(face.points):
            before = face.points[index - 1]
            glow = (heat_at(before) + heat_at(point)) / 2 - (0.8 - 0.6 * heat)
            side = paint.shade(0.6) if glow < 0 else EMBER.shade(0.5 + 3 * glow)
            plates += polygon((before, point, top[index], top[index - 1]), side)
    return plates


def plated_boulder(centre: Point, radii: Point, count: int, seed: int, heat: float = 0.55) -> Shape:
    """A plated boulder of about 16 triangles for each of its `count` plates."""
    groove = 0.03 + 0.035 * min(radii)
    return with_plates(cell_ellipsoid(radii, count, seed), groove, heat, seed).moved(*centre)


def plated_limb(start: Point, end: Point, radius: float, count: int, seed: int) -> Shape:
    """A plated rock that overlaps both its ends, and is thicker towards `start`."""
    span = Vector(end) - Vector(start)
    half = span.length * 0.58
    body = cell_ellipsoid((radius, radius, half), count, seed)
    body = body.warped(lambda p: (*(p.xy * (1 - 0.2 * p.z / half)), p.z))
    body = body.aligned_to(span).moved(*Vector(start) + span / 2)
    return with_plates(body, 0.03 + 0.035 * radius, 0.55, seed)


def blade(
    base: Point,
    tip: Point,
    width: float,
    facing: Point,
    paint: Paint = OBSIDIAN,
    hot_tip: float = 0,
) -> Shape:
    """A flat feather or fin, whose side points towards `facing`.

    It has 8 triangles, or 16 if `hot_tip`, the fraction of its length that glows, is not 0.
    """
    start, end = Vector(base), Vector(tip)
    across = (end - start).cross(Vector(facing)).normalized() * width / 2
    ridge = (end - start).cross(across).normalized() * width * 0.14

    def ring(fraction: float, size: float) -> list[Vector]:
        return [
            start.lerp(end, fraction) + offset * size for offset in (across, ridge, -across, -ridge)
        ]

    if not hot_tip:
        return loft([ring(0, 0), ring(0.45, 1), ring(1, 0)], paint, caps=False)
    scorch = ring(1 - hot_tip, min(hot_tip * 2.6, 0.9))
    for index in (1, 3):
        scorch[index] += (end - start) * hot_tip * 0.45
    rings = [ring(0, 0), ring(0.4, 1), scorch, ring(1, 0)]
    return loft(rings, [paint, paint, EMBER.shade(1.2)], caps=False)


def two_sided_polygon(points: Sequence[Point], paint: Paint) -> Shape:
    """A polygon seen from both sides."""
    return polygon(points, paint).triangulated().two_sided()


def wing_membrane(root: Point, first: Point, second: Point, paint: Paint) -> Shape:
    """The skin between two ribs that meet at `root`, with a scalloped, glowing edge."""
    hub, a, b = Vector(root), Vector(first), Vector(second)
    notch = a.lerp(b, 0.5).lerp(hub, 0.2)
    inner = notch.lerp(hub, 0.17)
    return join(
        two_sided_polygon((hub, tip, inner), paint.shade(tone))
        + two_sided_polygon((inner, tip, notch), LAVA.shade(0.7))
        for tip, tone in ((a, 1.2), (b, 0.8))
    )
