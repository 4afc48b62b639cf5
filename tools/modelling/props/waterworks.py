"""The aqueduct's fittings, and what the masons who were mending it left behind."""

import random

from modelling.parts.masonry import finial, slab
from modelling.parts.struts import HEMP, PINE, TARRED, brace, spokes, strut
from modelling.parts.temple_paints import WATER
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import BRASS, IRON, SOOT, WHITE_HOT, Paint
from modelling.toolkit.primitives import box, extrude, lathe, polygon, ring, tube
from modelling.toolkit.rig import Model

_BRICK = Paint((0.36, 0.11, 0.06))
_LIMESTONE = Paint((0.56, 0.48, 0.34))
_GLAZE = Paint((0.03, 0.1, 0.38))
_COPPER = Paint((0.1, 0.26, 0.2))
_CANVAS = Paint((0.62, 0.57, 0.46))


def water_tower() -> Model:
    """The landmark: a brick drum with a glazed dome, on two piers."""
    outline = [(0, 0), (0, 0.6), (0.12, 0.7), (0.12, 3.2), (0, 3.35), (0, 3.6)]
    half = slab(2, 2, outline, [_LIMESTONE, _LIMESTONE, _BRICK, _LIMESTONE, _LIMESTONE]).moved(4)
    haunch = [
        (3.1, 3.6),
        (4.9, 3.6),
        (4.9, 7),
        (0, 7),
        (0, 6.3),
        (1.2, 6.1),
        (2.2, 5.5),
        (2.9, 4.6),
    ]
    vault = extrude(haunch, 1.76, _BRICK).rotated(z=-90)
    half += vault.warped(lambda p: (p.x, p.y * (1 + 0.8 * (p.z - 3.6)), p.z)).triangulated()
    drum = [(1, 6.4), (4.3, 7.6), (4.6, 7.7), (4.6, 8.1), (4.2, 8.1), (4.2, 11), (4.2, 11.6)]
    drum += [(4.7, 11.9), (4.7, 12.2), (4.1, 12.2)]
    paints = [_BRICK, *[_LIMESTONE] * 3, _BRICK, _GLAZE, *[_LIMESTONE] * 3]
    dome = [(4.1, 12.2), (3.9, 13.5), (3.1, 14.9), (1.9, 15.8), (0.7, 16.2), (0.7, 17.3), (0, 18)]
    roof = lathe(dome, 12, [*[_GLAZE] * 4, WHITE_HOT, _COPPER], caps=False).mottled(0.25)
    pane = [(0.4, 8.7), (-0.4, 8.7), (-0.4, 10.1), (0, 10.5), (0.4, 10.1)]
    windows = polygon([(x, 4.08, z) for x, z in pane], WHITE_HOT).radial_array(12)
    walls = (half.with_mirror() + lathe(drum, 12, paints, caps=False)).mottled(0.08)
    return Model(walls + roof + windows + finial(0.2, 1.2, BRASS).moved(z=17.8))


def treadwheel() -> Model:
    """A masons' crane, with a block still on its rope."""
    rims = join(
        (ring(1.7, 0.16, 0.12, 12, PINE) + spokes(1.7, 6, 0.08, PINE.shade(0.7))).moved(z=z)
        for z in (0.45, -0.45)
    )
    treads = polygon(
        [(0.2, 1.66, 0.45), (-0.2, 1.66, 0.45), (-0.2, 1.66, -0.45), (0.2, 1.66, -0.45)], PINE
    )
    wheel = rims + treads.two_sided().radial_array(12)
    wheel += lathe([(0.2, -0.8), (0.2, 0.8)], 6, HEMP)
    tip = (0, 4.4, 8.0)
    half = strut((2, 0, 0.1), (1.9, 0, 2), 0.34, PINE) + brace((1.9, 0, 1.9), tip, 0.3, PINE)
    half += box((1.6, 1.8, 0.3), TARRED).moved(2, 0, 0.15)
    half += join(brace((2.2, y, 0.2), (0, y, 2), 0.2, TARRED) for y in (0.7, -0.7))
    load = brace(tip, (0, 4.4, 4.4), 0.06, HEMP) + brace(tip, (0, 0, 2), 0.06, HEMP)
    load += box((1.2, 0.8, 0.7), _LIMESTONE, bevel=0.06).rotated(z=20).moved(0, 4.4, 4.1)
    shape = wheel.rotated(x=90).moved(z=1.95) + half.with_mirror() + load
    return Model(shape.mottled(0.1), occlusion_distance=0.3)


