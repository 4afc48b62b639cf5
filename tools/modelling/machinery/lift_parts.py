"""A lift's gear, and the plate that marks its deck. The game builds the rest to fit."""

from modelling.machinery.controls import chevron
from modelling.parts.temple_paints import BRONZE
from modelling.toolkit.palette import BRASS, IRON, TURQUOISE
from modelling.toolkit.primitives import box, lathe, ring
from modelling.toolkit.rig import Model


def lift_gear() -> Model:
    """It has a radius of 1, and turns about X."""
    tooth = box((0.26, 0.3, 0.24), BRASS).moved(y=0.88)
    spoke = box((0.16, 0.6, 0.14), BRONZE).moved(y=0.4)
    hub = lathe([(0.22, -0.22), (0.22, 0.22)], 5, IRON)
    wheel = ring(0.72, 0.2, 0.26, 10, BRASS) + tooth.radial_array(10) + spoke.radial_array(4) + hub
    return Model(wheel.rotated(y=90), occlusion_distance=0.15, on_ground=False)


def lift_plate() -> Model:
    outline = [(0.62, 0), (0.58, 0.02), (0.52, 0.02), (0.47, 0.02), (0, 0.02)]
    plate = lathe(outline, 8, [BRASS, BRASS, TURQUOISE.shade(0.6), IRON], caps=False)
    arrows = chevron(0.44, 0.11).moved(0, 0.35, 0.024).radial_array(2)
    return Model(plate + arrows, occlusion_distance=0.01)


MODELS = {"lift_gear": lift_gear, "lift_plate": lift_plate}
