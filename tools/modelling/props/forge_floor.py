"""What stands on the forge's floor: an anvil, a crucible, a boiler and a stack of ingots."""

from modelling.parts.forge_paints import CAST_BRASS, CAST_IRON, COPPER, VERDIGRIS, WORN_STEEL
from modelling.parts.masonry import slab
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.geometry import join
from modelling.toolkit.palette import EMBER, MOLTEN, WHITE_HOT, WOOD, Paint
from modelling.toolkit.primitives import box, extrude, lathe, tube
from modelling.toolkit.rig import Model

DIAL = Paint((0.7, 0.66, 0.52))


def anvil() -> Model:
    base = slab(1.5, 1.1, [(0, 0), (0, 0.22), (0.1, 0.32)], [CAST_BRASS.shade(0.7), CAST_BRASS])
    outline = [(-0.55, 0.32), (0.55, 0.32), (0.24, 0.58), (0.24, 0.8), (0.45, 0.95), (0.45, 1.3)]
    outline += [(-0.92, 1.3), (-0.92, 1.15), (-0.3, 0.85), (-0.26, 0.58)]
    body = extrude(outline, 0.56, CAST_IRON.shade(1.8), bevel=0.03).rotated(z=-90)
    horn = tube([(0.4, 0, 1.08), (0.7, 0, 1.14), (0.95, 0, 1.26)], [0.22, 0.15, 0], 6, WORN_STEEL)
    body = body.painted(WORN_STEEL, lambda face: face.centre.z > 1.27)
    work = box((0.5, 0.12, 0.05), MOLTEN).rotated(z=20).moved(-0.2, 0, 1.325)
    sledge = tube([(0, 0, 0.1), (0.15, -0.17, 1.1)], [0.03, 0.03], 4, WOOD)
    sledge += box((0.36, 0.16, 0.16), WORN_STEEL).moved(z=0.08)
    return Model(cull_hidden(base + body + horn + work + sledge.moved(-0.3, 0.45, 0.3)))


def crucible() -> Model:
    """A ladle on trunnions, tipped so that it pours into a mould."""
    outline = [(0, -0.9), (0.5, -0.8), (0.72, -0.2), (0.76, -0.2), (0.78, 0.1), (0.74, 0.1)]
    outline += [(0.74, 0.6), (0.82, 0.75), (0.64, 0.75), (0.62, 0.62), (0, 0.62)]
    paints = [EMBER, CAST_IRON, *[CAST_BRASS] * 3, CAST_IRON, CAST_BRASS, CAST_IRON, MOLTEN]
    pot = lathe(outline, 10, [*paints, WHITE_HOT], caps=False).rotated(x=-24).moved(0, -0.25, 2.2)
    stand = extrude([(-0.9, 0), (0.4, 0), (-0.08, 2.45), (-0.42, 2.45)], 0.16, VERDIGRIS)
    pin = lathe([(0.26, 0), (0.26, 0.26)], 6, CAST_BRASS).rotated(y=90).moved(-0.16, -0.25, 2.2)
    path = [(0, 0.55, 2.58), (0, 0.78, 2.5), (0, 0.8, 1.6), (0, 0.72, 0.35)]
    stream = tube(path, [0.15, 0.11, 0.06, 0.07], 4, WHITE_HOT)
    mould = slab(
        1.3, 0.6, [(0.05, 0), (0, 0.4), (0.1, 0.4), (0.3, 0.38)], [*[CAST_IRON] * 2, MOLTEN]
    )
    shape = pot + (stand + pin).moved(0.88).with_mirror() + stream + mould.moved(y=0.68)
    return Model(cull_hidden(shape).mottled(0.08), occlusion_distance=0.25)


def boiler() -> Model:
    outline = [(0.9, 0), (0.85, 1.1), (0.92, 1.1), (0.92, 1.3), (0.82, 1.3), (0.82, 2.7)]
    outline += [(0.9, 2.7), (0.9, 2.9), (0.55, 3.5), (0.24, 3.7), (0.24, 4.6), (0.38, 4.9)]
    paints = [CAST_IRON, *[CAST_BRASS] * 3, COPPER, *[CAST_BRASS] * 2, *[COPPER] * 2, VERDIGRIS]
    drum = lathe(outline, 8, [*paints, CAST_BRASS])
    grate = join(box((0.09, 0.06, 0.5), MOLTEN).moved(x, 0.81, 0.55) for x in (-0.18, 0, 0.18))
    gauge = lathe([(0.28, 0), (0.28, 0.14), (0.21, 0.14), (0, 0.13)], 8, [*[CAST_BRASS] * 2, DIAL])
    gauge += box((0.03, 0.2, 0.02), CAST_IRON).moved(0, 0.07, 0.15).rotated(z=140)
    path = [(0.5, 0.5, 2.3), (0.78, 0.78, 2.2), (0.8, 0.8, 0)]
    pipes = tube(path, [0.1] * 3, 5, VERDIGRIS).with_mirror()
    shape = drum + grate + gauge.rotated(x=-90).moved(0, 0.75, 2) + pipes
    return Model(cull_hidden(shape).mottled(0.08), occlusion_distance=0.25)


def ingots() -> Model:
    ingot = slab(1.5, 0.46, [(0, 0), (0.07, 0.25)], COPPER)
    layers = (
        join(
            ingot.painted(COPPER.shade(0.8 + 0.25 * ((row + layer) % 3))).moved(y=0.5 * (row - 1))
            for row in range(3)
        )
        .rotated(z=90 * layer + 3 * (layer % 3))
        .moved(z=0.25 * layer)
        for layer in range(4)
    )
    return Model(cull_hidden(join(layers)).mottled(0.1), occlusion_distance=0.2)


MODELS = {"anvil": anvil, "crucible": crucible, "boiler": boiler, "ingots": ingots}
