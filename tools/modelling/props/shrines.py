"""The temple's sacred furniture: a sarcophagus, an altar, a candelabra and a keeper in a niche."""

from modelling.parts.cloth import TEAL
from modelling.parts.masonry import inlay, moulding, slab, strip, stud, sun_emblem, with_soot
from modelling.parts.temple_paints import (
    BRONZE,
    CANDLE_FLAME,
    GREY_MARBLE,
    MARBLE,
    SERPENTINE,
    WAX,
)
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import BRASS, SOOT, TURQUOISE, Paint
from modelling.toolkit.primitives import box, extrude, lathe, polygon, symmetric_hull, tube
from modelling.toolkit.rig import Model

DIM_TURQUOISE = TURQUOISE.shade(0.35)


def _candle(height: float) -> Shape:
    stick = lathe([(0.04, 0), (0.035, height), (0, height)], 4, WAX, caps=False)
    flame = lathe([(0, 0), (0.03, 0.04), (0, 0.15)], 3, CANDLE_FLAME, caps=False)
    return stick + flame.moved(z=height + 0.005)


def _keeper(paint: Paint) -> Shape:
    """A hooded figure in relief, 2 m tall, who faces +Y and holds a light to their breast."""
    robe = [(0.4, 0, 0), (0.27, 0.2, 0), (0.27, 0, 1.1), (0.17, 0.19, 1.15), (0, 0.26, 0)]
    cape = [(0.43, 0, 1.02), (0.35, 0.16, 1.02), (0, 0.27, 1.2), (0.37, 0, 1.48), (0.14, 0.2, 1.56)]
    hood = [(0.15, 0, 1.5), (0.23, 0, 1.74), (0, 0, 2), (0.16, 0.25, 1.74), (0, 0.25, 1.93)]
    figure = symmetric_hull(robe, paint.shade(0.85)) + symmetric_hull(cape, paint)
    figure += symmetric_hull([*hood, (0.09, 0.25, 1.55)], paint)
    face = [(-0.06, 1.6), (0.06, 1.6), (0.11, 1.73), (0, 1.87), (-0.11, 1.73)]
    sleeve = tube([(0.34, 0.13, 1.06), (0.07, 0.29, 1.1)], [0.1, 0.06], 4, paint)
    fold = tube([(0.1, 0.18, 1), (0.16, 0.23, 0.02)], [0, 0.05], 3, paint)
    light = stud(0.17, 0.28, 0.08, DIM_TURQUOISE).moved(0, 0.3, 1.24)
    return figure + inlay(face, SOOT.shade(3), 0.256) + (sleeve + fold).with_mirror() + light


def sarcophagus() -> Model:
    outline = [(0, 0), (0, 0.14), (0.1, 0.22), (0.1, 0.72), (0, 0.8), (0, 0.9), (0.08, 0.97)]
    paints = [GREY_MARBLE, GREY_MARBLE, MARBLE, GREY_MARBLE, MARBLE, MARBLE]
    chest = slab(3.9, 1.6, outline, paints)
    side = join(
        strip(0.94, 0.3, 0.65, SERPENTINE, 0.704).moved(x)
        + sun_emblem(0.16, BRASS, BRASS).moved(x, 0.71, 0.475)
        for x in (-1.18, 0, 1.18)
    )
    side += join(
        box((0.12, 0.1, 0.52), MARBLE).moved(x, 0.71, 0.47) for x in (-1.8, -0.59, 0.59, 1.8)
    )
    end = strip(1, 0.3, 0.65, SERPENTINE, 1.854) + stud(0.4, 0.22, 0.04, BRASS).moved(
        0, 1.854, 0.475
    )
    chest += side.radial_array(2) + end.rotated(z=90).radial_array(2)
    effigy = _keeper(MARBLE).scaled(1.3, 0.5, 1.45).moved(z=-1.45).rotated(x=90, z=90)
    shape = with_soot(chest, height=1) + effigy.moved(z=0.97)
    return Model(cull_hidden(shape.moved(1)).mottled(0.04), occlusion_distance=0.25)


