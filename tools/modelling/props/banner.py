"""A banner on a pole, torn by the wind."""

import math

from mathutils import Vector

from modelling.parts.cloth import CANVAS, TEAL, tattered_cloth
from modelling.parts.masonry import finial, moulding, sun_emblem, with_moss, with_soot
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.palette import BRASS, DARK_STONE, PALE_STONE, STONE, WOOD
from modelling.toolkit.primitives import lathe
from modelling.toolkit.rig import Model

CROSSBAR_HEIGHT = 6.5
TAUT_LENGTH = 1.4  # metres of cloth below the crossbar that hang flat and bear the emblem


def _wind_warp(point: Vector) -> Vector:
    loose = max(-point.z - TAUT_LENGTH, 0)
    ripple = 0.13 * math.sin(point.x * 6 + loose * 3.5) * min(loose * 1.5, 1)
    return point + Vector((0.11 * loose**2, 0.12 * loose**2 + ripple + 0.08 * loose, 0))


def banner() -> Model:
    outline = [(0.3, 0), (0.3, 0.25), (0.24, 0.33), (0.2, 1.1), (0.26, 1.18), (0.1, 1.36)]
    foot = with_soot(
        with_moss(moulding(outline, [DARK_STONE, *[STONE] * 3, PALE_STONE]), seed=2, fraction=0.3),
        height=1.4,
    )
    shaft = [(0.12, 1.3), (0.09, 1.65), (0.07, 6.6), (0.12, 6.68), (0.04, 6.8)]
    pole = lathe(shaft, 5, [BRASS, WOOD.shade(0.6), BRASS, BRASS], caps=False)
    pole += finial(0.17, 0.7, BRASS).moved(z=6.75)
    arm = lathe([(0.05, 0), (0.05, 0.9)], 4, WOOD.shade(0.6), caps=False)
    crossbar = (arm + finial(0.09, 0.25, BRASS).moved(z=0.88)).rotated(y=90).with_mirror()
    edge = TEAL.shade(0.5)
    cloth = tattered_cloth(
        1.6, (3.2, 2.6, 2.0, 2.5, 3.35, 2.8), [edge, *[TEAL] * 4, edge], TAUT_LENGTH / 3
    )
    sign = sun_emblem(0.56, CANVAS.shade(1.6), BRASS).scaled(1, 0.3, 1).moved(0, 0.012, -0.75)
    flag = cloth.warped(_wind_warp) + sign.radial_array(2) + crossbar
    return Model(
        cull_hidden(foot + pole) + flag.moved(0, 0.12, CROSSBAR_HEIGHT), occlusion_distance=0.2
    )


MODELS = {"banner": banner}
