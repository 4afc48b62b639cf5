"""Natural rock: a boulder, a clump of obsidian and a volcanic vent."""

import math
import random

from mathutils import Vector

from modelling.parts.masonry import with_moss, with_soot
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.geometry import Point, Shape, join
from modelling.toolkit.palette import BASALT, CINDER, CRUST, EMBER, LAVA, MOLTEN, WHITE_HOT, Paint
from modelling.toolkit.primitives import circle, hull, loft, rock
from modelling.toolkit.rig import Model

GRANITE = Paint((0.135, 0.122, 0.115))
GLASS = Paint((0.024, 0.022, 0.032), "metal")
SULPHUR = Paint((0.2, 0.15, 0.07))


def _towards_square(corner: Vector, fraction: float) -> Vector:
    """Move a point of the unit circle part of the way to the square that encloses the circle."""
    return corner.lerp(corner / max(abs(corner.x), abs(corner.y)), fraction)


def crag(size: Point, paint: Paint, seed: int, sides: int = 6) -> Shape:
    """A blunt rock standing on the origin. `size` is its half width, half depth and height."""
    rng = random.Random(seed)
    points = []
    for level, (reach, z) in enumerate(((1, 0), (0.97, 0.35), (0.92, 0.76), (0.6, 0.93))):
        for index in range(sides):
            angle = math.tau * (index + max(level - 1, 0) / 2 + rng.uniform(-0.2, 0.2)) / sides
            corner = _towards_square(Vector((math.cos(angle), math.sin(angle), 0)), 0.8)
            corner *= reach * rng.uniform(0.88, 1)
            corner.z = z + rng.uniform(-0.07, 0.07) if z else 0
            points.append(corner * Vector(size))
    return hull(points, paint).mottled(0.12, seed)


def boulder() -> Model:
    stone = crag((0.78, 0.9, 2.4), GRANITE, seed=3, sides=9).moved(-0.2, -0.08)
    stone += crag((0.6, 0.8, 1.75), GRANITE.shade(0.85), seed=8, sides=7).moved(0.38, 0.02)
    spurs = ((0.6, 0.62, 0.8, 0.38), (0.64, -0.66, 0.55, 0.34), (-0.5, 0.54, 1.15, 0.45))
    for seed, (x, y, height, half) in enumerate(spurs):
        stone += crag((half, half, height), GRANITE.shade(1.1), seed=seed, sides=5).moved(x, y)
    stone += crag((0.3, 0.3, 0.4), GRANITE, seed=7, sides=5).moved(-0.68, -0.68)
    stone = with_moss(stone, seed=4, fraction=0.45).painted(
        CINDER, lambda face: face.normal.z < -0.1
    )
    return Model(cull_hidden(with_soot(stone, height=2)), occlusion_distance=0.45)


def _blade(radius: float, height: float, seed: int) -> Shape:
    """A shard of glass with a slanted point, still molten at its root."""
    rng = random.Random(seed)
    section = [corner * rng.uniform(0.75, 1.1) for corner in circle(radius, 5)]
    heat = [rng.uniform(0.5, 1.3) * (0.35 + 0.11 * height) for _ in section]
    rings = [
        [corner * reach + Vector((0, 0, z * h)) for corner, h in zip(section, heat, strict=True)]
        for reach, z in ((0.8, 0), (0.9, 0.6), (0.95, 1))
    ]
    rings.append([c + Vector((0, 0, height * (0.72 + 0.13 * c.x / radius))) for c in section])
    rings.append([Vector((radius * 0.45, 0, height))] * 5)
    blade = loft(rings, [MOLTEN, EMBER.shade(0.6), GLASS, GLASS.shade(2.2)], caps=False)
    return blade.mottled(0.4, seed).rotated(z=rng.uniform(0, 360))


def obsidian() -> Model:
    shards = _blade(0.46, 4.6, 1).rotated(x=3, y=-4)
    spikes = ((3.4, 0.33, 6), (1.9, 0.3, 12), (2.7, 0.3, 7), (1.5, 0.28, 14))
    spikes += ((3.7, 0.33, 5), (2.2, 0.28, 11), (2.4, 0.28, 8), (1.3, 0.28, 16))
    for index, (height, radius, lean) in enumerate(spikes):
        shard = _blade(radius, height, index + 2).rotated(x=-lean)
        shards += shard.moved(0, 0.55 if index % 2 else 0.36).rotated(z=45 * index)
    clinker = join(
        rock((0.3, 0.25, 0.26), CRUST, seed=index, corners=7)
        .moved(0, 0.86 if index % 2 else 0.64, 0.04)
        .rotated(z=45 * index)
        for index in range(8)
    )
    return Model(cull_hidden(shards + clinker.mottled(0.2)), occlusion_distance=0.3)


def vent() -> Model:
    rng = random.Random(4)
    # Negative where lava has worn a gully down the cone.
    ridges = (0.5, 1, -1, 0.6, 0.1, 0.9, 0.3, -1, 0.8, 0.2, 1, -1, 0.7, 0)
    outline = [(0.96, 0), (0.8, 0.5), (0.54, 0.92), (0.46, 1.3), (0.44, 1.6), (0.33, 1.66)]
    rings = []
    for radius, z in [*outline, (0.25, 1.35), (0, 1.25)]:
        ring = []
        for corner, ridge in zip(circle(1, len(ridges)), ridges, strict=True):
            point = _towards_square(corner, max(0.75 - 0.6 * z, 0)) * radius * (0.93 + 0.09 * ridge)
            jitter = rng.uniform(-0.05, 0.05) * (0 < z < 1)
            point.z = z * (1 + 0.11 * ridge * (radius > 0)) + jitter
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
    cone += crag((0.3, 0.3, 0.55), CINDER, seed=1, sides=4).moved(-0.68, 0.66)
    cone += crag((0.3, 0.3, 0.4), CINDER, seed=2, sides=4).moved(0.68, -0.66)
    return Model(cull_hidden(cone), occlusion_distance=0.4)


MODELS = {"boulder": boulder, "obsidian": obsidian, "vent": vent}
