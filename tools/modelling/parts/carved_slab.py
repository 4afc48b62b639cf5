"""A tall slab of pumice with a scowling face, built as two halves that meet in a shallow prow."""

import random

from mathutils import Vector

from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import EMBER, MOLTEN, SOOT, WHITE_HOT, Paint
from modelling.toolkit.primitives import Outline, circle, hull, loft, polygon

PUMICE = Paint((0.62, 0.56, 0.45))
GROOVE = PUMICE.shade(0.4)
PORE = PUMICE.shade(0.3)
FRONT = 0.66  # the y of the prow, under the carving
THICKNESS = 0.2
SWEEP = 0.16  # metres that the slab falls back for each metre from the prow
PAINT_LIFT = 0.008  # metres between flat layers, enough to avoid z-fighting

# Outlines are the (x, z) points of the right half.
EDGE = [(0, 0.07), (0, 2.3), (0.55, 2.27), (0.86, 2.11), (1, 1.78), (1, 0.56), (0.86, 0.23)]
EDGE += [(0.55, 0.07)]
BROW = [(0, 1.47), (0, 1.72), (0.72, 2), (0.93, 1.79)]
NOSE = [(0, 0.98), (0, 1.56), (0.09, 1.54), (0.23, 1.06)]
SOCKET = [(0.08, 1.52), (0.87, 1.79), (0.78, 1.42), (0.22, 1.28)]
EYE = [(0.19, 1.45), (0.77, 1.66), (0.66, 1.5), (0.32, 1.39)]
FAR_EYE = [(0.17, 1.46), (0.8, 1.67), (0.4, 1.35)]  # tall enough to survive the coarsest LOD
MOUTH = [(0, 0.47), (0, 0.92), (0.4, 0.9), (0.74, 0.72), (0.76, 0.38)]
THROAT = [(0, 0.56), (0, 0.86), (0.38, 0.84), (0.68, 0.7), (0.68, 0.5)]
BLOCKS = [  # outline, height of the relief, number of pores
    ([(0, 1.76), (0, 2.26), (0.24, 2.25), (0.18, 1.83)], 0.09, 2),
    ([(0.22, 1.85), (0.28, 2.24), (0.54, 2.22), (0.76, 2.1), (0.7, 2.03)], 0.05, 4),
    ([(0.22, 1.26), (0.78, 1.4), (0.95, 1.24), (0.93, 0.8), (0.3, 1)], 0.09, 7),
    ([(0.8, 1.44), (0.9, 1.76), (0.96, 1.74), (0.96, 1.3)], 0.04, 0),
    ([(0, 0.11), (0, 0.5), (0.62, 0.43), (0.78, 0.28), (0.54, 0.11)], 0.1, 6),
]
RIBS = [
    [(0, 1.86), (0, 2.18), (0.54, 2.16), (0.86, 1.86)],
    [(0, 0.84), (0, 1.22), (0.9, 1.26), (0.9, 0.8)],
    [(0, 0.18), (0, 0.48), (0.86, 0.48), (0.54, 0.18)],
]
TEETH = [  # the x of the middle, the z of the root and the z of the tip
    (0.1, 0.97, 0.48),
    (0.31, 0.96, 0.47),
    (0.52, 0.89, 0.44),
]


def _swept(shape: Shape) -> Shape:
    """Move a shape from the plane y = 0 onto the right half of the slab."""
    return shape.warped(lambda p: (p.x, FRONT + p.y - SWEEP * p.x, p.z))


def _flat(outline: Outline, y: float, paint: Paint) -> Shape:
    return polygon([(x, y, z) for x, z in outline], paint)


def _inset(outline: Outline, y: float, distance: float) -> list[Vector]:
    """An outline drawn in towards its middle. Points on the prow stay on it."""
    points = [Vector((x, y, z)) for x, z in outline]
    middle = sum(points, Vector()) / len(points)
    moved = [point + (middle - point).normalized() * distance for point in points]
    return [Vector((p.x if x else 0, y, p.z)) for p, (x, _) in zip(moved, outline, strict=True)]


def _block(outline: Outline, height: float, paint: Paint = PUMICE) -> Shape:
    """A bevelled block that stands out from the slab, and is open behind."""
    top = _inset(outline, height, 0.03 + 0.3 * height)
    sides = loft([_inset(outline, 0, 0), top], paint.shade(0.9), caps=False)
    return sides.without_faces(lambda face: face.centre.x == 0) + polygon(top, paint)


