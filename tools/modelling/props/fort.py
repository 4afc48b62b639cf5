"""What stands in the snow of the ring fort: rods for the lightning, fires, shot and firs."""

import random
from itertools import pairwise

from modelling.parts.masonry import crystal, finial, moulding
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import BARK, EMBER, MOLTEN, Paint
from modelling.toolkit.primitives import box, circle, lathe, loft, ring, rock, tube
from modelling.toolkit.rig import Bone, Model, Transform, looping_clip

SNOW = Paint((0.72, 0.78, 0.86))
ICE = Paint((0.36, 0.55, 0.74))
GRANITE = Paint((0.12, 0.135, 0.17))
WROUGHT = Paint((0.075, 0.085, 0.11))
COPPER = Paint((0.55, 0.22, 0.1), "metal")
PORCELAIN = Paint((0.5, 0.52, 0.55))
CHARGE = Paint((0.3, 0.42, 1.0), "glow")
NEEDLES = Paint((0.018, 0.045, 0.045))
TURN_FRAMES = 24


def _snowed_on(shape: Shape, slope: float = 0.55) -> Shape:
    return shape.painted(SNOW, lambda face: face.normal.z > slope and face.paint.finish != "glow")


def _drift(radius: float, height: float) -> Shape:
    return lathe([(radius, 0), (radius * 0.65, height * 0.75), (0, height)], 7, SNOW, caps=False)


def _icicles(radius: float, z: float, count: int) -> Shape:
    rng = random.Random(count)
    return join(
        lathe([(0, -rng.uniform(0.25, 0.7)), (0.06, 0)], 3, ICE, caps=False).moved(*corner)
        for corner in circle(radius, count, z)
    )


def _bar(start: tuple[float, ...], end: tuple[float, ...], radius: float) -> Shape:
    return tube([start, end], [radius, radius], 3, WROUGHT).without_faces(
        lambda face: len(face.points) == 3
    )


def lightning_rod() -> Model:
    foot = _snowed_on(moulding([(0.45, 0), (0.36, 1.1), (0.45, 1.2), (0.12, 1.5)], GRANITE))
    pole = lathe([(0.14, 1.4), (0.07, 6), (0, 8.5)], 5, [WROUGHT, COPPER], caps=False)
    skirts = join(
        lathe([(0.1, z), (0.36 - 0.03 * z, z), (0.1, z + 0.24)], 6, PORCELAIN, caps=False)
        for z in (2.2, 2.6, 3.0)
    )
    prong = tube([(0, 0, 5.5), (0, 0.65, 6.2), (0, 0.55, 7.5)], [0.06, 0.06, 0], 3, COPPER)
    crown = prong.radial_array(4) + crystal(0.3, 0.9, 5, CHARGE).moved(z=6.6)
    return Model(cull_hidden(foot + pole + skirts + crown), occlusion_distance=0.2)


def storm_mast() -> Model:
    """A lattice tower, on which two copper hoops turn round the lightning that it has caught."""
    levels = [(0.85, 0.0), (0.72, 2.6), (0.6, 5.0), (0.48, 7.2), (0.36, 9.0)]
    side = tube([(w, w, z) for w, z in levels[::4]], [0.15, 0.1], 4, WROUGHT)
    for index, ((low, foot), (high, head)) in enumerate(pairwise(levels)):
        lean = (-1) ** index
        side += _bar((-low * lean, low, foot), (high * lean, high, head), 0.09)
    cap = lathe([(0.4, 8.7), (1.3, 9.2), (1.3, 9.4), (0.2, 9.9)], 8, WROUGHT)
    spire = lathe([(0.16, 9.8), (0.1, 15), (0, 18)], 4, COPPER, caps=False)
    tower = side.radial_array(4) + _snowed_on(cap) + _icicles(1.2, 9.2, 8) + spire
    tower += _drift(0.95, 0.4) + crystal(0.85, 2.2, 6, CHARGE).moved(z=12.4)
    bones, hub = [Bone("tower", shape=tower)], (0, 0, 12.4)
    for name, radius in (("outer", 2.4), ("inner", 1.7)):
        hoop = ring(radius, 0.2, 0.28, 10, COPPER)
        hoop += finial(0.16, 0.9, PORCELAIN).rotated(y=90).moved(radius * 0.97).with_mirror()
        bones.append(Bone(name, hub, hoop.rotated(x=90).moved(*hub), "tower"))
    idle = looping_clip(
        TURN_FRAMES,
        lambda phase: {
            "outer": Transform((0, 0, 360 * phase)),
            "inner": Transform((0, 0, 90 - 360 * phase)),
        },
    )
    return Model(bones=bones, clips={"idle": idle}, occlusion_distance=0.2)


