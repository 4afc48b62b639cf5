"""What lies about in cellars: a crate, a heap of rubble and the wheel of a sluice."""

from modelling.parts.masonry import block, slab, stud, with_soot
from modelling.parts.temple_paints import BRONZE, GREY_MARBLE, MARBLE, OAK
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.geometry import join
from modelling.toolkit.palette import DARK_STONE, IRON, STONE
from modelling.toolkit.primitives import box, extrude, lathe, ring, rock, tube
from modelling.toolkit.rig import Model


def crate() -> Model:
    boards = join(
        box((1.3, 1.3, 0.24), OAK.shade(tone)).moved(z=0.12 + 0.24 * row)
        for row, tone in enumerate((0.55, 0.85, 0.62, 0.9))
    )
    boards += join(
        box((0.315, 1.26, 0.04), OAK.shade(tone)).moved(0.315 * (row - 1.5), 0, 0.975)
        for row, tone in enumerate((0.95, 0.8, 1.05, 0.85))
    )
    batten = OAK.shade(1.3)
    side = join(box((1.12, 0.1, 0.13), batten).moved(0, 0.64, z) for z in (0.065, 0.935))
    side += box((1.36, 0.06, 0.12), batten.shade(0.9)).rotated(y=34).moved(0, 0.65, 0.5)
    side += box((0.15, 0.15, 1), batten).moved(0.625, 0.625, 0.5)
    side += join(box((0.17, 0.17, 0.15), IRON).moved(0.625, 0.625, z) for z in (0.075, 0.93))
    return Model(cull_hidden(boards + side.radial_array(4)).mottled(0.06), occlusion_distance=0.15)


def rubble_heap() -> Model:
    heap = lathe([(0.95, 0), (0.6, 0.2), (0, 0.3)], 7, GREY_MARBLE.shade(0.7), caps=False)
    heap += block((1.05, 0.75, 0.36), MARBLE, seed=3).rotated(y=5, z=18).moved(-0.2, 0.28, 0.12)
    heap += block((0.6, 0.5, 0.4), GREY_MARBLE, seed=5).rotated(x=14, z=-30).moved(0.55, 0.48, 0.04)
    drum = lathe([(0.25, -0.45), (0.25, 0.3), (0.12, 0.45)], 9, MARBLE.shade(0.9))
    heap += drum.rotated(y=88, z=-22).moved(0.3, -0.48, 0.26)
    heap += block((0.5, 0.45, 0.36), STONE, seed=8).rotated(y=-16, z=40).moved(-0.55, -0.48, 0.03)
    chips = (
        (-0.74, 0.72),
        (0.78, -0.02),
        (-0.1, -0.78),
        (-0.78, -0.02),
        (0.1, 0.78),
        (0.74, -0.76),
    )
    for seed, (x, y) in enumerate(chips):
        paint = MARBLE if seed % 2 else GREY_MARBLE
        heap += rock((0.16, 0.14, 0.12), paint, seed, corners=7).moved(x, y, 0.07)
    return Model(cull_hidden(with_soot(heap, height=0.5)).mottled(0.08), occlusion_distance=0.25)


def sluice_wheel() -> Model:
    outline = [(0, 0), (0, 0.2), (0.06, 0.26)]
    frame = slab(1.9, 1.2, outline, [DARK_STONE, STONE])
    trestle = extrude([(-0.5, 0.26), (0.5, 0.26), (0.15, 1.5), (-0.15, 1.5)], 0.2, OAK, bevel=0.02)
    frame += trestle.rotated(z=90).moved(y=-0.42) + trestle.rotated(z=90).moved(y=0.2)
    wheel = ring(0.7, 0.11, 0.1, 12, BRONZE)
    spoke = tube([(0, 0.1, 0), (0, 0.78, 0), (0, 0.93, 0)], [0.04, 0.03, 0.05], 4, OAK.shade(1.3))
    wheel += spoke.radial_array(6) + lathe([(0.17, -0.08), (0.17, 0.06), (0.08, 0.13)], 6, BRONZE)
    drum = lathe([(0.3, -0.75), (0.2, -0.7), (0.2, -0.42), (0.3, -0.37)], 8, [BRONZE, IRON, BRONZE])
    axle = (wheel + drum).rotated(z=12).rotated(x=-90).moved(0, 0.44, 1.3)
    links = join(
        box((0.11, 0.04, 0.17), IRON).rotated(z=90 * index).moved(0.22, -0.12, 0.33 + 0.14 * index)
        for index in range(7)
    )
    plate = stud(0.24, 0.24, 0.04, BRONZE).moved(0, 0.3, 0.45)
    shape = with_soot(frame, height=1) + axle + links + plate
    return Model(cull_hidden(shape).mottled(0.07), occlusion_distance=0.25)


MODELS = {"crate": crate, "rubble_heap": rubble_heap, "sluice_wheel": sluice_wheel}
