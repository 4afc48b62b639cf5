"""The grenade launcher: a stubby barrel on a four-chambered drum that slides out left to load."""

from mathutils import Vector

from modelling.toolkit.geometry import Shape, join, rotation
from modelling.toolkit.palette import LEATHER, SOOT
from modelling.toolkit.rig import Bone
from modelling.weapons.gun_parts import (
    BLUED,
    BRASS,
    GRIP,
    INLAY,
    STEEL,
    WALNUT,
    beam,
    block,
    bore,
    emblem,
    pistol_grip,
    placement,
    rod,
    screws,
    sights,
    slab,
    stripe,
    transformed,
    trigger_group,
    with_edge_wear,
)
from modelling.weapons.hands import (
    HANDLE_GRASP,
    TRIGGER_GRASP,
    glove,
)
from modelling.weapons.viewmodel import Arm, Weapon

MUZZLE = 410
FOREGRIP = placement((0, 300, -98), (-4, 0, 0))
DRUM = Vector((0, 162, -35))
LOADING_CHAMBER = Vector((-35, 0, 0))  # from the drum's centre
CHAMBER_ANGLE = 90  # degrees from one chamber to the next


def _receiver() -> Shape:
    sections = [(-40, 14, -30, 2, 6), (-30, 19, -36, 12, 7), (26, 19, -34, 38, 8)]
    shape = beam([*sections, (100, 19, -34, 38, 8)], STEEL)
    shape += slab(
        [(-24, -27), (-24, 4), (28, 27), (94, 27), (94, -27)], 41, BRASS.shade(0.75), bevel=1.5
    )
    shape += stripe((12, 88), (-20, 15), 20.7, BLUED) + emblem(20.7, 50, -2, 62, 26)
    shape += screws(20.5, [(-10, -12)], 3.5, STEEL)
    shape += beam([(96, 13, 29, 38, 3), (246, 13, 29, 38, 3)], STEEL)
    shape += block((-7, 44, 37), (7, 226, 41), BLUED)
    shape += join(block((-8, y, 38), (8, y + 6, 42.5), STEEL) for y in range(56, 220, 26))
    cradle = [(88, -30), (101, -30), (101, -101), (223, -101), (223, -20), (240, -20)]
    shape += slab([*cradle, (240, -98), (228, -112), (98, -112), (88, -100)], 20, BLUED, bevel=2)
    shape += transformed(pistol_grip(), GRIP) + trigger_group()
    return shape + sights((0, 34, 38), (0, 384, 34))


def _barrel() -> Shape:
    outline = [(31, 223), (31, 244), (27, 247), (27, 358), (30, 360), (30, 366), (33, 370)]
    outline += [(36, 402), (32, MUZZLE)]
    paints = [BRASS, BRASS, STEEL, BLUED, INLAY, BRASS, BRASS, BRASS]
    shape = with_edge_wear(rod(outline, paints)) + bore(25, MUZZLE)
    vents = join(stripe((y, y + 14), (-6, 6), 25.1, SOOT) for y in range(258, 350, 25))
    shape += vents + vents.rotated(y=45) + vents.rotated(y=-45)
    sections = [(240, 22, -52, -14, 8), (330, 24, -52, -14, 9), (346, 20, -44, -14, 8)]
    shape += beam([*sections, (352, 18, -40, -14, 7)], [WALNUT, WALNUT, BRASS])
    handle = [(-22, 50), (-17, 28), (-20, -46), (-22, -56), (22, -56), (18, -46), (19, 28)]
    return shape + transformed(slab([*handle, (25, 50)], 31, WALNUT, bevel=6), FOREGRIP)


def _stock() -> Shape:
    """A short butt, bound in leather at the wrist."""
    sections = [(-206, 16, -118, -24, 8), (-194, 18, -120, -22, 9), (-188, 17, -116, -22, 9)]
    sections += [(-124, 14, -54, -15, 8), (-118, 15.5, -52, -13, 8), (-60, 14, -33, -3, 7)]
    sections += [(-54, 15, -33, -1, 7), (-38, 15, -31, 2, 6)]
    binding = LEATHER.shade(0.45)
    return beam(sections, [binding, BRASS, WALNUT.shade(0.8), BRASS, binding, BRASS, BRASS])


def _chamber(index: int) -> Vector:
    """The centre of the chamber that `index` quarter turns of the drum bring to be loaded."""
    return DRUM + rotation(y=-CHAMBER_ANGLE * index) @ LOADING_CHAMBER


def _drum() -> Shape:
    outline = [(21, -58), (28, -57), (28, -44), (26, -42), (26, 42), (28, 44), (26, 58)]
    chamber = rod(outline, [BRASS, BRASS, BRASS, BLUED, BRASS, BRASS])
    chamber = chamber.painted(SOOT, lambda face: abs(face.normal.y) > 0.999)
    window = stripe((-26, 26), (-6, 6), 24.2, SOOT)
    return join(
        (chamber + window).rotated(y=-CHAMBER_ANGLE * index).moved(*_chamber(index))
        for index in range(4)
    )


def _round(index: int) -> Shape:
    """A grenade in its case, whose charge shows through the chamber's window."""
    outline = [(0, -62), (7, -61.5), (20, -61), (19, -8), (19, 8), (9, 44)]
    shape = rod(outline, [INLAY, BRASS.shade(0.6), BRASS, INLAY, STEEL])
    shape += stripe((-22, 22), (-3, 3), 24.5, INLAY).without_faces(lambda face: face.normal.x > 0)
    return shape.rotated(y=-CHAMBER_ANGLE * index).moved(*_chamber(index))


def _crane() -> Shape:
    """The drum's axle, and the plate that carries it."""
    axle = rod([(5, -64), (9, -61), (9, 61)], BRASS, 6).moved(*DRUM)
    return axle + block((-8, 220.5, -43), (10, 223, -27), STEEL, 0)


def launcher_weapon() -> Weapon:
    parts = [
        Bone("crane", DRUM, _crane(), "weapon"),
        Bone("drum", DRUM, _drum(), "crane"),
        *(Bone(f"round_{index}", _chamber(index), _round(index), "drum") for index in range(4)),
        Bone("muzzle", (0, MUZZLE, 0), parent="weapon"),
        Bone("sight", (0, MUZZLE - 327, 42), parent="weapon"),
    ]
    support = (
        glove(HANDLE_GRASP).mirrored().transformed(FOREGRIP @ placement((0, 0, 0), (0, 0, -30)))
    )
    left = Arm(support, (-150, 280, -400))
    right = Arm(glove(TRIGGER_GRASP).transformed(GRIP), (310, 10, -350))
    body = _receiver() + _barrel() + _stock()
    return Weapon(placement((182, 365, -102), (1.5, 0, 5)), body, parts, left, right)
