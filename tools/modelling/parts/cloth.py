"""Hanging cloth, for banners and sails."""

import itertools
from collections.abc import Sequence

from modelling.toolkit.geometry import Shape
from modelling.toolkit.palette import Paint
from modelling.toolkit.primitives import polygon

TEAL = Paint((0.018, 0.25, 0.235))
CANVAS = Paint((0.4, 0.35, 0.26))


def tattered_cloth(
    width: float, drops: Sequence[float], paints: Sequence[Paint], step: float
) -> Shape:
    """Two-sided strips that hang from the X axis, cut every `step` metres and torn to points."""
    cloth = Shape()
    for index, (drop, paint) in enumerate(zip(drops, paints, strict=True)):
        left, right = (width * (edge / len(drops) - 0.5) for edge in (index, index + 1))
        levels = [-step * row for row in range(int(drop / step - 0.3) + 1)]
        for top, low in itertools.pairwise(levels):
            corners = [(left, 0, top), (right, 0, top), (right, 0, low), (left, 0, low)]
            cloth += polygon(corners, paint.shade(1 + 0.09 * top))
        tip = (left if index % 3 == 0 else right, 0, -drop)
        torn = [(left, 0, levels[-1]), (right, 0, levels[-1]), tip]
        cloth += polygon(torn, paint.shade(1 - 0.09 * drop))
    return cloth.triangulated().two_sided()
