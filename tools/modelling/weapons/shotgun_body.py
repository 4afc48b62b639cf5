"""The shotgun: a brass-sided pump gun with a ribbed barrel, loaded through its left flank."""

from mathutils import Vector

from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import LEATHER, SOOT, Paint
from modelling.toolkit.rig import Bone
from modelling.weapons.gun_parts import (
    BLUED,
    BRASS,
    STEEL,
    WALNUT,
    beam,
    block,
    bore,
    emblem,
    marking,
    placement,
    rod,
    screws,
    sights,
    slab,
    stripe,
    trigger_group,
    with_edge_wear,
)
from modelling.weapons.hands import (
    TRIGGER_GRASP,
    cradling_hand,
    glove,
)
from modelling.weapons.viewmodel import Arm, Weapon

MUZZLE = 610
HULL = Paint((0.25, 0.02, 0.016))
CHAMBER = Vector((0, 140, -20))


def _receiver() -> Shape:
    sections = [
        (-8, 15, -42, -4, 6),
        (8, 20, -46, 10, 8),
        (40, 21, -48, 19, 9),
        (196, 21, -48, 19, 9),
    ]
    shape = beam([*sections, (204, 18, -46, 16, 8)], STEEL)
    plate = [(12, -37), (12, -4), (42, 8), (192, 8), (192, -38)]
    shape += slab(plate, 45, BRASS.shade(0.75), bevel=1.5)
    shape += marking([(18, -32), (18, -7), (43, 3), (96, 3), (88, -32)], 22.7, BLUED)
    shape += emblem(22.7, 56, -15, 56, 22)
    gate = [(104, -26), (108, -31), (176, -31), (181, -20), (176, -9), (108, -9), (104, -14)]
    shape += marking(gate, 22.7, SOOT) + stripe((112, 174), (-27, -13), 23, BLUED)
    shape += screws(22.5, [(112, 0), (182, 0)], 3, STEEL)
    shape += block((-7, 66, 18), (7, 200, 22), BLUED)
    shape += join(block((-8, y, 19), (8, y + 6, 23.5), STEEL) for y in range(80, 190, 24))
    shape += slab([(12, 6), (2, 12), (-10, 20), (-16, 17), (-6, 6), (-4, -8)], 9, BRASS)
    return shape + trigger_group().moved(0, -12, -16) + sights((0, 52, 19), (0, 592, 21))


def _barrel() -> Shape:
    outline = [(19, 200), (19, 214), (17.5, 216), (17, 566), (22, 572), (23, 602), (19, MUZZLE)]
    shape = with_edge_wear(rod(outline, [BRASS, BRASS, STEEL, BRASS, BRASS, BRASS])) + bore(
        14, MUZZLE
    )
    shape += join(stripe((y, y + 9), (-5, 5), 21.4, SOOT) for y in (576, 590))
    shape += block((-5, 200, 18.5), (5, 600, 22), BLUED)
    shape += join(block((-3.5, y, 12), (3.5, y + 14, 19), BLUED, 0) for y in range(232, 570, 46))
    tube = rod([(12, 200), (12, 540), (14, 542), (14, 560), (7, 568)], [STEEL, BRASS, BRASS, BRASS])
    return shape + tube.moved(z=-31) + beam([(508, 19, -47, 18, 10), (522, 19, -47, 18, 10)], BRASS)


def _stock() -> Shape:
    sections = [(-330, 19, -175, -58, 9), (-318, 21, -176, -55, 10), (-150, 19, -118, -48, 14)]
    sections += [(-112, 16, -108, -54, 12), (-84, 17, -116, -46, 13), (-50, 17, -88, -28, 10)]
    sections += [(-14, 17, -54, -8, 9), (-6, 18, -50, -3, 8)]
    stock = beam(sections, [BRASS, *[WALNUT] * 5, BRASS])
    cuff = beam([(-290, 22.5, -169, -52, 10), (-176, 21.5, -130, -47, 11)], LEATHER.shade(0.5))
    spares = join(
        _shell().rotated(x=-80).moved(-27, y, -96 + (y + 230) / 6) for y in (-262, -234, -206)
    )
    return stock + cuff + spares


def _pump() -> Shape:
    sections = [(282, 20, -52, -10, 9), (286, 24, -56, -5, 11), (294, 24, -56, -5, 11)]
    paints = [BRASS, BRASS]
    for y in range(316, 430, 24):
        sections += [(y, 26, -58, -4, 12), (y + 3, 23, -55, -6, 11), (y + 6, 26, -58, -4, 12)]
        paints += [WALNUT, WALNUT.shade(0.35), WALNUT.shade(0.7)]
    sections += [(446, 24, -56, -5, 11), (456, 19, -50, -11, 9)]
    return beam(sections, [*paints, WALNUT, BRASS]).scaled(1.12, 1, 1)


def _shell() -> Shape:
    outline = [(11.5, -31), (10.5, -27), (10.5, -15), (10, 28), (7, 31)]
    return rod(outline, [BRASS, BRASS, HULL, HULL])


def shotgun_weapon() -> Weapon:
    parts = [
        Bone("pump", (0, 360, -31), _pump(), "weapon"),
        Bone("shell", CHAMBER, _shell().moved(*CHAMBER), "weapon"),
        Bone("muzzle", (0, MUZZLE, 0), parent="weapon"),
        Bone("sight", (0, MUZZLE - 504, 23), parent="weapon"),
    ]
    left = Arm(cradling_hand((0, 345, -31)), (-110, 300, -400))
    right = Arm(
        glove(TRIGGER_GRASP).transformed(placement((0, -36, -76), (-36, 0, 0))), (340, 0, -330)
    )
    body = _receiver() + _barrel() + _stock()
    return Weapon(placement((168, 330, -96), (1.5, 0, 4.5)), body, parts, left, right)