def brick_stack() -> Model:
    rng, shape = random.Random(5), box((1.6, 1.3, 0.12), TARRED).moved(z=0.06)
    for course in range(4):
        for index in range(4 if course < 3 else 3):
            brick = box((0.34, 1.2, 0.21), _BRICK.shade(rng.uniform(0.7, 1.4)))
            brick = brick.rotated(z=rng.uniform(-3, 3)).moved(0.37 * (index - 1.5))
            laid = brick.rotated(z=90).scaled(1.22, 0.84, 1) if course % 2 else brick
            shape += laid.moved(z=0.23 + 0.22 * course)
    return Model(cull_hidden(shape), occlusion_distance=0.2)


def wall_spout() -> Model:
    """A glazed niche, whose copper spout still runs into a trough."""
    niche = [(-0.9, 0), (0.9, 0), (0.9, 2.2), (0.64, 2.8), (0, 3.1), (-0.64, 2.8), (-0.9, 2.2)]
    back = extrude(niche, 0.3, _LIMESTONE).rotated(z=90).moved(y=-0.8)
    back += extrude(niche, 0.1, _GLAZE).rotated(z=90).scaled(0.76, 1, 0.92).moved(y=-0.66)
    outline = [(0.1, 0), (0.1, 0.55), (0, 0.6), (0, 0.75), (0.16, 0.75), (0.18, 0.62)]
    trough = slab(1.8, 1.3, outline, [_BRICK, *[_LIMESTONE] * 4])
    trough = trough.painted(WATER, lambda face: face.normal.z > 0.99 and face.centre.z < 0.7)
    boss = lathe([(0.34, 0), (0.26, 0.12), (0.1, 0.18), (0.12, 0.5)], 8, _COPPER)
    fall = [(0, -0.15, 1.9), (0, 0.1, 1.6), (0, 0.2, 0.6)]
    stream = tube(fall, [0.07, 0.06, 0.04], 4, Paint((0.4, 0.6, 0.75)))
    shape = back + trough + boss.rotated(x=-90).moved(0, -0.62, 1.9) + stream
    return Model(shape.mottled(0.06), occlusion_distance=0.25)


def standpipe() -> Model:
    """A bend of copper main, with a valve on top."""
    bend = [
        (-0.55, 0, 0),
        (-0.55, 0, 1.1),
        (-0.25, 0, 1.5),
        (0.25, 0, 1.5),
        (0.55, 0, 1.1),
        (0.55, 0, 0),
    ]
    flange = lathe([(0.34, 0), (0.34, 0.14)], 7, BRASS.shade(0.6))
    flanges = join(flange.moved(x, 0, z) for x in (0.55, -0.55) for z in (0, 0.8))
    handle = ring(0.34, 0.07, 0.07, 8, _GLAZE) + spokes(0.34, 4, 0.04, IRON)
    valve = lathe([(0.16, 1.6), (0.06, 2.05)], 5, SOOT) + handle.moved(z=2.05)
    shape = tube(bend, [0.25] * len(bend), 7, _COPPER) + flanges + valve
    return Model(shape.mottled(0.12), occlusion_distance=0.25)


def pennant() -> Model:
    """A mast with a long blue and white streamer, which the hot wind holds out."""
    mast = lathe([(0.3, 0), (0.24, 0.5), (0.08, 0.6), (0.05, 6)], 6, [_LIMESTONE, _LIMESTONE, PINE])
    cloth, lengths = Shape(), 6
    for index in range(lengths):
        ends = []
        for step in (index, index + 1):
            x, y, half = 0.6 * step, 0.16 * (-1) ** step * (step > 0), 0.5 * (1 - step / lengths)
            ends.append([(x, y, 5.3 - 0.06 * step + side * half) for side in (-1, 1)])
        piece = polygon([*ends[0], *ends[1][::-1]], _CANVAS if index % 2 else _GLAZE)
        cloth += piece.two_sided()
    return Model(mast + cloth + finial(0.12, 0.4, BRASS).moved(z=6), occlusion_distance=0.1)


MODELS = {
    "water_tower": water_tower,
    "treadwheel": treadwheel,
    "brick_stack": brick_stack,
    "wall_spout": wall_spout,
    "standpipe": standpipe,
    "pennant": pennant,
}
