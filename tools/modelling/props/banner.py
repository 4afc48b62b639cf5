"""A keeper's banner, torn by the wind."""

import math

from mathutils import Vector

from modelling.parts.cloth import CANVAS, TEAL, tattered
from modelling.parts.masonry import finial, mossy, moulding, stained, sun_sign
from modelling.toolkit.culling import trimmed
from modelling.toolkit.palette import BRASS, DARK_STONE, PALE_STONE, STONE, WOOD
from modelling.toolkit.primitives import lathe
from modelling.toolkit.rig import Model

YARD = 6.5  # the height from which the cloth hangs
TAUT = 1.4  # metres below the yard that hang flat, and bear the sign


def _blown(point: Vector) -> Vector:
    loose = max(-point.z - TAUT, 0)
    ripple = 0.13 * math.sin(point.x * 6 + loose * 3.5) * min(loose * 1.5, 1)
    return point + Vector((0.11 * loose**2, 0.12 * loose**2 + ripple + 0.08 * loose, 0))


def banner() -> Model:
    outline = [(0.3, 0), (0.3, 0.25), (0.24, 0.33), (0.2, 1.1), (0.26, 1.18), (0.1, 1.36)]
    foot = stained(mossy(moulding(outline, [DARK_STONE, *[STONE] * 3, PALE_STONE]), 2, 0.3), 1.4)
    shaft = [(0.12, 1.3), (0.09, 1.65), (0.07, 6.6), (0.12, 6.68), (0.04, 6.8)]
    pole = lathe(shaft, 5, [BRASS, WOOD.shade(0.6), BRASS, BRASS], caps=False)
    pole += finial(0.17, 0.7, BRASS).moved(z=6.75)
    arm = lathe([(0.05, 0), (0.05, 0.9)], 4, WOOD.shade(0.6), caps=False)
    yard = (arm + finial(0.09, 0.25, BRASS).moved(z=0.88)).turned(y=90).paired()
    edge = TEAL.shade(0.5)
    cloth = tattered(1.6, (3.2, 2.6, 2.0, 2.5, 3.35, 2.8), [edge, *[TEAL] * 4, edge], TAUT / 3)
    sign = sun_sign(0.56, CANVAS.shade(1.6), BRASS).scaled(1, 0.3, 1).moved(0, 0.012, -0.75)
    flag = cloth.warped(_blown) + sign.around(2) + yard
    return Model(trimmed(foot + pole) + flag.moved(0, 0.12, YARD), shadow_reach=0.2)


MODELS = {"banner": banner}