def altar() -> Model:
    outline = [(0, 0), (0, 0.12), (0.16, 0.12), (0.22, 0.24), (0.22, 0.76), (0, 0.88), (0, 1)]
    paints = [GREY_MARBLE, GREY_MARBLE, MARBLE, SERPENTINE, MARBLE, MARBLE]
    table = slab(1.9, 1.3, outline, paints)
    leg = lathe([(0.12, 0.12), (0.085, 0.24), (0.075, 0.74), (0.12, 0.86)], 6, MARBLE, caps=False)
    table += leg.moved(0.76, 0.47).with_mirror().radial_array(2)
    hanging = [(-0.36, 1.005), (-0.36, 0.42), (0, 0.27), (0.36, 0.42), (0.36, 1.005)]
    cloth = inlay(hanging, TEAL.shade(0.7), 0.656)
    runner = [(-0.36, 0), (0.36, 0), (0.36, 0.656), (-0.36, 0.656)]
    cloth += polygon([(x, y, 1.005) for x, y in runner], TEAL.shade(0.7))
    cloth += sun_emblem(0.24, BRASS, DIM_TURQUOISE).moved(0, 0.662, 0.68)
    holder = lathe([(0.1, 0), (0.03, 0.05), (0.07, 0.14), (0, 0.14)], 5, BRASS, caps=False)
    candles = (holder + _candle(0.26).moved(z=0.14)).moved(0.76, -0.46, 1)
    candles += _candle(0.16).moved(0.58, -0.52, 1)
    shape = table + cloth.radial_array(2) + candles.with_mirror()
    return Model(cull_hidden(shape).mottled(0.04), occlusion_distance=0.25)


def candelabra() -> Model:
    stem = [(0.03, 0.3), (0.09, 0.4), (0.035, 0.5), (0.03, 1.05), (0.075, 1.12), (0.03, 1.2)]
    stand = lathe([*stem, (0.025, 1.85)], 5, BRONZE, caps=False)
    foot = tube([(0, 0.03, 0.42), (0, 0.2, 0.28), (0, 0.27, 0)], [0.03, 0.035, 0.05], 4, BRONZE)
    cup = lathe([(0.02, -0.05), (0.085, 0), (0, 0)], 5, BRASS, caps=False)
    arm = tube([(0, 0, 1.3), (0, 0.24, 1.33), (0, 0.36, 1.58)], [0.022] * 3, 3, BRONZE)
    arms = join(
        (arm + (cup + _candle(height)).moved(0, 0.36, 1.6)).rotated(z=72 * index)
        for index, height in enumerate((0.24, 0.17, 0.27, 0.14, 0.21))
    )
    crown = (cup + _candle(0.28)).moved(z=1.86)
    return Model(stand + foot.radial_array(3) + arms + crown, occlusion_distance=0.12)


def keeper_relief() -> Model:
    """Its back is at the edge of its cell, so that it touches a wall behind it."""
    steps = [(0, 0), (0, 0.16), (0.06, 0.2), (0.06, 0.44), (0, 0.5), (0, 0.56)]
    shrine = slab(1.9, 1.5, steps, [GREY_MARBLE] * 3 + [MARBLE] * 2).moved(y=-0.25)
    shrine += box((1.7, 0.6, 2.2), GREY_MARBLE).moved(0, -0.7, 1.66)
    niche = [(-0.56, 0.56), (0.56, 0.56), (0.56, 2.3), (0.36, 2.6), (-0.36, 2.6), (-0.56, 2.3)]
    shrine += inlay(niche, SERPENTINE, -0.395)
    shaft = [(0.16, 0.56), (0.16, 0.64), (0.11, 0.7), (0.095, 2.45), (0.13, 2.5)]
    column = lathe(shaft, 8, MARBLE, caps=False) + moulding([(0.12, 2.5), (0.17, 2.64)], MARBLE)
    shrine += column.moved(0.74, 0.02).with_mirror()
    lintel = [(0.04, 2.64), (0.04, 2.8), (0, 2.84), (0, 2.88)]
    shrine += slab(1.94, 1.26, lintel, MARBLE).moved(y=-0.37)
    gable = extrude([(-0.97, 2.88), (0.97, 2.88), (0, 3.38)], 1.24, MARBLE).rotated(z=90)
    shrine += gable.moved(y=-0.38)
    shrine += inlay([(-0.7, 2.93), (0.7, 2.93), (0, 3.29)], SERPENTINE, 0.245)
    shrine += sun_emblem(0.14, BRASS, BRASS).moved(0, 0.25, 3.08)
    halo = sun_emblem(0.46, BRASS, BRASS).scaled(1, 0.1, 1).moved(0, -0.385, 2.12)
    figure = _keeper(MARBLE).scaled(0.95, 1.2, 0.9).moved(0, -0.39, 0.56)
    offerings = _candle(0.2).moved(0.36, 0.28, 0.56) + _candle(0.12).moved(0.22, 0.36, 0.56)
    offerings += _candle(0.15).moved(-0.4, 0.32, 0.56)
    shape = with_soot(shrine, height=1.2) + halo + figure + offerings
    return Model(cull_hidden(shape).mottled(0.04), occlusion_distance=0.3)


MODELS = {
    "sarcophagus": sarcophagus,
    "altar": altar,
    "candelabra": candelabra,
    "keeper_relief": keeper_relief,
}
