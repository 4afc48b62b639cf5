"""The rifle: a long barrel in a wooden stock, with a scope, a box magazine and a left-hand bolt."""

from mathutils import Vector

from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import LEATHER, SOOT
from modelling.toolkit.primitives import lathe
from modelling.toolkit.rig import Bone
from modelling.weapons.gun_parts import (
    BLUED,
    BRASS,
    COPPER,
    INLAY,
    STEEL,
    WALNUT,
    band,
    beam,
    block,
    bore,
    emblem,
    hoop,
    lens,
    marking,
    placement,
    rod,
    screws,
    slab,
    stripe,
    transformed,
    trigger_group,
    with_edge_wear,
)
from modelling.weapons.hands import (
    TRIGGER_GRASP,
    cradling_hand,
    glove,
)
from modelling.weapons.viewmodel import Arm, Weapon

MUZZLE = 790
SCOPE_HEIGHT = 46
WELL = placement((0, 140, -44), (8, 0, 0))
CHAMBER = Vector((0, 140, 2))
BOLT_KNOB = Vector((-44, 172, 0))


def _receiver() -> Shape:
    outline = [(9, -14), (16, -6), (18, 6), (18, 204), (20, 206), (20, 218), (13, 224)]
    shape = with_edge_wear(rod(outline, [BRASS, BRASS, STEEL, BRASS, BRASS, BLUED]))
    shape += stripe((96, 184), (-5.5, 6.5), 16.9, SOOT)
    mouth = slab([(-42, 8), (42, 8), (40, -14), (-40, -14)], 32, BRASS, bevel=2)
    return shape + transformed(mouth, WELL) + trigger_group().moved(0, -12, -16)


def _barrel() -> Shape:
    outline = [(13, 220), (10, 724), (13, 728), (13, 736), (16, 740), (16, 782), (12, MUZZLE)]
    shape = with_edge_wear(rod(outline, [STEEL, BRASS, BRASS, BLUED, BLUED, BRASS]))
    shape += join(stripe((y, y + 8), (-5, 5), 15, SOOT) for y in (746, 758, 770))
    shape += beam([(446, 20, -46, 14, 9), (462, 20, -45, 14, 9)], BRASS)
    shape += rod([(6, 520), (6, 620), (8, 622), (8, 634)], [BLUED, BRASS, BRASS], 6).moved(z=-21)
    return shape + block((-2, 700, 9), (2, 718, 24), BRASS) + bore(7, MUZZLE)


def _stock() -> Shape:
    """One piece of wood from the butt to the fore-end, with a leather cheek rest."""
    sections = [(-330, 18, -170, -52, 8), (-318, 20, -171, -50, 10), (-150, 18, -116, -44, 13)]
    sections += [(-112, 16, -108, -54, 12), (-84, 17, -116, -46, 13), (-50, 17, -88, -28, 10)]
    sections += [(-14, 19, -54, -10, 9), (14, 23, -46, -6, 8), (214, 23, -48, -6, 8)]
    sections += [(240, 25, -54, -2, 11), (410, 24, -52, -2, 11), (446, 18, -43, -3, 8)]
    sections += [(516, 16, -36, -4, 7), (530, 11, -28, -6, 5)]
    shape = beam(sections, [BRASS, *[WALNUT] * 11, BRASS])
    shape += beam([(-284, 21.5, -100, -42, 9), (-170, 20.5, -90, -38, 9)], LEATHER.shade(0.5))
    shape += emblem(23, 62, -26, 60, 19) + screws(23, [(22, -26), (112, -26), (196, -26)])
    return shape + marking(
        [(244, -19), (404, -19), (400, -25), (248, -25)], 25.2, WALNUT.shade(0.35)
    )


def _scope() -> Shape:
    outline = [(15, 4), (16, -2), (19.5, -1), (19.5, 6), (18.5, 7), (18.5, 34), (12, 50), (12, 190)]
    outline += [(22, 226), (22, 262), (24, 263), (24, 272), (19, 272), (0, 268)]
    paints = [BLUED, BRASS, BRASS, *[BLUED] * 6, BRASS, BRASS, BRASS, INLAY]
    shape = with_edge_wear(hoop(outline, paints)) + lens(15, 4)
    for y in (70, 166):
        shape += band(15.5, (y, y + 14), BRASS) + block((-7, y, -32), (7, y + 14, -10), BRASS)
    dial = lathe([(7, 9), (7, 17), (10, 18), (10, 25), (7, 27)], 6, [BLUED, BRASS, BRASS, BRASS])
    shape += dial.rotated(y=-90).moved(y=126) + block((-9, 100, 8), (9, 146, 16), STEEL)
    return shape.moved(z=SCOPE_HEIGHT)


def _focus_ring() -> Shape:
    """Its facets are light and dark by turns, so that its turning shows."""
    ring = band(22, (14, 32), STEEL).painted(
        BRASS, lambda face: abs(face.normal.x * face.normal.z) > 0.4
    )
    return (ring + block((-2.5, 17, 19), (2.5, 29, 28), INLAY)).rotated(y=-45).moved(z=SCOPE_HEIGHT)


def _bolt() -> Shape:
    handle = rod([(3.5, 14), (3.5, 32), (8, 36), (8, 46), (4, 50)], BRASS, 6).rotated(z=90)
    return handle.moved(y=BOLT_KNOB.y) + stripe((104, 182), (-4, 5), 17.2, STEEL.shade(2.2))


def _striker() -> Shape:
    return rod(
        [(0, -27), (5, -26), (8, -22), (8, -16), (4, -14), (4, 14)],
        [INLAY, BRASS, BRASS, BRASS, STEEL],
        6,
    )


def _cartridge() -> Shape:
    outline = [(7, -36), (6.5, 10), (4.5, 16), (4.5, 24), (0, 40)]
    return rod(outline, [BRASS.shade(1.3), BRASS, COPPER, COPPER], 6)


def _magazine() -> Shape:
    shape = slab([(-36, 14), (36, 14), (36, -62), (-36, -72)], 25, STEEL, bevel=2.5)
    shape += slab([(-39, -71), (39, -60), (39, -69), (-39, -80)], 29, BRASS, bevel=2)
    shape += join(stripe((y, y + 6), (-56, -20), 12.7, BLUED.shade(0.6)) for y in (-22, -3, 16))
    return transformed(shape + _cartridge().scaled(0.9).moved(z=17), WELL)


def rifle_weapon() -> Weapon:
    parts = [
        Bone("bolt", BOLT_KNOB, _bolt(), "weapon"),
        Bone("striker", (0, 0, 0), _striker(), "weapon"),
        Bone("focus_ring", (0, 23, SCOPE_HEIGHT), _focus_ring(), "weapon"),
        Bone("cartridge", CHAMBER, _cartridge().moved(*CHAMBER), "weapon"),
        Bone("magazine", WELL.translation, _magazine(), "weapon"),
        Bone("muzzle", (0, MUZZLE, 0), parent="weapon"),
        Bone("sight", (0, 123, SCOPE_HEIGHT + 16), parent="weapon"),
    ]
    left = Arm(cradling_hand((0, 335, -28)), (-110, 290, -410))
    wrist = placement((0, -36, -76), (-36, 0, 0)) @ placement((2, 0, 0), (0, 0, 14))
    right = Arm(glove(TRIGGER_GRASP).transformed(wrist), (430, 30, -290))
    body = _receiver() + _barrel() + _stock() + _scope()
    return Weapon(placement((170, 335, -110), (1.8, 0, 4.5)), body, parts, left, right)
