"""What grows in the lava tubes: crystals, dripstone and sulphur chimneys."""

import random
from functools import partial

from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import SOOT, Paint
from modelling.toolkit.primitives import circle, lathe, loft, rock
from modelling.toolkit.rig import Model

DRIPSTONE = Paint((0.07, 0.062, 0.09))
SULPHUR = Paint((0.4, 0.32, 0.035))
FUMES = Paint((0.6, 0.62, 0.08), "glow")
# None is near the orange of danger, or the turquoise of the keeper's side.
CRYSTALS = {
    "violet": Paint((0.3, 0.07, 0.75), "glow"),
    "blue": Paint((0.05, 0.2, 0.85), "glow"),
    "rose": Paint((0.75, 0.07, 0.33), "glow"),
}
FACET_SHADES = 0.25, 0.7, 0.4, 1.0, 0.15, 0.55  # a crystal is drawn unlit, so these are painted on


def _crystal(radius: float, height: float, paint: Paint, sides: int = 5) -> Shape:
    outline = [(radius * 0.7, 0), (radius, height - 1.7 * radius), (0, height)]
    faces = lathe(outline, sides, paint, caps=False).faces
    return join(
        Shape((face,)).painted(
            paint.shade(FACET_SHADES[index % 6] * (0.6 if index < sides else 1.5))
        )
        for index, face in enumerate(faces)
    )


def crystal_cluster(paint: Paint) -> Model:
    rng = random.Random(2)
    shape = rock((0.85, 0.85, 0.4), DRIPSTONE, seed=4, corners=10) + _crystal(
        0.33, 2.7, paint
    ).rotated(x=6)
    for index in range(8):
        height = 1.9 - 0.17 * index
        spike = _crystal(0.08 + 0.08 * height, height, paint).rotated(z=rng.uniform(0, 70))
        shape += spike.rotated(x=-15 - 4 * index).moved(y=0.3).rotated(z=137.5 * index)
    return Model(shape, occlusion_distance=0.2)


def great_crystal() -> Model:
    """The cavern's landmark. Its arms spread only above head height."""
    paint = CRYSTALS["violet"]
    shape = _crystal(1.15, 12, paint, 6) + rock((0.95, 0.95, 0.8), DRIPSTONE, seed=1)
    for index in range(7):
        arm = _crystal(
            0.75 - 0.05 * index, 7.5 - 0.6 * index, CRYSTALS["rose"] if index % 3 == 1 else paint
        )
        shape += arm.rotated(x=-20 - 4 * index).moved(0, 0.1, 2.4).rotated(z=137.5 * index)
    return Model(shape, occlusion_distance=0.2)


def _spire(outline: list[tuple[float, float]], paint: Paint | list[Paint], seed: int) -> Shape:
    """A lathe whose rings wander and swell."""
    rng, rings = random.Random(seed), []
    for radius, z in outline:
        x, y = (rng.uniform(-0.12, 0.12) * radius for _ in range(2))
        corners = (corner * rng.uniform(0.85, 1.1) for corner in circle(radius, 6))
        rings.append([(x + corner.x, y + corner.y, z) for corner in corners])
    return loft(rings, paint, caps=False).mottled(0.2, seed)


def stalagmites() -> Model:
    outline = [(0.62, 0), (0.4, 0.5), (0.38, 1.1), (0.24, 1.4), (0.2, 2.2), (0, 3.2)]
    paints = [SULPHUR.shade(0.5), DRIPSTONE, DRIPSTONE.shade(1.5), DRIPSTONE, DRIPSTONE.shade(2)]
    places = (-0.15, -0.1, 1), (0.5, 0.3, 0.6), (-0.3, 0.6, 0.4), (0.45, -0.55, 0.33)
    spires = (
        _spire(outline, paints, seed).scaled(size).moved(x, y)
        for seed, (x, y, size) in enumerate(places)
    )
    return Model(join(spires), occlusion_distance=0.3)


def dripstone_pillar() -> Model:
    """It stands under a roof up to 7 m high, which hides what is left over."""
    outline = [(0.92, 0), (0.6, 0.7), (0.5, 1.6), (0.3, 2.5), (0.34, 3.1), (0.7, 4), (0.8, 4.8)]
    outline += [(1.3, 5.8), (1.7, 7.5)]
    paints = [SULPHUR.shade(0.5), *[DRIPSTONE, DRIPSTONE.shade(1.6)] * 3, DRIPSTONE]
    shape = _spire(outline, paints, 7)
    for index in range(6):
        drip = _spire([(0, 3.1 + 0.25 * index), (0.2, 5), (0.5, 7)], DRIPSTONE.shade(1.4), index)
        shape += drip.moved(y=1.2 + 0.15 * index).rotated(z=137.5 * index)
    return Model(shape, occlusion_distance=0.3)


def fumarole() -> Model:
    outline = [(0.6, 0), (0.5, 0.35), (0.54, 0.45), (0.34, 0.95), (0.4, 1.05), (0.25, 1.6)]
    outline += [(0.3, 1.75), (0.2, 1.76), (0, 1.6)]
    paints = [
        SOOT.shade(4),
        SULPHUR,
        SULPHUR.shade(0.55),
        SULPHUR,
        SULPHUR.shade(0.8),
        FUMES.shade(0.4),
        SULPHUR,
        FUMES,
    ]
    places = (-0.2, 0.1, 1), (0.5, -0.2, 0.62), (-0.1, -0.6, 0.4)
    chimneys = (
        _spire(outline, paints, seed).scaled(size).moved(x, y)
        for seed, (x, y, size) in enumerate(places)
    )
    return Model(join(chimneys), occlusion_distance=0.25)


MODELS = {
    **{f"{name}_crystals": partial(crystal_cluster, paint) for name, paint in CRYSTALS.items()},
    "great_crystal": great_crystal,
    "stalagmites": stalagmites,
    "dripstone_pillar": dripstone_pillar,
    "fumarole": fumarole,
}
