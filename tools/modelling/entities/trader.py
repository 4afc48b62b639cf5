"""The trader: a hooded pedlar behind a stall with a striped awning, wares and a lantern."""

import itertools

from mathutils import Vector

from modelling.parts.masonry import crystal, stud
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.curves import pulse, sine
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import BRASS, GOLD, IRON, LEATHER, RUBY, SOOT, TURQUOISE, WOOD, Paint
from modelling.toolkit.primitives import box, circle, lathe, loft, polygon, prism, rock, tube
from modelling.toolkit.rig import Bone, Model, Pose, Transform, looping_clip

HALF_WIDTH = 0.9  # of the square of ground that the stall blocks
DECK, COUNTER = 0.12, 0.98  # heights
TIMBER = Paint((0.13, 0.07, 0.035))
CANVAS = Paint((0.4, 0.33, 0.22))
TEAL = Paint((0.02, 0.14, 0.14))
ROBE = Paint((0.13, 0.03, 0.035))
MANTLE = Paint((0.24, 0.14, 0.055))
SACKING = Paint((0.22, 0.17, 0.1))


def _stall() -> Shape:
    shape = box((2 * HALF_WIDTH, 2 * HALF_WIDTH, DECK), TIMBER.shade(0.6), bevel=0.02).moved(
        z=DECK / 2
    )
    planks = join(
        box((0.255, 0.5, 0.8), TIMBER).moved(0.265 * i, 0.59, 0.52) for i in (0.5, 1.5, 2.5)
    )
    wall = join(box((0.05, 1.6, 0.2), TIMBER).moved(0.82, 0, z) for z in (0.26, 0.5, 0.74))
    back = join(box((1.6, 0.05, 0.2), TIMBER).moved(0, -0.82, z) for z in (0.26, 0.5, 0.74))
    shape += ((planks + wall).with_mirror() + back).mottled(0.25, 2)
    shape += box((1.74, 0.62, 0.07), WOOD, bevel=0.015).moved(0, 0.58, COUNTER - 0.035)
    for y in (0.82, -0.82):
        post = box((0.09, 0.09, 2.32), WOOD.shade(0.7)).moved(0.82, y, 1.16)
        shape += (post + box((0.11, 0.11, 0.07), BRASS).moved(0.82, y, 1.06)).with_mirror()
    hem = [(0.3, 0.98), (0.3, 0.45), (0, 0.27), (-0.3, 0.45), (-0.3, 0.98)]
    runner = polygon([(x, 0.892, z) for x, z in hem], TEAL)
    runner += box((0.6, 0.6, 0.006), TEAL).moved(0, 0.592, COUNTER)
    coin = lathe([(0.15, 0), (0.14, 0.003)], 8, GOLD).rotated(x=-90).moved(0, 0.893, 0.66)
    return shape + runner + coin + stud(0.11, 0.19, 0.003, TURQUOISE).moved(0, 0.8965, 0.66)


def _awning() -> Shape:
    """A pitched roof of striped cloth, with a pointed fringe all round."""
    section = [(0.89, 2.32), (0.45, 2.48), (0, 2.74), (-0.45, 2.48), (-0.89, 2.32)]
    edges = [0.89 * (index / 3.5 - 1) for index in range(8)]
    cloth = Shape()
    for index, (left, right) in enumerate(itertools.pairwise(edges)):
        paint = CANVAS if index % 2 else TEAL
        rows = [[(left, y, z), (right, y, z)] for y, z in section]
        cloth += join(polygon([*near, *far[::-1]], paint) for near, far in itertools.pairwise(rows))
        flap = [(left, 2.32), (right, 2.32), (right, 2.2), ((left + right) / 2, 2.11), (left, 2.2)]
        cloth += polygon([(x, 0.89, z) for x, z in flap], paint).radial_array(4)
    cloth += polygon([(0.89, y, z) for y, z in section], TEAL).with_mirror()
    knob = lathe([(0.02, 0), (0.045, 0.05), (0, 0.09)], 4, BRASS, caps=False).moved(0.84, 0, 2.72)
    return cloth.two_sided() + box((1.78, 0.05, 0.05), WOOD).moved(z=2.73) + knob.with_mirror()


def _hood() -> Shape:
    """A deep hood with two glowing eyes, centred on the origin."""
    right = [(0.13, -0.13), (0.19, 0), (0.15, 0.16)]
    opening = [(0, -0.22), *right, (0, 0.28), *((-x, z) for x, z in reversed(right))][::-1]

    def ring(scale: float, y: float, peak: float = 0, rise: float = 0) -> list[Vector]:
        return [Vector((x * scale, y + peak * z, rise + z * scale)) for x, z in opening]

    rings = [
        ring(0, -0.34, rise=-0.12),
        ring(0.8, -0.18, rise=-0.02),
        ring(1.08, 0),
        ring(1, 0.19, 0.25),
    ]
    rings += [ring(0.82, 0.2, 0.25), ring(0.7, 0.07), ring(0, 0.07)]
    cowl = loft(rings, [ROBE, ROBE, ROBE, MANTLE, SOOT, SOOT], caps=False)
    return cowl + stud(0.075, 0.04, 0.015, TURQUOISE).moved(0.058, 0.13, 0.02).with_mirror()


