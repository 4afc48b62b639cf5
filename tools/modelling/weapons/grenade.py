"""The launcher's grenade in flight."""

from modelling.toolkit.rig import Model
from modelling.weapons.gun_parts import BRASS, INLAY, STEEL, rod
from modelling.weapons.viewmodel import MILLIMETRE


def grenade() -> Model:
    outline = [(22, -60), (28, -22), (28, 6), (27, 28), (16, 50), (0, 60)]
    shape = rod(outline, [BRASS, INLAY, STEEL, STEEL, BRASS])
    return Model(shape.scaled(MILLIMETRE), occlusion_distance=0.01, on_ground=False)


MODELS = {"grenade": grenade}
