"""The spent cases that guns eject, each centred on the origin with its mouth towards +Y."""

from modelling.toolkit.geometry import Shape
from modelling.toolkit.palette import BRASS, SOOT, Paint
from modelling.toolkit.primitives import circle, lathe, polygon
from modelling.toolkit.rig import Model

HULL = Paint((0.42, 0.025, 0.02))


def _casing_model(case: Shape) -> Model:
    return Model(case.rotated(x=-90), occlusion_distance=0.004, on_ground=False)


def casing() -> Model:
    case = lathe([(0.0062, -0.015), (0.0056, 0.015)], 7, BRASS)
    return _casing_model(case.painted(SOOT, lambda face: face.normal.z > 0.9))


def shell() -> Model:
    outline = [(0.0125, -0.035), (0.0108, -0.031), (0.0108, -0.017), (0.011, 0.035)]
    case = lathe(outline, 6, [BRASS, BRASS, HULL]).painted(SOOT, lambda face: face.normal.z > 0.9)
    return _casing_model(case + polygon(circle(0.004, 4, -0.0354)[::-1], BRASS.shade(0.3)))


MODELS = {"casing": casing, "shell": shell}
