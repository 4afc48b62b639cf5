"""Robes and mantles: pleated cones with torn, smouldering hems."""

import math
import random
from collections.abc import Sequence

from mathutils import Vector

from modelling.toolkit.geometry import Shape
from modelling.toolkit.palette import CRUST, EMBER, Paint
from modelling.toolkit.primitives import loft

# A horizontal section of a garment: the y and z of its centre, and its radii along x and y.
Section = tuple[float, float, float, float]


def pleated_garment(
    sections: Sequence[Section],
    paint: Paint,
    folds: int,
    tatters: float,
    train: float,
    singe: Paint | None = None,
) -> Shape:
    """Join sections, listed from the top down, and line the result in black.

    The hem is torn into points about `tatters` metres long, and hangs `train` lower at the back
    and as much higher at the front. With `singe`, it fades through that paint to embers.
    """
    rng = random.Random(folds)
    rings = [_pleats(section, folds, 0.09 * row) for row, section in enumerate(sections)]
    *upper, hem = rings
    for index, point in enumerate(hem):
        point.z += train * math.cos(math.pi * index / folds)
        point.z -= index % 2 * tatters * rng.uniform(0.5, 1.3)
    y, z, _, _ = sections[-2]
    lining = loft([[(0, y, z)] * len(hem), hem], CRUST, caps=False)
    bands, paints = [hem, *upper[::-1]], [paint] * len(upper)
    if singe:
        edge, scorch = (
            [low.lerp(high, rng.uniform(*span)) for low, high in zip(hem, upper[-1], strict=True)]
            for span in ((0.02, 0.09), (0.12, 0.4))
        )
        bands, paints = [hem, edge, scorch, *upper[::-1]], [EMBER, singe, *paints]
    return loft(bands, paints, caps=False).mottled(0.2, folds).triangulated() + lining


def _pleats(section: Section, folds: int, depth: float) -> list[Vector]:
    """A ring of hollows and ridges. It starts at the front, in a hollow."""
    y, z, across, along = section
    ring = []
    for index in range(2 * folds):
        angle = math.pi * index / folds
        size = 1 if index % 2 else 1 - depth
        ring.append(
            Vector((-math.sin(angle) * across * size, y + math.cos(angle) * along * size, z))
        )
    return ring
