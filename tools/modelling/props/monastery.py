"""What stands in the monastery: a bell, prayer wheels, a stupa, a lantern, a pine and a nest."""

import random

from modelling.parts.masonry import finial, moulding, slab, stud
from modelling.parts.monastery_paints import BRONZE, FLAGS, JADE, LACQUER, LIMEWASH, SLATE
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.curves import sine
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import BARK, CINDER, EMBER, GOLD, SOOT, Paint
from modelling.toolkit.primitives import box, lathe, loft, rock, tube
from modelling.toolkit.rig import Bone, Model, Transform, looping_clip

NEEDLES = Paint((0.03, 0.085, 0.045))
PAPER = Paint((0.9, 0.5, 0.16), "glow")
SHELL = Paint((0.3, 0.28, 0.27))


def _swept_roof(length: float, depth: float, rise: float, paint: Paint) -> Shape:
    """A hipped roof on the origin, with hollow slopes and corners that turn up."""
    rim = (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1)
    courses = (0.3, 0, 0), (0, 0.12, 0.3), (0.27, 0.42, 0.05), (0.47, 1, 0)  # inset, z, corner lift
    rings = [
        [
            (
                x * (length / 2 - inset * depth),
                y * depth * (0.5 - inset),
                rise * (z + lift * abs(x * y)),
            )
            for x, y in rim
        ]
        for inset, z, lift in courses
    ]
    return loft(rings, [LACQUER, paint, paint.shade(1.3)])


def great_bell() -> Model:
    post = lathe(
        [(0.5, 0), (0.42, 0.45), (0.24, 0.5), (0.22, 5)], 6, [SLATE, SLATE, LACQUER], False
    )
    frame = post.moved(2).with_mirror() + box((5.2, 0.4, 0.4), LACQUER).moved(z=4.9)
    frame += _swept_roof(6.2, 2.8, 1.3, JADE).moved(z=5.1) + finial(0.2, 0.7, GOLD).moved(z=6.35)
    outline = [(0, -1.2), (0.95, -2.3), (0.98, -2.1), (0.8, -1.85), (0.76, -1.1), (0.74, -0.9)]
    outline += [(0.6, -0.45), (0.14, -0.25), (0.1, 0)]
    paints = [SOOT, GOLD, BRONZE, BRONZE, GOLD, BRONZE, BRONZE, SOOT]
    bell = lathe(outline, 10, paints, caps=False)
    bell += stud(0.3, 0.4, 0.08, GOLD).moved(0, 0.73, -1.48).radial_array(5)
    swing = looping_clip(90, lambda phase: {"bell": Transform((6 * sine(phase), 0, 0))})
    return Model(
        bones=[Bone("frame", shape=frame), Bone("bell", (0, 0, 4.7), bell.moved(z=4.7), "frame")],
        clips={"idle": swing},
        occlusion_distance=0.3,
    )


def prayer_wheels() -> Model:
    """Three drums that turn in a roofed rack."""
    frame = slab(1.9, 0.8, [(0, 0), (0, 0.7), (0.06, 0.8)], [LIMEWASH, LACQUER])
    frame += box((0.1, 0.3, 1.2), LACQUER).moved(0.88, 0, 1.4).with_mirror()
    frame += _swept_roof(1.96, 0.9, 0.45, JADE).moved(z=1.95)
    outline = [(0.03, 0.8), (0.03, 0.98), (0.25, 1.02), (0.25, 1.2), (0.25, 1.6), (0.25, 1.78)]
    drum = lathe([*outline, (0, 1.96)], 6, [SOOT, SOOT, BRONZE, LACQUER, BRONZE, SOOT], caps=False)
    drum += stud(0.16, 0.3, 0.02, BRONZE).moved(0, 0.217, 1.4).radial_array(3)
    drums = [
        Bone(f"drum_{index}", (x, 0, 1), drum.rotated(z=40 * index).moved(x), "frame")
        for index, x in enumerate((-0.55, 0, 0.55))
    ]
    spin = looping_clip(
        60, lambda phase: {bone.name: Transform((0, 0, 360 * phase)) for bone in drums}
    )
    return Model(
        bones=[Bone("frame", shape=frame), *drums], clips={"idle": spin}, occlusion_distance=0.2
    )


