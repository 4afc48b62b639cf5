"""The meteor: plates of crust breaking off a molten rock, centred on the origin."""

import math
import random

from mathutils import Vector

from modelling.toolkit.geometry import Shape
from modelling.toolkit.palette import CINDER, CRUST, EMBER, LAVA, MOLTEN
from modelling.toolkit.primitives import circle, loft, rock
from modelling.toolkit.rig import Model

PLATES = 9


def _plate(rng: random.Random) -> Shape:
    """A slab of crust above the origin, red hot round its edge."""
    rim = [corner * rng.uniform(0.8, 1.15) for corner in circle(0.4, 5)]
    rings = [
        [corner * reach + Vector((0, 0, z + rng.uniform(-0.04, 0.04))) for corner in rim]
        for reach, z in ((1, 0.4), (0.95, 0.66))
    ]
    peak = Vector((rng.uniform(-0.15, 0.15), rng.uniform(-0.15, 0.15), rng.uniform(0.76, 0.88)))
    paints = [EMBER.shade(0.6), rng.choice((CRUST, CINDER))]
    return loft([*rings, [peak] * 5], paints, caps=False).mottled(0.3, rng.randrange(99))


def meteor() -> Model:
    core = rock((0.68, 0.62, 0.64), LAVA, seed=5, corners=18, roughness=0.15)
    core = core.painted(MOLTEN, lambda face: face.normal.z + face.normal.x > 0.4).mottled(0.4)
    plates = Shape()
    for index in range(PLATES):
        z = 1 - 2 * (index + 0.5) / PLATES
        angle, level = index * 2.4, math.sqrt(1 - z * z)
        plate = _plate(random.Random(index))
        plates += plate.aligned_to((level * math.cos(angle), level * math.sin(angle), z))
    return Model(core + plates, occlusion_distance=0.2, on_ground=False)


MODELS = {"meteor": meteor}
