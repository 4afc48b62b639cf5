"""A key, the lock that it opens, and the six emblems that tell one pair from another.

An emblem has a radius of 1. It glows white, and the game gives it the key's colour.
"""

import math
from functools import partial

from modelling.parts.masonry import stud
from modelling.parts.temple_paints import WHITE_GLOW
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import BRASS, GOLD, SOOT
from modelling.toolkit.primitives import Outline, box, extrude, lathe, ring
from modelling.toolkit.rig import Model


def _arc(radius: float, start: float, end: float, points: int, x: float = 0) -> Outline:
    angles = (math.radians(start + (end - start) * index / (points - 1)) for index in range(points))
    return [(x + radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


_ARM = [(0.32, 0.32), (0.32, 0.95), (-0.32, 0.95)]
OUTLINES: dict[str, Outline] = {
    "disc": _arc(0.85, 0, 330, 12),
    "triangle": _arc(1.05, 90, 330, 3),
    "square": _arc(1.0, 45, 315, 4),
    "diamond": [(0, 1.05), (-0.72, 0), (0, -1.05), (0.72, 0)],
    "cross": [
        (point.real, point.imag)
        for turn in (1, 1j, -1, -1j)
        for point in (complex(*corner) * turn for corner in _ARM)
    ],
    "crescent": [*_arc(0.95, 50, 310, 9), *_arc(0.68, 255, 105, 5, x=0.42)],
}


def emblem(outline: Outline) -> Model:
    """Its faces are brightest, so that its bevel shows although it is drawn unlit."""
    gem = extrude(outline, 0.5, WHITE_GLOW.shade(0.4), bevel=0.1)
    gem = gem.painted(WHITE_GLOW, lambda face: abs(face.normal.x) > 0.99)
    return Model(gem.rotated(z=90), on_ground=False)


def key() -> Model:
    """The origin is the middle of the bow, where the emblem goes."""
    bow = ring(0.21, 0.06, 0.07, 12, GOLD).rotated(x=90)
    bow += lathe([(0.19, -0.012), (0.19, 0.012)], 12, SOOT).rotated(x=90)
    stem = [(0, -0.82), (0.04, -0.78), (0.032, -0.37), (0.07, -0.33), (0.035, -0.29), (0.06, -0.22)]
    teeth = join(
        box((length, 0.045, 0.06), GOLD).moved(length / 2, 0, z)
        for length, z in ((0.2, -0.73), (0.12, -0.67), (0.18, -0.61))
    )
    finial = lathe([(0.055, 0.22), (0, 0.32)], 4, GOLD, caps=False)
    shape = bow + lathe(stem, 6, GOLD, caps=False) + teeth + finial
    return Model(shape, occlusion_distance=0.05, on_ground=False)


def door_lock() -> Model:
    """A round boss with a radius of 1, which faces +Y. The emblem lies in its dark middle."""
    outline = [(1, -0.1), (0.96, 0.12), (0.82, 0.12), (0.76, 0.03), (0, 0.03)]
    boss = lathe(outline, 16, [BRASS, GOLD, BRASS, SOOT], caps=False).rotated(x=-90)
    rays: Shape = join(
        stud(0.26, 0.5, 0.14, BRASS).moved(0, 0, 1.05).rotated(y=45 * index) for index in range(8)
    )
    return Model(boss + rays, occlusion_distance=0.1, on_ground=False)


MODELS = {
    "key": key,
    "door_lock": door_lock,
    **{f"emblem_{shape}": partial(emblem, outline) for shape, outline in OUTLINES.items()},
}
