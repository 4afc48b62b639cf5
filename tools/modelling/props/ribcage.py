"""A giant petrified ribcage that forms an arch."""

import random

from mathutils import Vector

from modelling.parts.masonry import with_moss, with_soot
from modelling.props.rocks import crag
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.geometry import Shape
from modelling.toolkit.palette import BASALT, Paint
from modelling.toolkit.primitives import hull, lathe, tube
from modelling.toolkit.rig import Model

BONE = Paint((0.38, 0.335, 0.26))
VERTEBRA_SPACING = 1.0  # metres
# The points of a right rib, from the ground up: x, z, the fraction of the way from the foot's y to
# the vertebra's y, and the radius.
RIB = (
    (3.7, 0.3, 0, 0.17),
    (4.15, 1.6, 0, 0.24),
    (4.35, 3.1, 0.05, 0.29),
    (4.05, 4.8, 0.5, 0.33),
    (3.05, 6.25, 0.85, 0.32),
    (1.6, 7.0, 1, 0.24),
    (0.3, 6.85, 1, 0.3),
)


def _spine_drop(y: float) -> float:
    return 0.075 * y * y


def _rib(y: float, first: int = 0) -> Shape:
    """The rib of the vertebra at `y`. The part below the point `first` is broken off."""
    foot = 0.25 * y
    path = [
        Vector((x, foot + (y - foot) * fraction, z - _spine_drop(y) * fraction))
        for x, z, fraction, _ in RIB[first:]
    ]
    radii = [radius for *_, radius in RIB[first:]]
    return tube(path, [0, *radii[1:]] if first else radii, 5, BONE)


def _vertebra(y: float) -> Shape:
    spool = lathe([(0.52, -0.44), (0.38, 0), (0.52, 0.44)], 5, BONE.shade(0.85)).rotated(x=90)
    blade = [(0.17, 0, 0.3), (-0.17, 0, 0.3), (0, 0.35, 0.3), (0, -0.35, 0.3)]
    spool += hull([*blade, (0, -0.55, 1.5 - 0.16 * abs(y))], BONE)
    return spool.rotated(x=-8.5 * y).moved(0, y, 6.85 - _spine_drop(y))


def ribs() -> Model:
    rng = random.Random(1)
    cage = (_rib(-2 * VERTEBRA_SPACING) + _rib(2 * VERTEBRA_SPACING) + _rib(0)).with_mirror()
    cage += _rib(3 * VERTEBRA_SPACING, 4) + _rib(-3 * VERTEBRA_SPACING, 4).mirrored()
    for index in range(-3, 4):
        cage += _vertebra(index * VERTEBRA_SPACING)
    for x in (-4, 4):
        cage += crag((0.9, 0.9, 1.15), BASALT.shade(1.3), rng.randrange(99)).moved(x)
    return Model(
        cull_hidden(with_soot(with_moss(cage, seed=2, fraction=0.08), height=5).mottled(0.08)),
        occlusion_distance=0.6,
    )


MODELS = {"ribs": ribs}
