"""A finned rocket in flight."""

from modelling.toolkit.geometry import join
from modelling.toolkit.palette import TURQUOISE
from modelling.toolkit.rig import Model
from modelling.weapons.gun_parts import (
    BLUED,
    BRASS,
    INLAY,
    STEEL,
    hoop,
    slab,
    with_edge_wear,
)
from modelling.weapons.viewmodel import MILLIMETRE


def rocket() -> Model:
    outline = [(0, -186), (20, -188), (27, -200), (20, -168), (28, -150), (28, 40), (38, 66)]
    outline += [(38, 78), (38, 96), (38, 112), (24, 162), (0, 200)]
    paints = [TURQUOISE, INLAY, BLUED, BRASS, STEEL, BRASS, BRASS, INLAY, BRASS, STEEL, BRASS]
    fin = slab([(-70, 24), (-140, 72), (-196, 80), (-168, 46), (-156, 20)], 6, BRASS, bevel=1.5)
    shape = with_edge_wear(hoop(outline, paints))
    shape += join(fin.rotated(y=roll) for roll in (45, 135, 225, 315))
    return Model(shape.scaled(MILLIMETRE), occlusion_distance=0.02, on_ground=False)


MODELS = {"rocket": rocket}
