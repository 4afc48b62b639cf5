"""What stands in a cloister: a bench, a fountain and a cypress."""

import random

from mathutils import Vector

from modelling.parts.masonry import slab, stud, with_soot
from modelling.parts.temple_paints import GREY_MARBLE, MARBLE, SERPENTINE, WATER
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.geometry import join
from modelling.toolkit.palette import BARK, BRASS, Paint
from modelling.toolkit.primitives import circle, extrude, lathe, loft, tube
from modelling.toolkit.rig import Model

NEEDLES = Paint((0.035, 0.075, 0.03))
SPRAY = Paint((0.42, 0.58, 0.62))


def bench() -> Model:
    seat = slab(1.9, 0.7, [(0.05, 0.36), (0, 0.41), (0, 0.48), (0.02, 0.5)], MARBLE)
    half = [(0.31, 0), (0.31, 0.07), (0.19, 0.15), (0.2, 0.25), (0.29, 0.36)]
    leg = extrude([*half, *((-y, z) for y, z in reversed(half))], 0.2, GREY_MARBLE)
    rosette = stud(0.18, 0.18, 0.04, BRASS).rotated(z=-90).moved(0.1, 0, 0.19)
    shape = seat + (leg + rosette).moved(0.64).with_mirror()
    return Model(cull_hidden(shape).mottled(0.05), occlusion_distance=0.25)


def fountain() -> Model:
    basin = [(1.06, 0), (1.06, 0.12), (0.97, 0.18), (0.97, 0.52), (1.06, 0.6), (1.06, 0.7)]
    basin += [(0.88, 0.7), (0.86, 0.56), (0, 0.56)]
    paints = [GREY_MARBLE, GREY_MARBLE, SERPENTINE, MARBLE, MARBLE, MARBLE, GREY_MARBLE, WATER]
    shape = lathe(basin, 8, paints, caps=False)
    shape += stud(0.3, 0.2, 0.04, BRASS).moved(0, 0.897, 0.35).radial_array(8)
    stem = [(0.26, 0.56), (0.13, 0.8), (0.2, 1), (0.11, 1.25), (0.46, 1.4), (0.58, 1.56)]
    stem += [(0.5, 1.56), (0.49, 1.53), (0.1, 1.53), (0.07, 1.85), (0.16, 1.98), (0, 2.25)]
    paints = [*[MARBLE] * 7, WATER, MARBLE, BRASS, BRASS]
    shape += lathe(stem, 8, paints, caps=False)
    path = [(0, 0.5, 1.53), (0, 0.62, 1.47), (0, 0.7, 1.15), (0, 0.73, 0.56)]
    stream = tube(path, [0.035, 0.03, 0.02, 0.014], 3, SPRAY)
    splash = lathe([(0.11, 0.56), (0, 0.62)], 5, SPRAY, caps=False).moved(y=0.73)
    shape = with_soot(shape, height=0.8) + (stream + splash).radial_array(4)
    return Model(cull_hidden(shape).mottled(0.04), occlusion_distance=0.3)


def cypress() -> Model:
    """Overlapping tufts round a spindle, so that its outline is ragged."""
    rng = random.Random(5)
    spindle = [(0.2, 0.55), (0.52, 1), (0.62, 2), (0.56, 3.3), (0.4, 4.7), (0.2, 6), (0, 7.2)]
    rings = [
        [corner * rng.uniform(0.88, 1.08) + Vector((0, 0, z)) for corner in circle(radius, 7)]
        for radius, z in spindle
    ]
    tufts = []
    for index in range(26):
        z = 0.8 + 4.9 * index / 26
        reach = 0.5 - 0.085 * abs(z - 1.9)
        outline = [(0, 0), (0.26 * reach + 0.1, 0.4), (0, rng.uniform(1.2, 1.6))]
        tuft = lathe(outline, 4, NEEDLES.shade(rng.uniform(0.9, 1.7)), caps=False)
        tufts.append(tuft.rotated(x=-5).moved(0, reach, z).rotated(z=137.5 * index))
    trunk = lathe([(0.26, 0), (0.15, 0.2), (0.13, 0.7)], 5, BARK, caps=False)
    crown = loft(rings, NEEDLES.shade(0.8), caps=False) + join(tufts)
    return Model(cull_hidden(trunk + crown.mottled(0.18)), occlusion_distance=0.35)


MODELS = {"bench": bench, "fountain": fountain, "cypress": cypress}