def stupa() -> Model:
    steps = [(0.98, 0), (0.98, 0.3), (0.86, 0.34), (0.86, 1.1), (0.98, 1.18), (0.98, 1.36)]
    steps += [(0.8, 1.36), (0.8, 1.6), (0.66, 1.6), (0.66, 1.84)]
    shape = moulding(steps, [SLATE, SLATE, LIMEWASH, LACQUER, LACQUER, *[LIMEWASH] * 4])
    shape += stud(0.7, 0.55, 0.08, GOLD).moved(0, 0.86, 0.72).radial_array(4)
    dome = [(0.6, 1.84), (0.66, 2), (0.9, 2.75), (0.76, 3.1), (0.3, 3.3)]
    shape += lathe(dome, 10, [GOLD, *[LIMEWASH.shade(1.2)] * 3], caps=False)
    shape += stud(0.4, 0.6, 0.14, FLAGS[0]).rotated(x=-16).moved(0, 0.74, 2.42).radial_array(2)
    shape += moulding([(0.3, 3.25), (0.36, 3.62)], LACQUER)
    spire = [
        (0.3 - 0.04 * ring - 0.07 * half, 3.62 + 0.3 * ring + 0.29 * half)
        for ring in range(4)
        for half in (0, 1)
    ]
    spire += [(0.42, 4.85), (0.08, 5.05), (0.16, 5.3), (0, 5.8)]
    return Model(cull_hidden(shape + lathe(spire, 6, GOLD, False)), occlusion_distance=0.3)


def stone_lantern() -> Model:
    stem = [(0.42, 0), (0.38, 0.2), (0.17, 0.32), (0.15, 1.1), (0.38, 1.3), (0.38, 1.4)]
    shape = moulding(stem, SLATE.shade(1.6)) + box((0.46, 0.46, 0.5), PAPER).moved(z=1.65)
    shape += box((0.09, 0.09, 0.5), LACQUER).moved(0.24, 0.24, 1.65).radial_array(4)
    shape += _swept_roof(1, 1, 0.5, JADE).moved(z=1.9) + finial(0.1, 0.3, GOLD).moved(z=2.36)
    return Model(cull_hidden(shape), occlusion_distance=0.2)


def wind_pine() -> Model:
    """It leans with the wind, and carries its needles in flat pads above head height."""
    path = [(0, 0, 0), (-0.15, 0, 1.2), (0.2, 0.1, 2.6), (1, 0, 3.7), (0.8, 0, 4.8), (1.5, 0, 5.8)]
    shape = tube(path, [0.42, 0.27, 0.25, 0.2, 0.14, 0.06], 5, BARK.shade(1.4))
    pads = (2, (-1.4, 0.4, 3.7), 1.1), (3, (2.7, -0.5, 4), 1.4), (3, (1.1, 1.5, 4.6), 1.1)
    pads += (4, (-0.3, -0.9, 5.1), 1.1), (4, (1.7, 0, 6), 1.4)
    for seed, (fork, centre, radius) in enumerate(pads):
        shape += tube([path[fork], centre], [0.12, 0.05], 3, BARK.shade(1.4))
        pad = rock((radius, radius * 0.8, 0.36), NEEDLES, seed, corners=16)
        pad = pad.painted(NEEDLES.shade(1.9), lambda face: face.normal.z > 0.5)
        shape += pad.mottled(0.25, seed).moved(*centre)
    return Model(shape, occlusion_distance=0.4)


def roc_nest() -> Model:
    rng = random.Random(3)
    shape = lathe([(0.7, 0), (0.9, 0.5), (0.6, 0.55), (0, 0.3)], 8, CINDER, caps=False)
    for index in range(22):
        stick = tube([(-0.55, 0, 0), (0.55, 0, 0)], [0.06, 0], 3, BARK.shade(rng.uniform(1, 2.6)))
        stick = stick.rotated(y=rng.uniform(-25, 25)).moved(0, 0.78, rng.uniform(0.2, 0.65))
        shape += stick.rotated(z=137.5 * index)
    outline = [(0.15, 0), (0.33, 0.3), (0.31, 0.5), (0.3, 0.54), (0.2, 0.8), (0, 0.92)]
    egg = lathe(outline, 6, [SHELL, SHELL, EMBER.shade(2), SHELL, SHELL], caps=False).mottled(0.2)
    eggs = join(egg.rotated(x=-14).moved(0, 0.3, 0.3).rotated(z=turn) for turn in (0, 125, 235))
    return Model(shape + eggs, occlusion_distance=0.25)


MODELS = {
    "great_bell": great_bell,
    "prayer_wheels": prayer_wheels,
    "stupa": stupa,
    "stone_lantern": stone_lantern,
    "wind_pine": wind_pine,
    "roc_nest": roc_nest,
}
