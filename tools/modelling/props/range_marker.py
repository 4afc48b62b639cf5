"""The post that marks a distance on the firing range."""

from modelling.parts.cloth import TEAL
from modelling.parts.masonry import (
    block,
    finial,
    inlay,
    moulding,
    strip,
    stud,
    with_moss,
    with_soot,
)
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.geometry import join
from modelling.toolkit.palette import (
    BRASS,
    DARK_STONE,
    PALE_STONE,
    STONE,
    TURQUOISE,
)
from modelling.toolkit.rig import Model


def marker() -> Model:
    outline = [(0.2, 0.2), (0.17, 0.92), (0.21, 0.96), (0.21, 1.1), (0.07, 1.22)]
    post = moulding(outline, [PALE_STONE, STONE, TEAL.shade(0.6), PALE_STONE], cut=0.035)
    post += with_moss(block((0.5, 0.5, 0.2), DARK_STONE, seed=3, chips=2), seed=1, fraction=0.3)
    tally = inlay([(-0.1, 0.34), (0.1, 0.34), (0.085, 0.84), (-0.085, 0.84)], DARK_STONE.shade(0.5))
    tally += join(strip(0.11, z, z + 0.04, BRASS, 0.005) for z in (0.44, 0.57, 0.7))
    post += tally.warped(lambda p: (p.x, p.y + 0.205 - (p.z - 0.2) / 24, p.z)).radial_array(4)
    post += stud(0.16, 0.11, 0.03, TURQUOISE).moved(0, 0.21, 1.03).radial_array(4)
    post += finial(0.08, 0.2, BRASS).moved(z=1.2)
    return Model(cull_hidden(with_soot(post, height=1.2)), occlusion_distance=0.2)


MODELS = {"marker": marker}
