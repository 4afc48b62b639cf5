"""Parts for anything made of cooled lava: boulders, limbs, cracks, shards and cores."""

import math
import random

from mathutils import Vector

from modelling.toolkit.geometry import Face, Point, Shape, join
from modelling.toolkit.palette import CINDER, CRUST, EMBER, LAVA, MOLTEN, OBSIDIAN, WHITE_HOT, Paint
from modelling.toolkit.primitives import circle, hull, lathe, loft, polygon, rock, tube

CRACK_LIFT = 0.006  # metres above the surface, enough to avoid z-fighting
MAX_CRACK_FACES = 7

Edge = tuple[Vector, Vector]


def with_ash(shape: Shape, seed: int) -> Shape:
    """Paint the upward faces with ash, and vary the shade of every face."""
    return shape.painted(CINDER.shade(0.9), lambda face: face.normal.z > 0.6).mottled(0.2, seed)


def boulder(centre: Point, radii: Point, seed: int, corners: int = 14) -> Shape:
    return with_ash(rock(radii, CRUST, seed, corners), seed).moved(*centre)


def rock_limb(start: Point, end: Point, radii: Point, seed: int, sides: int = 5) -> Shape:
    """A long rock, with radii at its start, middle and end."""
    rng = random.Random(seed)
    span = Vector(end) - Vector(start)
    points = []
    for fraction, radius in zip((0, 0.45, 1), radii, strict=True):
        for corner in circle(radius, sides, fraction * span.length):
            jitter = Vector([rng.uniform(-0.2, 0.2) * radius for _ in range(3)])
            points.append(corner + jitter)
    return with_ash(hull(points, CRUST).aligned_to(span), seed).moved(*start)


def molten_joint(centre: Point, radius: float) -> Shape:
    """The molten ball that shows between two rocks."""
    return rock((radius,) * 3, EMBER, seed=1, corners=7, roughness=0.1).mottled(0.4).moved(*centre)


def shard(base: Point, tip: Point, radius: float, paint: Paint = OBSIDIAN) -> Shape:
    """A straight spike of 4 triangles. Its base is open, so it must be inside another part."""
    return Shape(tube([base, tip], [radius, 0], 4, paint).faces[:-1])


def claw(base: Point, bend: Point, tip: Point, radius: float, hot: bool = False) -> Shape:
    """A curved spike of 9 triangles. Its base is open, so it must be inside another part."""
    paints = [OBSIDIAN, EMBER.shade(1.3) if hot else CRUST]
    return Shape(tube([base, bend, tip], [radius, radius * 0.7, 0], 3, paints).faces[:-1])


def glowing_core(centre: Point, radius: float, sides: int = 7) -> Shape:
    """An enemy's weak point: a gem that faces +Y and is hottest in the middle."""
    outline = [(0.75, -0.6), (1.05, 0.05), (0.8, 0.62), (0.42, 0.92), (0, 1.03)]
    gem = lathe(outline, sides, [EMBER, LAVA, MOLTEN, WHITE_HOT], caps=False)
    return gem.mottled(0.18).scaled(radius).rotated(x=-90).moved(*centre)


def basalt_column(
    x: float, y: float, low: float, high: float, radius: float, seed: int, paint: Paint = CRUST
) -> Shape:
    """A six-sided basalt column with a slanted, chipped top: 32 triangles."""
    rng = random.Random(seed)
    slope = Vector((rng.uniform(-0.3, 0.3), rng.uniform(-0.3, 0.3), 0))
    chip = radius * 0.22
    rings = [circle(radius, 6, low)]
    for top in (circle(radius, 6, high - chip), circle(radius - chip, 6, high)):
        rings.append([corner + Vector((0, 0, corner.dot(slope))) for corner in top])
    tone = rng.uniform(0.65, 1.15)
    return loft(rings, [paint.shade(tone), paint.shade(tone * 1.35)]).moved(x, y)


def molten_seam(x: float, y: float, z: float, radius: float, seed: int) -> Shape:
    """A molten fracture round a basalt column, wide on one side and closed on the other."""
    rng = random.Random(seed)
    widest = rng.uniform(-1.2, 1.2)
    lips: list[list[Vector]] = [[], []]
    for corner in circle(radius + CRACK_LIFT, 6, z):
        height = rng.uniform(-0.3, 0.3) * radius
        gap = radius * 0.1 * max(1 + math.cos(math.atan2(corner.x, corner.y) - widest) * 1.3, 0)
        for lip, side in zip(lips, (-0.6, 0.6), strict=True):
            lip.append(corner + Vector((x, y, height + side * gap)))
    return loft(lips, EMBER.shade(1.3), caps=False).mottled(0.3, seed)


def with_cracks(
    shape: Shape, routes: list[tuple[Point, Point]], width: float, seed: int = 0
) -> Shape:
    """Add glowing cracks to a convex shape. Each route is a rough start point and end point."""
    rng = random.Random(seed)
    return shape + join(
        _crack_ribbon(shape, Vector(start), Vector(end), width, rng) for start, end in routes
    )


def _edges(face: Face) -> list[Edge]:
    return [(face.points[index - 1], point) for index, point in enumerate(face.points)]


def _middle(edge: Edge) -> Vector:
    return (edge[0] + edge[1]) / 2


def _crack_route(shape: Shape, start: Vector, end: Vector) -> list[tuple[Face, Edge]]:
    """The faces that a crack crosses, each with the edge it leaves by."""
    unvisited = list(shape.faces)
    face: Face | None = min(unvisited, key=lambda face: (face.centre - start).length)
    last = min(unvisited, key=lambda face: (face.centre - end).length)
    route: list[tuple[Face, Edge]] = []
    while face is not None and len(route) < MAX_CRACK_FACES:
        unvisited.remove(face)
        exits = [e for e in _edges(face) if not route or e[::-1] != route[-1][1]]
        edge = min(exits, key=lambda edge: (_middle(edge) - end).length)
        route.append((face, edge))
        if face is last:
            break
        face = next((other for other in unvisited if edge[::-1] in _edges(other)), None)
    return route


def _crack_ribbon(
    shape: Shape, start: Vector, end: Vector, width: float, rng: random.Random
) -> Shape:
    """A ribbon that kinks once on each face, widest and hottest at its start."""
    route = _crack_route(shape, start, end)
    first = route[0][0]
    tail = first.centre + (first.centre - _middle(route[0][1])) * 0.7
    before = (tail, tail)
    ribbon = Shape()
    for step, (face, (a, b)) in enumerate(route):
        heat = 1 - step / len(route)
        crossing = a.lerp(b, rng.uniform(0.35, 0.65))
        half = min(width * (0.3 + 0.7 * heat) / 2, (b - a).length * 0.3)
        along = (b - a).normalized() * (half if step < len(route) - 1 else 0)
        after = (crossing - along, crossing + along)
        bend = _middle(before).lerp(crossing, 0.5).lerp(face.centre, 0.5)
        across = face.normal.cross(crossing - _middle(before)).normalized() * half
        bend += across.normalized() * min(width, (b - a).length * 0.1) * rng.choice((-1, 1))
        kink = (bend - across * 0.8, bend + across * 0.8)
        paint = LAVA if heat > 0.7 else EMBER.shade(0.6 + heat)
        piece = polygon((before[0], kink[0], kink[1], before[1]), paint)
        piece += polygon((kink[0], after[0], after[1], kink[1]), paint)
        ribbon += piece.moved(*face.normal * CRACK_LIFT)
        before = after
    return ribbon
