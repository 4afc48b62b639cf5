"""Parts of the keepers' machines: gears, riveted bands and chains."""

import itertools
import math
from collections.abc import Sequence

from mathutils import Vector

from modelling.toolkit.geometry import Point, Shape, join
from modelling.toolkit.palette import BRASS, IRON, Paint
from modelling.toolkit.primitives import lathe, loft, tube

TARNISHED = Paint((0.34, 0.2, 0.06), "metal")
FORGED = Paint((0.13, 0.125, 0.135), "metal")


def gear_rim(radius: float, depth: float, teeth: int, thickness: float, missing: int = 0) -> Shape:
    """A toothed rim about the Z axis. `missing` teeth are broken out of it, from +X onward."""
    inner, root = radius - depth, radius - 0.4 * depth
    pitch, half = math.tau / teeth, thickness / 2

    def section(turns: float, low: float, high: float) -> list[Vector]:
        way = Vector((math.cos(turns * pitch), math.sin(turns * pitch), 0))
        corners = (low, -half), (low, half), (high, half), (high, -half)
        return [way * out + Vector((0, 0, z)) for out, z in corners]

    rim = loft(
        [section(index, inner, root) for index in range(missing, teeth + 1)],
        TARNISHED,
        bool(missing),
    )
    for index in range(missing, teeth):
        foot = [section(index + edge, inner, root * 0.985)[2:] for edge in (0.2, 0.8)]
        tip = [section(index + edge, inner, radius)[2:] for edge in (0.34, 0.66)]
        rings = [[*first, *second[::-1]] for first, second in (foot, tip)]
        tooth = loft(rings, BRASS)
        rim += Shape(tooth.faces[:4] + tooth.faces[5:])  # without its hidden foot
    return rim.mottled(0.14, teeth)


def gear(radius: float, teeth: int, thickness: float, axle: Paint = IRON) -> Shape:
    """A solid gear about the Z axis, with a dark web and a boss on each side."""
    web, boss = 0.66 * radius, 0.3 * radius
    side = [(web, 0.25 * thickness), (boss, 0.9 * thickness), (0, 1.1 * thickness)]
    outline = [*((out, -z) for out, z in reversed(side)), *side[1:]]
    disc = lathe(outline, 6, [axle, FORGED, FORGED, axle], caps=False)
    return gear_rim(radius, 0.45 * radius, teeth, thickness) + disc.scaled(1.1, 1.1, 1)


def riveted_band(path: Sequence[Point], centre: Point, width: float) -> Shape:
    """A brass strap along a path that goes anticlockwise round `centre`, with a rivet a stretch."""
    points, rings, rivets = [Vector(point) for point in path], [], Shape()
    outwards = [(point - Vector(centre)).normalized() for point in points]
    for index, (point, out) in enumerate(zip(points, outwards, strict=True)):
        along = points[min(index + 1, len(points) - 1)] - points[max(index - 1, 0)]
        up = out.cross(along).normalized() * width / 2
        lift = out * 0.22 * width
        rings.append([point - up, point + up, point + up * 0.7 + lift, point - up * 0.7 + lift])
    for first, second in itertools.pairwise(rings):
        middle = sum((*first[2:], *second[2:]), Vector()) / 4
        out = (second[2] - first[2]).cross(first[2] - first[3])
        rivet = lathe([(0.2 * width, -0.01), (0, 0.18 * width)], 4, IRON, caps=False)
        rivets += rivet.aligned_to(out).moved(*middle)
    return loft(rings, BRASS).mottled(0.16, len(points)) + rivets


def chain(top: Point, links: int, length: float) -> Shape:
    """A chain that hangs from a point. Each link is `length` long."""
    wide = 0.3 * length
    loop = [(0, 0, 0), (wide, 0, -0.5 * length), (0, 0, -length), (-wide, 0, -0.5 * length)]
    link = Shape(tube([*loop, loop[0]], [0.12 * length] * 5, 3, TARNISHED).faces[:-2])
    return join(
        link.rotated(z=40 + 90 * index).moved(z=-0.74 * length * index) for index in range(links)
    ).moved(*top)
