"""The lance: twin rails that bow round a crystal, which is its magazine, and a brass eyepiece."""

from mathutils import Vector

from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import LEATHER, TURQUOISE
from modelling.toolkit.primitives import tube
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
    emblem,
    hoop,
    lens,
    marking,
    pistol_grip,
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

MUZZLE = 800
CRYSTAL = Vector((0, 272, 0))
SPARKS = (450, 530, 620, 720)  # where the sparks hang between the rails
RAIL = STEEL.shade(0.6)  # dark enough to stand out against paving


def _receiver() -> Shape:
    sections = [(-42, 13, -28, 2, 6), (-28, 19, -34, 16, 8), (104, 19, -34, 20, 8)]
    shape = beam([*sections, (128, 15, -30, 26, 7)], BLUED)
    cheek = [(-22, -29), (-22, 2), (-6, 9), (84, 9), (112, -4), (92, -29)]
    shape += slab(cheek, 42, WALNUT, bevel=2) + emblem(21, 42, -9, 70, 22)
    shape += screws(21, [(-10, -12), (92, -8)])
    socket = [(17, 124), (21, 130), (21, 150), (14, 156), (12, 172), (19, 186), (16, 188)]
    shape += with_edge_wear(rod(socket, [BRASS, BRASS, BLUED, INLAY, BRASS, BRASS]))
    shape += rod([(7, -55), (7, 55)], BRASS, 6).rotated(x=90).moved(y=141)
    conduit = tube([(0, -14, 0), (0, 118, 4)], [3, 3], 4, INLAY)
    conduit += join(block((-4, y, -3), (4, y + 6, 6), BRASS) for y in (-18, 24, 66, 108))
    shape += conduit.moved(15, 0, 14).with_mirror()
    return shape + transformed(pistol_grip(), GRIP) + trigger_group()


def _eyepiece() -> Shape:
    """A lozenge of glass in a brass hood, with a flat top for the reflex sight."""
    outline = [(19, 8), (21, 2), (27, 3), (27, 10), (17, 30), (17, 66), (20, 68), (20, 78)]
    hood = hoop(outline, [BLUED, BRASS, BRASS, BRASS, RAIL, BRASS, BRASS], 4) + lens(19, 8, 4)
    hood += rod([(20, 78), (14, 80), (0, 96)], [BRASS, INLAY], 4)
    mount = slab([(22, 14), (84, 14), (70, 32), (36, 32)], 9, BRASS)
    foot = block((-10, 32, 52), (10, 72, 60), BLUED)
    return hood.rotated(y=45).moved(z=43) + mount + foot


def _stock() -> Shape:
    """An open frame, with a wooden butt."""
    outer = [(-38, 0), (-230, -22), (-230, -112), (-150, -52), (-38, -26)]
    frame = slab([*outer[:2], (-230, -40), (-150, -36), (-38, -22)], 18, BLUED, bevel=4)
    frame += beam([(-58, 11, -26, 0, 4), (-38, 13, -27, 3, 5)], BRASS)
    strut = tube([(0, -120, -26), (0, -180, -84), (0, -232, -104)], [6, 6, 6], 5, BRASS)
    butt = [(-226, -16), (-254, -18), (-246, -66), (-256, -122), (-226, -116)]
    return frame + strut + slab(butt, 32, WALNUT, bevel=5)


def _rail() -> Shape:
    """The upper rail: a bow over the crystal, then a long prong with a glowing edge."""
    back = [(124, 34), (150, 54), (204, 68), (326, 68), (424, 42)]
    belly = [(424, 16), (392, 22), (330, 47), (206, 47), (160, 36)]
    shape = slab(back + belly, 24, RAIL, bevel=3)
    shape += marking([(196, 53), (208, 61), (322, 61), (350, 49), (328, 53)], 12.2, BRASS)
    shape += stripe((214, 320), (55, 59), 12.4, INLAY)
    shape += screws(12, [(176, 49), (398, 36)], 4)
    prong = [(420, 10, 18, 40, 3), (700, 8, 15, 32, 3), (730, 11, 14, 38, 3)]
    shape += beam([*prong, (MUZZLE, 3, 12, 17, 1)], [RAIL, BRASS, BRASS])
    edge = [(400, 6, 15, 22, 2), (730, 5, 10, 16, 2), (MUZZLE - 10, 2, 10, 13, 1)]
    shape += beam(edge, INLAY)
    for y, top in ((418, 47), (492, 44), (574, 41)):
        shape += block((-14, y, 15), (14, y + 14, top), BRASS, 2.5)
    shape += block((-14, 126, 32), (14, 156, 56), BRASS, 4)
    return shape + slab([(214, 66), (226, 75), (300, 73), (322, 66)], 8, BRASS)


def _fore_end() -> Shape:
    sections = [(170, 13, -62, -48, 5), (184, 16, -74, -50, 7), (246, 24, -98, -54, 11)]
    sections += [(352, 24, -98, -54, 11), (408, 15, -58, -36, 7), (420, 13, -50, -34, 5)]
    return beam(sections, [BRASS, WALNUT, LEATHER.shade(0.5), WALNUT, BRASS])


def _crystal() -> Shape:
    """A six-sided crystal whose facets are light and dark by turns, so that its spin shows."""
    facets = rod([(6, -82), (26, -42), (26, 34), (0, 104)], INLAY, 6).faces
    shades = (1, 0.3, 0.6, 0.2, 0.8, 0.4, 0.15)
    shape = join(
        Shape((face,)).painted(INLAY.shade(shades[index % len(shades)]))
        for index, face in enumerate(facets)
    )
    return (shape + rod([(9, -88), (16, -68), (13, -66)], BRASS, 6)).moved(*CRYSTAL)


def _spark(y: float) -> Shape:
    return rod([(0, -7), (3.5, 0), (0, 7)], TURQUOISE, 4).rotated(y=45).moved(y=y)


def lance_weapon() -> Weapon:
    parts = [
        Bone("upper_rail", (0, 141, 44), _rail(), "weapon"),
        Bone("lower_rail", (0, 141, -44), _rail().scaled(1, 1, -1) + _fore_end(), "weapon"),
        Bone("magazine", CRYSTAL, _crystal(), "weapon"),
        *(Bone(f"spark_{i}", (0, y, 0), _spark(y), "weapon") for i, y in enumerate(SPARKS)),
        Bone("muzzle", (0, MUZZLE, 0), parent="weapon"),
        Bone("sight", (0, 52, 60), parent="weapon"),
    ]
    left = Arm(cradling_hand((0, 304, -74)), (-110, 280, -430))
    right = Arm(glove(TRIGGER_GRASP).transformed(GRIP), (320, 0, -360))
    body = _receiver() + _eyepiece() + _stock()
    return Weapon(placement((186, 345, -118), (1.5, 0, 4.5)), body, parts, left, right)
