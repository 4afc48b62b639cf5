"""What stands in a fishing village: a lighthouse, a well, palms, flowers and bunting."""

import itertools
import math

from modelling.parts.coast_paints import (
    BLEACHED_WOOD,
    BOAT_BLUE,
    BOAT_RED,
    BOAT_YELLOW,
    CLAY,
    LEAF,
    LIME,
    ROPE,
)
from modelling.parts.rigging import rope, spar
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import BRASS, IRON, SOOT, Paint
from modelling.toolkit.primitives import box, circle, extrude, lathe, polygon, rock, tube
from modelling.toolkit.rig import Model

LAMPLIGHT = Paint((1.0, 0.8, 0.42), "glow")
BLOSSOM = Paint((0.62, 0.03, 0.16))
TOWER_TOP = 15.5  # metres from the plinth to the gallery


def lighthouse_tower() -> Model:
    """The striped tower, which stands on a plinth on the roof of the keeper's house."""
    bands, sides, foot, neck = 5, 16, 0.1, TOWER_TOP - 1.4
    stripes = [(4.3 - 1.0 * at / bands, foot + (neck - foot) * at / bands) for at in range(6)]
    outline = [(4.5, -0.2), *stripes, (3.6, neck + 0.3), (4.7, TOWER_TOP)]
    paints = [LIME, *(LIME if band % 2 else BOAT_RED for band in range(bands)), LIME, LIME]
    tower = lathe(outline, sides, paints, caps=False)
    for radius, z in stripes[1:4:2]:
        window = box((0.6, 0.3, 1.1), SOOT).moved(0, radius - 0.27, z + 1.4)
        tower += window.radial_array(4)
    return Model(tower.mottled(0.03), occlusion_distance=0.3)


def lighthouse_pillar() -> Model:
    """It carries the tower, inside the keeper's house."""
    pillar = lathe([(0.95, 0), (0.8, 0.5), (0.8, 3.2), (1.5, 4)], 8, [BOAT_RED, LIME, LIME], False)
    return Model(pillar.mottled(0.03), occlusion_distance=0.3)


def lighthouse_lantern() -> Model:
    sides, radius, sill, eave = 8, 2.7, 3.0, 6.0
    stem = [(0.95, 0), (0.75, 0.4), (0.75, 1.9), (radius + 0.2, sill - 0.3), (radius + 0.2, sill)]
    lantern = lathe(stem, sides, [BOAT_RED, LIME, LIME, BOAT_RED])
    lens = [(0.7, sill), (1.8, sill + 0.8), (1.8, eave - 0.8), (0.7, eave)]
    lantern += lathe(lens, sides, [LAMPLIGHT.shade(0.6), LAMPLIGHT, LAMPLIGHT.shade(0.6)], False)
    lantern += join(rope(at, (at.x, at.y, eave), 0.1, IRON) for at in circle(radius, sides, sill))
    dome = [(radius + 0.4, eave), (radius, eave + 0.4), (1.8, eave + 1.4), (0.25, eave + 2)]
    lantern += lathe(dome, sides, BOAT_RED)
    spike = [(0.1, 0), (0.35, 0.4), (0.06, 0.75), (0, 2)]
    lantern += lathe(spike, 4, BRASS, caps=False).moved(z=eave + 2)
    return Model(lantern.mottled(0.04), occlusion_distance=0.2)


def _frond(length: float, droop: float) -> Shape:
    """It lies along +Y, with a row of leaflets hanging from each side of its rib."""
    steps = 4
    rib = [(length * at / steps, (1 - droop * at / steps) * at / steps) for at in range(steps + 1)]
    leaflets = join(
        polygon(
            [(0, near, z_near), (width, far, z_far - 0.6 * width), (0, far, z_far)],
            LEAF.shade(1.7 - width),
        )
        for ((near, z_near), (far, z_far)), width in zip(
            itertools.pairwise(rib), (0.45, 0.62, 0.5, 0.18), strict=True
        )
    )
    return leaflets.with_mirror().two_sided()


