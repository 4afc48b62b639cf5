"""The bell tower: a belfry on a pointed gateway."""

from modelling.parts.masonry import (
    block,
    finial,
    inlay,
    moulding,
    stud,
    sun_emblem,
    with_moss,
    with_soot,
)
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import BRASS, DARK_STONE, PALE_STONE, SOOT, STONE, WOOD, Paint
from modelling.toolkit.primitives import box, extrude, hull, lathe
from modelling.toolkit.rig import Model

VERDIGRIS = Paint((0.045, 0.16, 0.145))


def _pier(seed: int) -> Shape:
    pier = moulding([(0.8, 0), (0.8, 0.5), (0.7, 0.66)], [DARK_STONE, STONE])
    for row in range(3):
        width = 1.4 if row % 2 else 1.48
        pier += block((width, width, 0.76), STONE, seed + row, chips=1).moved(z=0.6 + 0.76 * row)
    return pier + moulding([(0.68, 2.86), (0.8, 3.05), (0.8, 3.25)], [STONE, PALE_STONE])


def _gateway() -> Shape:
    inner = [(1.3, 3.25), (1.17, 3.95), (0.75, 4.6), (0, 5.1)]
    outer = [(1.8, 3.25), (1.65, 4.15), (1.1, 5), (0, 5.65)]
    half = join(
        hull(
            [(x, y, z) for x, z in inner[i : i + 2] + outer[i : i + 2] for y in (-0.8, 0.8)],
            PALE_STONE.shade(0.85 if i % 2 else 1.05),
        )
        for i in range(3)
    )
    haunch = [*outer, (0, 6.2), (1.55, 6.2), (1.85, 5.2), (2.68, 4.4), (2.68, 3.25)]
    half += extrude(haunch, 1.4, STONE).rotated(z=-90)
    pinnacle = lathe([(0.42, 4.2), (0.42, 5.3), (0.54, 5.36), (0, 6.3)], 4, PALE_STONE, caps=False)
    return (half + pinnacle.moved(2.42)).with_mirror() + _pier(3).moved(2) + _pier(8).moved(-2)


def _belfry() -> Shape:
    outline = [(0.66, 5.5), (1.3, 6.1), (1.25, 7.3), (1.5, 7.5), (1.5, 7.7)]
    storey = moulding(outline, [DARK_STONE, STONE, DARK_STONE, PALE_STONE])
    boss = inlay([(0, -0.56), (0.62, 0), (0, 0.56), (-0.62, 0)], DARK_STONE.shade(0.5))
    storey += (boss + sun_emblem(0.48, BRASS).moved(y=0.012)).moved(0, 1.305, 6.7).radial_array(2)
    storey += stud(0.4, 0.7, 0.12, BRASS).moved(0, 1.26, 6.7).radial_array(2).rotated(z=90)
    post = moulding([(0.22, 7.7), (0.18, 9.2), (0.4, 9.85)], PALE_STONE).moved(1.02, 1.02)
    eaves = [(1.4, 9.85), (1.78, 10.02), (1.74, 10.12), (0.85, 10.65), (0.1, 11.6)]
    roof = moulding(eaves, [DARK_STONE, BRASS, VERDIGRIS, VERDIGRIS.shade(1.2)])
    return storey + post.radial_array(4) + roof + finial(0.2, 0.6, BRASS).moved(z=11.5)


def _bell() -> Shape:
    outline = [(0, -0.7), (0.76, -1.3), (0.56, -1), (0.44, -0.3), (0.28, -0.08), (0, 0)]
    bell = lathe(outline, 8, [SOOT, BRASS, BRASS, BRASS, BRASS], caps=False)
    clapper = finial(0.14, 0.7, BRASS.shade(0.5)).rotated(x=180).moved(z=-1.05)
    return (bell + clapper).rotated(y=7) + box((2.1, 0.26, 0.4), WOOD).moved(z=0.15)


def bell_tower() -> Model:
    stone = with_soot(with_moss(_gateway(), seed=2, fraction=0.3) + _belfry(), height=6).mottled(
        0.06
    )
    return Model(cull_hidden(stone + _bell().moved(z=9.5)), occlusion_distance=0.6)


MODELS = {"bell_tower": bell_tower}