def fire_basket() -> Model:
    path = [(0, 0.4, 0), (0, 0.12, 0.6), (0, 0.36, 0.95), (0, 0.44, 1.6)]
    stave = tube(path, [0.05, 0.05, 0.05, 0.01], 3, WROUGHT)
    hoop = ring(0.42, 0.05, 0.08, 6, WROUGHT).moved(z=1.25)
    coals = rock((0.34, 0.34, 0.3), EMBER, seed=2, corners=12).moved(z=1.1)
    coals = coals.painted(MOLTEN, lambda face: face.normal.z > 0.3).mottled(0.3)
    return Model(stave.radial_array(6) + hoop + coals + _drift(0.42, 0.15), occlusion_distance=0.1)


def shot_pile() -> Model:
    outline = [(0.1, -0.24), (0.26, -0.07), (0.24, 0.1), (0.14, 0.22), (0, 0.26)]
    ball = lathe(outline, 7, WROUGHT, caps=False)
    ball = _snowed_on(ball.scaled(1.5), slope=0.7)
    balls = ball.moved(0.39, 0.39, 0.62).radial_array(4) + ball.moved(z=1.17)
    tray = _snowed_on(box((1.7, 1.7, 0.28), GRANITE, bevel=0.04).moved(z=0.14))
    return Model(cull_hidden(tray + balls), occlusion_distance=0.2)


def barricade() -> Model:
    """Iron stakes crossed through a beam, in a drift."""
    stake = tube([(0, -0.7, 0), (0, 0.45, 1.3), (0, 0.7, 1.65)], [0.08, 0.08, 0], 4, WROUGHT)
    cross = stake + stake.rotated(z=180).moved(0.12)
    beam = _snowed_on(box((3.8, 0.3, 0.3), BARK, bevel=0.05).moved(1, 0, 0.82))
    ice = _icicles(1, 0.7, 7).warped(lambda point: (point.x * 1.7 + 1, point.y * 0.1, point.z))
    stakes = join(cross.moved(0.8 * index - 0.65) for index in range(5))
    drift = _drift(0.9, 0.4).scaled(2.1, 0.85, 1).moved(1)
    return Model(cull_hidden(stakes + beam + ice + drift), occlusion_distance=0.2)


def snowy_fir() -> Model:
    """Tiers of boughs, dark below and white above. They bulge underneath, or a flyer is caught."""
    rng = random.Random(3)
    tree = lathe([(0.3, 0), (0.17, 0.5), (0.13, 3.2)], 5, BARK, caps=False) + _drift(0.7, 0.3)
    for tier in range(5):
        z, reach = 3.05 + 1.05 * tier, 2.1 - 0.37 * tier
        fringe = [
            corner * (rng.uniform(0.9, 1.1) if index % 2 else 0.68)
            for index, corner in enumerate(circle(reach, 10))
        ]
        layers = (0.0, -0.3), (1.0, 0.0), (0.8, 0.42), (0.0, 1.7)
        rings = [[(c.x * share, c.y * share, z + up) for c in fringe] for share, up in layers]
        boughs = loft(rings, [NEEDLES, NEEDLES.shade(1.8), SNOW], caps=False)
        tree += boughs.rotated(z=47 * tier)
    return Model(tree.mottled(0.08), occlusion_distance=0.3)


MODELS = {
    "lightning_rod": lightning_rod,
    "storm_mast": storm_mast,
    "fire_basket": fire_basket,
    "shot_pile": shot_pile,
    "barricade": barricade,
    "snowy_fir": snowy_fir,
}