def _pores(outline: Outline, height: float, count: int, rng: random.Random) -> Shape:
    """Pits on the top of a block, each towards a different part of its rim."""
    rim = _inset(outline, height + PAINT_LIFT, 0.11)
    middle = sum(rim, Vector()) / len(rim)
    pores = Shape()
    for index in range(count):
        corner, fraction = divmod((index + rng.uniform(0, 0.6)) * len(rim) / count, 1)
        towards = rim[int(corner) - 1].lerp(rim[int(corner)], fraction)
        pit = polygon(circle(rng.uniform(0.014, 0.036), 5), PORE.shade(rng.uniform(0.7, 1.6)))
        pores += pit.rotated(-90, rng.uniform(0, 72)).moved(
            *middle.lerp(towards, rng.uniform(0.4, 0.85))
        )
    return pores


def slab_half(seed: int) -> Shape:
    """The right half of the uncarved slab, with a bevelled rim and ribs behind."""
    rings = [_inset(EDGE, -THICKNESS, 0.07), _inset(EDGE, -0.13, 0), _inset(EDGE, -0.04, 0)]
    half = loft([*rings, _inset(EDGE, 0, 0.04)], PUMICE.shade(0.9)).mottled(0.12, seed)
    half = half.painted(GROOVE, lambda face: abs(face.normal.y) > 0.99)
    ribs = join(_block(rib, 0.06, PUMICE.shade(0.7)) for rib in RIBS).mottled(0.15, seed)
    return _swept(half + ribs.scaled(1, -1, 1).moved(y=-THICKNESS))


def slab_relief(seed: int) -> Shape:
    """The right half of the carving: forehead, brow, nose, cheek, teeth and chin."""
    rng = random.Random(seed)
    relief = _block(BROW, 0.15, PUMICE.shade(1.1))
    relief += hull(
        [*_inset(NOSE, 0, 0), (0, 0.17, 1.08), (0.11, 0.13, 1.1), (0, 0.08, 1.52)], PUMICE
    )
    for outline, height, pores in BLOCKS:
        relief += _block(outline, height, PUMICE.shade(rng.uniform(0.85, 1.05)))
        relief += _pores(outline, height, pores, rng)
    for x, root, tip in TEETH:
        tooth = [(x - 0.06, tip + 0.03), (x - 0.095, root), (x + 0.095, root), (x + 0.055, tip)]
        relief += _block(tooth, 0.06, PUMICE.shade(1.15))
    tusk = [(0.54, 0, 0.4), (0.84, 0, 0.34), (0.68, 0.17, 0.44), (0.74, 0, 0.9), (0.76, 0.17, 0.98)]
    relief += hull(tusk, PUMICE.shade(1.15))
    return _swept(relief.mottled(0.14, seed))


def slab_slits() -> Shape:
    """The right eye and half of the mouth, which glow in dark hollows."""
    hollows = join(_flat(outline, PAINT_LIFT, SOOT) for outline in (SOCKET, MOUTH))
    eye = _block(EYE, 0.035, MOLTEN).painted(WHITE_HOT, lambda face: face.normal.y > 0.99)
    return _swept(hollows + eye + _flat(THROAT, 2 * PAINT_LIFT, EMBER))


def far_slab_half() -> Shape:
    return _swept(loft([_inset(EDGE, -THICKNESS, 0), _inset(EDGE, 0, 0)], PUMICE.shade(0.7)))


def far_slab_relief() -> Shape:
    """The brow and the nose, with the hollows and the larger blocks painted flat."""
    hollows = _flat(SOCKET, 0.02, SOOT) + _flat(MOUTH, 0.02, GROOVE)
    nose = loft([_inset(NOSE, 0, 0), [(0, 0.17, 1.08)] * len(NOSE)], PUMICE, caps=False)
    panels = join(_flat(outline, 0.03, PUMICE) for outline, _, pores in BLOCKS if pores)
    return _swept(hollows + nose + panels.mottled(0.12) + _block(BROW, 0.15))


def far_slab_slits() -> Shape:
    """The eye and the gaps between the teeth, wide enough to show at a distance."""
    gaps = join(
        _flat([(x, root - 0.42), (x - 0.07, root - 0.08), (x + 0.07, root - 0.1)], 0.05, EMBER)
        for x, root in ((0.11, 0.96), (0.34, 0.94), (0.57, 0.87))
    )
    return _swept(_flat(FAR_EYE, 0.05, WHITE_HOT) + gaps)