def _pedlar() -> Shape:
    def pleated(width: float, depth: float, y: float, z: float, droop: float = 0) -> list[Vector]:
        return [
            corner * Vector((width, depth, 0)) * (1 - 0.1 * (index % 2))
            + Vector((0, y, z - droop * (1 - index % 2)))
            for index, corner in enumerate(circle(1, 12))
        ]

    robe = [(0.42, 0.34, -0.06, DECK), (0.33, 0.27, -0.04, 1), (0.33, 0.25, 0, 1.5)]
    cape = [(0.46, 0.33, 0, 1.36, 0.09), (0.39, 0.28, 0.01, 1.56), (0.14, 0.14, 0.04, 1.7)]
    shape = loft([pleated(*row) for row in robe], ROBE, caps=False)
    shape += loft([pleated(*row) for row in cape], MANTLE)
    shape += stud(0.11, 0.14, 0.04, GOLD).moved(0, 0.3, 1.47)
    resting = [(-0.32, 0, 1.45), (-0.42, 0.14, 1.15), (-0.28, 0.4, 1.07)]
    beckoning = [(0.32, 0, 1.45), (0.44, 0.14, 1.17), (0.46, 0.38, 1.27)]
    shape += join(tube(arm, [0.1, 0.1, 0.11], 6, ROBE) for arm in (resting, beckoning))
    shape += rock((0.08, 0.12, 0.06), LEATHER, seed=1).moved(-0.25, 0.45, 1.04)
    shape += rock((0.08, 0.13, 0.06), LEATHER, seed=2).moved(0.465, 0.43, 1.29)
    pack = box((0.56, 0.3, 0.7), LEATHER, bevel=0.06).moved(0, -0.42, 1.3)
    pack += prism(0.12, 0.76, 6, TEAL).rotated(y=90).moved(-0.38, -0.44, 1.75)
    return (shape.mottled(0.08) + pack).moved(y=-0.08)


def _lantern() -> Shape:
    """A lantern that hangs from the origin."""
    roof = lathe([(0.13, -0.3), (0.04, -0.21), (0.008, -0.19), (0.008, 0)], 6, BRASS)
    floor = lathe([(0, -0.6), (0.1, -0.54)], 6, BRASS)
    bar = tube([(0.09, 0, -0.54), (0.11, 0, -0.3)], [0.011] * 2, 3, IRON)
    glass = lathe([(0.08, -0.54), (0.1, -0.3)], 6, TURQUOISE, caps=False)
    return roof + floor + bar.radial_array(6) + glass


def _wares() -> Shape:
    def flask(outline: list[tuple[float, float]], sides: int, paint: Paint) -> Shape:
        neck = [(0.025, 0.17), (0.035, 0.23), (0, 0.23)]
        return lathe(outline + neck, sides, [paint.shade(0.5), paint, BRASS, BRASS], caps=False)

    red = flask([(0.05, 0), (0.095, 0.09)], 6, RUBY)
    blue = flask([(0.08, 0), (0.1, 0.04)], 4, TURQUOISE)
    top = red.moved(0.66, 0.66) + red.moved(0.47, 0.76) + blue.moved(0.36, 0.58)
    top += box((0.3, 0.2, 0.1), TEAL.shade(0.5)).moved(-0.58, 0.66, 0.05)
    shell = lathe([(0.028, 0.1), (0.028, 0.17), (0, 0.23)], 5, GOLD, caps=False)
    top += join(shell.moved(x, 0.68) for x in (-0.68, -0.61, -0.54, -0.47))
    for x, y, height in ((-0.04, 0.72, 0.09), (0.07, 0.76, 0.05), (0.04, 0.64, 0.13)):
        top += lathe([(0.045, 0), (0.045, height), (0, height)], 6, GOLD, caps=False).moved(x, y)
    cask = [(0.17, 0), (0.21, 0.3), (0.215, 0.35), (0.215, 0.6), (0.21, 0.65), (0.17, 0.95)]
    stores = lathe(cask, 7, [WOOD, IRON, WOOD, IRON, WOOD]).moved(-0.57, -0.56, DECK)
    stores += box((0.36, 0.4, 0.8), TIMBER).moved(0.58, -0.56, 0.52)
    stores += rock((0.19, 0.2, 0.2), SACKING, seed=3, corners=12).moved(0.58, -0.56, 1.06)
    return top.moved(z=COUNTER) + stores


def _idle_pose(phase: float) -> Pose:
    return {
        "pedlar": Transform((-1.5 * pulse(2 * phase), 1.2 * sine(phase), 0)),
        "head": Transform((-5 * pulse(2 * phase), 0, 16 * sine(phase))),
        "gem": Transform((0, 0, 360 * phase), (0, 0, 0.05 * pulse(2 * phase))),
        "lantern": Transform((2 * sine(phase), 5 * sine(2 * phase), 0)),
    }


def trader() -> Model:
    gem, hook = (0.47, 0.4, 1.43), (-0.58, 0.7, 2.3)
    bones = [
        Bone("root", shape=cull_hidden(_stall() + _wares()) + _awning()),
        Bone("pedlar", (0, -0.1, 0.8), _pedlar(), "root"),
        Bone("head", (0, -0.03, 1.66), _hood().rotated(x=-6).moved(0, -0.01, 1.8), "pedlar"),
        Bone("gem", gem, crystal(0.05, 0.17).moved(*gem), "pedlar"),
        Bone("lantern", hook, _lantern().moved(*hook), "root"),
    ]
    return Model(
        bones=bones, clips={"idle": looping_clip(150, _idle_pose)}, occlusion_distance=0.22
    )


MODELS = {"trader": trader}
