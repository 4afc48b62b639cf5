"""Bare geology: a boulder, a clump of obsidian and a fumarole."""

import math
import random

from mathutils import Vector

from modelling.parts.masonry import mossy, stained
from modelling.toolkit.culling import trimmed
from modelling.toolkit.geometry import Point, Shape, join
from modelling.toolkit.palette import BASALT, CINDER, CRUST, EMBER, LAVA, MOLTEN, WHITE_HOT, Paint
from modelling.toolkit.primitives import circle, hull, loft, rock
from modelling.toolkit.rig import Model

GRANITE = Paint((0.135, 0.122, 0.115))
GLASS = Paint((0.024, 0.022, 0.032), "metal")
SULPHUR = Paint((0.2, 0.15, 0.07))


def _squared(corner: Vector, share: float) -> Vector:
    """Push a point of the unit circle some of the way out to the square round it."""
    return corner.lerp(corner / max(abs(corner.x), abs(corner.y)), share)


def crag(size: Point, paint: Paint, seed: int, sides: int = 6) -> Shape:
    """A blunt rock standing on the origin, within a half width, half depth and height."""
    dice = random.Random(seed)
    points = []
    for level, (reach, z) in enumerate(((1, 0), (0.97, 0.35), (0.92, 0.76), (0.6, 0.93))):
        for index in range(sides):
            angle = math.tau * (index + max(level - 1, 0) / 2 + dice.uniform(-0.2, 0.2)) / sides
            corner = _squared(Vector((math.cos(angle), math.sin(angle), 0)), 0.8)
            corner *= reach * dice.uniform(0.88, 1)
            corner.z = z and z + dice.uniform(-0.07, 0.07)
            points.append(corner * Vector(size))
    return hull(points, paint).mottled(0.12, seed)


def boulder() -> Model:
    stone = crag((0.78, 0.9, 2.4), GRANITE, 3, 9).moved(-0.2, -0.08)
    stone += crag((0.6, 0.8, 1.75), GRANITE.shade(0.85), 8, 7).moved(0.38, 0.02)
    spurs = ((0.6, 0.62, 0.8, 0.38), (0.64, -0.66, 0.55, 0.34), (-0.5, 0.54, 1.15, 0.45))
    for seed, (x, y, height, half) in enumerate(spurs):
        stone += crag((half, half, height), GRANITE.shade(1.1), seed, 5).moved(x, y)
    stone += crag((0.3, 0.3, 0.4), GRANITE, 7, 5).moved(-0.68, -0.68)
    stone = mossy(stone, 4, 0.45).painted(CINDER, lambda face: face.normal.z < -0.1)
    return Model(trimmed(stained(stone, 2)), shadow_reach=0.45)


def _blade(radius: float, height: float, seed: int) -> Shape:
    """A shard of glass with a slanted point, still molten at its root."""
    dice = random.Random(seed)
    section = [corner * dice.uniform(0.75, 1.1) for corner in circle(radius, 5)]
    heat = [dice.uniform(0.5, 1.3) * (0.35 + 0.11 * height) for _ in section]
    rings = [
        [corner * reach + Vector((0, 0, z * h)) for corner, h in zip(section, heat, strict=True)]
        for reach, z in ((0.8, 0), (0.9, 0.6), (0.95, 1))
    ]
    rings.append([c + Vector((0, 0, height * (0.72 + 0.13 * c.x / radius))) for c in section])
    rings.append([Vector((radius * 0.45, 0, height))] * 5)
    blade = loft(rings, [MOLTEN, EMBER.shade(0.6), GLASS, GLASS.shade(2.2)], caps=False)
    return blade.mottled(0.4, seed).turned(z=dice.uniform(0, 360))


def obsidian() -> Model:
    shards = _blade(0.46, 4.6, 1).turned(x=3, y=-4)
    spikes = ((3.4, 0.33, 6), (1.9, 0.3, 12), (2.7, 0.3, 7), (1.5, 0.28, 14))
    spikes += ((3.7, 0.33, 5), (2.2, 0.28, 11), (2.4, 0.28, 8), (1.3, 0.28, 16))
    for index, (height, radius, lean) in enumerate(spikes):
        shard = _blade(radius, height, index + 2).turned(x=-lean)
        shards += shard.moved(0, 0.55 if index % 2 else 0.36).turned(z=45 * index)
    clinker = join(
        rock((0.3, 0.25, 0.26), CRUST, index, 7)
        .moved(0, 0.86 if index % 2 else 0.64, 0.04)
        .turned(z=45 * index)
        for index in range(8)
    )
    return Model(trimmed(shards + clinker.mottled(0.2)), shadow_reach=0.3)


def vent() -> Model:
    dice = random.Random(4)
    # Negative where lava has worn a gully down the cone.
    ridges = (0.5, 1, -1, 0.6, 0.1, 0.9, 0.3, -1, 0.8, 0.2, 1, -1, 0.7, 0)
    outline = [(0.96, 0), (0.8, 0.5), (0.54, 0.92), (0.46, 1.3), (0.44, 1.6), (0.33, 1.66)]
    rings = []
    for radius, z in [*outline, (0.25, 1.35), (0, 1.25)]:
        ring = []
        for corner, ridge in zip(circle(1, len(ridges)), ridges, strict=True):
            point = _squared(corner, max(0.75 - 0.6 * z, 0)) * radius * (0.93 + 0.09 * ridge)
            point.z = z * (1 + 0.11 * ridge * (radius > 0)) + dice.uniform(-0.05, 0.05) * (
                0 < z < 1
            )
            ring.append(point)
        rings.append(ring)
    paints = [BASALT, CRUST, CINDER, SULPHUR.shade(0.45), EMBER, LAVA, WHITE_HOT]
    cone = loft(rings, paints, caps=False).triangulated().mottled(0.18)
    for index in (i for i, ridge in enumerate(ridges) if ridge < 0):
        bed = []
        for ring, width in zip(rings[:6], (0.02, 0.24, 0.2, 0.4, 0.55, 0.6), strict=True):
            banks = [ring[index].lerp(ring[index + side], width) for side in (-1, 1)]
            bed.append([bank * Vector((1.04, 1.04, 1.01)) for bank in banks])
        flow = loft(bed, [EMBER.shade(0.7), EMBER, LAVA, MOLTEN, MOLTEN], caps=False)
        cone += Shape(flow.faces[1::2])
    chimney = ((0.36, 0), (0.2, 0.55), (0.15, 1), (0.1, 1.08), (0, 0.8))
    for x, y, height in ((0.64, 0.64, 0.8), (-0.64, -0.64, 0.62)):
        spout = [circle(r, 5, z * height) for r, z in chimney]
        cone += loft(spout, [BASALT, CINDER, EMBER, MOLTEN], caps=False).mottled(0.15).moved(x, y)
    cone += crag((0.3, 0.3, 0.55), CINDER, 1, 4).moved(-0.68, 0.66)
    cone += crag((0.3, 0.3, 0.4), CINDER, 2, 4).moved(0.68, -0.66)
    return Model(trimmed(cone), shadow_reach=0.4)


MODELS = {"boulder": boulder, "obsidian": obsidian, "vent": vent}