def palm() -> Model:
    path = [(0.9 * (step / 6) ** 2, 0, 7 * step / 6) for step in range(7)]
    bark = [BLEACHED_WOOD.shade(tone) for tone in (0.7, 0.95) * 3]
    trunk = tube(path, [0.36, 0.25, 0.22, 0.2, 0.19, 0.19, 0.32], 5, bark)
    crown = join(
        _frond(3.2 - 0.3 * (index % 3), 1.9).rotated(x=30 * (index % 3) - 6, z=137.5 * index)
        for index in range(12)
    )
    return Model((trunk + crown.moved(*path[-1])).mottled(0.12), occlusion_distance=0.05)


def flower_pots() -> Model:
    pots = Shape()
    for seed, (x, y, size) in enumerate(
        ((-0.25, -0.2, 1.25), (0.42, 0.05, 0.85), (-0.1, 0.48, 0.65))
    ):
        paint = BOAT_BLUE if seed == 1 else CLAY
        plant = lathe([(0.17, 0), (0.3, 0.4), (0.26, 0.56)], 6, paint, caps=False)
        plant += rock((0.37, 0.37, 0.32), LEAF, seed, corners=9).moved(z=0.76)
        for index in range(7):
            bloom = lathe([(0.12, 0), (0, 0.09)], 4, BLOSSOM.shade(1 + seed / 3), caps=False)
            plant += bloom.moved(z=0.31).rotated(x=12 * index + 8, z=137.5 * index).moved(z=0.76)
        pots += plant.scaled(size).moved(x, y)
    return Model(pots.mottled(0.15), occlusion_distance=0.1)


def well() -> Model:
    outline = [
        (0.95, 0),
        (0.88, 0.3),
        (0.88, 0.85),
        (0.96, 0.88),
        (0.96, 1),
        (0.68, 1),
        (0.68, 0.6),
    ]
    shape = lathe(outline, 8, [BOAT_BLUE, LIME, LIME, CLAY, CLAY, LIME.shade(0.4)], caps=False)
    shape += polygon(circle(0.68, 8, 0.6), BOAT_BLUE.shade(0.2))
    shape += box((0.14, 0.14, 1.6), BLEACHED_WOOD).moved(0.8, 0, 1.8).with_mirror()
    shape += spar((-0.8, 0, 2), (0.8, 0, 2), 0.09, ROPE) + rope((0, 0, 2), (0, 0, 1.5), 0.02, ROPE)
    shape += lathe([(0.13, 1.2), (0.18, 1.5)], 5, BLEACHED_WOOD)
    gable = [(-0.9, 2.4), (0, 2.85), (0.9, 2.4), (0.9, 2.5), (0, 3), (-0.9, 2.5)]
    return Model((shape + extrude(gable, 2.2, CLAY)).mottled(0.06), occlusion_distance=0.2)


def bunting() -> Model:
    """Two poles, four cells apart, with a line of pennants between them."""
    count, paints = 12, (BOAT_RED, LIME, BOAT_BLUE.shade(1.6), BOAT_YELLOW)
    line = [
        (8 * at / count - 4, 0, 5.2 - 0.8 * math.sin(math.pi * at / count))
        for at in range(count + 1)
    ]
    shape = spar((4, 0, 0), (4, 0, 5.4), 0.07, BLEACHED_WOOD).with_mirror()
    for index, (left, right) in enumerate(itertools.pairwise(line)):
        tip = (left[0] + right[0]) / 2, 0.12, left[2] - 0.7
        shape += polygon([left, right, tip], paints[index % len(paints)]).two_sided()
    return Model(shape, occlusion_distance=0.01)


def chimney() -> Model:
    stack = lathe([(0.62, 0), (0.55, 1.9), (0.7, 1.95), (0.7, 2.1)], 4, LIME)
    pot = lathe([(0.24, 2.1), (0.17, 2.65)], 5, CLAY).painted(
        SOOT, lambda face: face.normal.z > 0.9
    )
    return Model((stack + pot).mottled(0.04), occlusion_distance=0.1)


MODELS = {
    "lighthouse_tower": lighthouse_tower,
    "lighthouse_pillar": lighthouse_pillar,
    "lighthouse_lantern": lighthouse_lantern,
    "palm": palm,
    "flower_pots": flower_pots,
    "well": well,
    "bunting": bunting,
    "chimney": chimney,
}
