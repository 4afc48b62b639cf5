"""A statue of a hooded figure who leans on a staff and holds up a lantern."""

import random

from mathutils import Vector

from modelling.parts.masonry import (
    crystal,
    finial,
    moulding,
    strip,
    stud,
    sun_emblem,
    with_moss,
    with_soot,
)
from modelling.toolkit.geometry import Shape
from modelling.toolkit.palette import BRASS, DARK_STONE, PALE_STONE, SOOT, STONE, TURQUOISE
from modelling.toolkit.primitives import circle, hull, lathe, loft, rock, symmetric_hull, tube
from modelling.toolkit.rig import Model

Section = tuple[float, float, float, float]  # half width, half depth, y, z


def _plinth() -> Shape:
    outline = [(0.8, 0), (0.8, 0.22), (0.7, 0.32), (0.68, 0.85), (0.78, 0.96), (0.78, 1.1)]
    paints = [DARK_STONE, STONE, STONE, STONE, PALE_STONE]
    tablet = strip(0.95, 0.38, 0.8, DARK_STONE.shade(0.6), 0.704)
    tablet += sun_emblem(0.19, BRASS, BRASS).moved(0, 0.712, 0.59)
    return with_moss(
        moulding(outline, paints, cut=0.06), seed=5, fraction=0.25
    ) + tablet.radial_array(4)


def _folds(sections: list[Section], depths: list[float], seed: int) -> list[list[Vector]]:
    """Rings of cloth, pleated to a depth given for each."""
    rng = random.Random(seed)
    pleats = [rng.uniform(0.6, 1.2) if index % 2 else rng.uniform(-0.2, 0.2) for index in range(18)]
    return [
        [
            corner * Vector((width, depth, 0)) * (1 - pleat * fold) + Vector((0, y, z))
            for corner, pleat in zip(circle(1, 18), pleats, strict=True)
        ]
        for (width, depth, y, z), fold in zip(sections, depths, strict=True)
    ]


def _robe() -> Shape:
    skirt = [(0.68, 0.66, -0.06, 1.1), (0.58, 0.53, -0.02, 1.4), (0.5, 0.44, 0.04, 2.1)]
    skirt += [(0.38, 0.3, 0, 2.85), (0.46, 0.34, 0.02, 3.4)]
    robe = loft(_folds(skirt, [0.24, 0.22, 0.2, 0.08, 0.1], 1), STONE, caps=False)
    cape = [(0.4, 0.3, 0, 3.3), (0.66, 0.47, -0.02, 3.2), (0.6, 0.4, -0.01, 3.56)]
    rings = _folds([*cape, (0.45, 0.32, 0, 3.76), (0.2, 0.2, 0, 3.88)], [0, 0.13, 0.07, 0, 0], 2)
    for corner in rings[1]:
        corner.z += 0.28 * abs(corner.x) - 0.3 * abs(corner.y)
    robe += loft(rings, PALE_STONE, caps=False)
    belt = lathe([(0.38, 2.76), (0.42, 2.8), (0.41, 2.9), (0.36, 2.93)], 10, DARK_STONE, caps=False)
    sash = tube(
        [(0, 0.32, 2.85), (0, 0.49, 2.15), (0, 0.54, 1.6), (0, 0.57, 1.4)],
        [0.04] * 3 + [0],
        4,
        DARK_STONE,
    )
    clasp = stud(0.2, 0.26, 0.06, BRASS).moved(0, 0.39, 3.52)
    clasp += stud(0.2, 0.2, 0.06, BRASS).moved(0, 0.35, 2.85)
    return robe + belt.scaled(1, 0.82, 1) + sash.scaled(3, 1, 1) + clasp


def _hood() -> Shape:
    """A peaked hood, empty but for two glowing eyes."""
    right = [(0.2, 0.1), (0.3, 0.28), (0.25, 0.54)]
    opening = [(0, -0.04), *right, (0, 0.76), *((-x, z) for x, z in reversed(right))][::-1]

    def ring(scale: float, y: float, peak: float, rise: float = 0) -> list[Vector]:
        return [
            Vector((x * scale, y + peak * (z - 0.3), 4.02 + rise + (z - 0.3) * scale))
            for x, z in opening
        ]

    rings = [ring(0, -0.5, 0, -0.12), ring(0.72, -0.28, 0), ring(1.05, 0, 0), ring(1, 0.3, 0.2)]
    rings += [ring(0.8, 0.3, 0.2), ring(0.65, 0.1, 0), ring(0, 0.1, 0)]
    paints = [PALE_STONE] * 4 + [DARK_STONE.shade(0.5), SOOT]
    eye = stud(0.08, 0.04, 0.02, TURQUOISE).moved(0.08, 0.16, 4.06)
    return loft(rings, paints, caps=False) + eye.with_mirror()


def _lantern() -> Shape:
    roof = lathe([(0, -0.3), (0.24, -0.3), (0.09, -0.16), (0.04, -0.13), (0.02, 0)], 6, BRASS)
    floor = lathe([(0, -0.86), (0.07, -0.76), (0.19, -0.7), (0, -0.7)], 6, BRASS)
    bar = tube([(0.16, 0, -0.71), (0.2, 0, -0.3)], [0.02, 0.02], 3, BRASS)
    return roof + floor + bar.radial_array(6) + crystal(0.16, 0.56).moved(z=-0.5)


def _arms() -> Shape:
    hand = (0.7, 0.72, 4.88)
    raised = tube(
        [(0.4, 0, 3.55), (0.66, 0.2, 3.98), (0.67, 0.3, 4.3)], [0.21, 0.2, 0.19], 6, STONE
    )
    drape = [(0.5, 0, 3.4), (0.78, 0.15, 3.9), (0.55, 0.3, 3.9), (0.68, 0.42, 4.2), (0.7, 0.3, 3.3)]
    raised += hull(drape, STONE)
    raised += tube([(0.67, 0.28, 4.25), (0.69, 0.44, 4.72)], [0.1, 0.07], 5, PALE_STONE)
    raised += rock((0.1, 0.13, 0.12), PALE_STONE, seed=2, corners=10).moved(0.69, 0.48, 4.8)
    raised += tube([(0.69, 0.45, 4.8), hand, (0.7, 0.84, 5.0)], [0.03, 0.03, 0], 4, BRASS)
    path = [(-0.44, 0, 3.5), (-0.56, 0.02, 2.95), (-0.52, 0.4, 2.92)]
    lowered = tube(path, [0.17, 0.18, 0.19], 6, STONE)
    cuff = symmetric_hull([(0.1, 0.05, 2.85), (0.12, 0.4, 2.85), (0, 0.36, 2.35)], STONE)
    lowered += cuff.moved(-0.53) + rock((0.11, 0.13, 0.12), PALE_STONE, seed=4, corners=10).moved(
        -0.52, 0.52, 2.97
    )
    staff = tube([(-0.56, 0.6, 1.1), (-0.5, 0.54, 3.85)], [0.04, 0.05], 5, DARK_STONE)
    staff += finial(0.11, 0.45, BRASS).moved(-0.5, 0.54, 3.82)
    return raised + _lantern().moved(0.7, 0.76, 4.9) + lowered + staff


def statue() -> Model:
    shape = with_soot(_plinth() + _robe() + _hood() + _arms(), height=3)
    return Model(shape.mottled(0.03), occlusion_distance=0.5)


MODELS = {"statue": statue}
