"""The submachine gun: a vented jacket, a wooden foregrip and a magazine that curves out left."""

from mathutils import Vector

from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import SOOT
from modelling.toolkit.rig import Bone, Clip, Model, Transform
from modelling.weapons.clips import (
    REST,
    bash_clip,
    carrying,
    common_clips,
    move_hand_to,
    track_clip,
    translated,
)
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
    marking,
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
    Hand,
    glove,
)
from modelling.weapons.viewmodel import Arm, Weapon, item_model, viewmodel

MUZZLE = 412
FOREGRIP = placement((0, 262, -84), (-6, 0, 0))
WELL_ROLL = 78  # degrees from straight down towards the left
WELL = placement((0, 142, -4), (0, WELL_ROLL, 0))


def _receiver() -> Shape:
    cap = [
        (0, -46),
        (4.5, -44),
        (7, -44),
        (8.5, -41),
        (17, -40),
        (22.5, -34),
        (22.5, -27),
        (20, -26),
    ]
    shape = with_edge_wear(rod(cap, [INLAY, BRASS, BRASS, BLUED, BLUED, BRASS, BRASS]))
    shape += with_edge_wear(rod([(21, -28), (21, 180)], STEEL))
    shape += stripe((6, 104), (-3, 4), 19.6, SOOT)
    lower = [(-38, 17, -32, -14, 5), (-30, 22, -38, -8, 6), (96, 22, -36, -8, 6)]
    shape += beam([*lower, (176, 21, -32, -8, 6)], WALNUT)
    shape += emblem(22, 40, -22, 52, 15) + screws(22, [(-12, -22), (92, -22)])
    shape += block((-6, -6, 18), (6, 112, 23), BLUED)
    shape += join(block((-7, y, 19), (7, y + 5, 24.5), BLUED) for y in range(18, 100, 18))
    return (
        shape
        + transformed(pistol_grip(), GRIP)
        + trigger_group()
        + sights((0, -14, 22), (0, 366, 22))
    )


def _barrel() -> Shape:
    outline = [(23, 176), (23, 188), (19.5, 190), (19.5, 354), (23, 356), (23, 376), (12, 384)]
    outline += [(11, 392), (15, 406), (13, MUZZLE)]
    paints = [BRASS, BRASS, STEEL, BRASS, BRASS, BLUED, BLUED, BLUED, BRASS]
    shape = with_edge_wear(rod(outline, paints)) + bore(8, MUZZLE)
    hole = [(0, 0), (4, -4.5), (17, -4.5), (21, 0), (17, 4.5), (4, 4.5)]
    vents = join(marking(hole, 18.2, SOOT).moved(y=y) for y in range(198, 340, 31))
    shape += join(vents.rotated(y=angle) for angle in (-45, 0, 45, 90))
    shape += beam(
        [
            (222, 9, -26, -14, 2),
            (232, 13, -36, -14, 3),
            (304, 13, -36, -14, 3),
            (318, 9, -24, -14, 2),
        ],
        BLUED,
    )
    handle = [
        (-22, 48),
        (-16, 30),
        (-20, -10),
        (-17, -46),
        (-21, -58),
        (21, -58),
        (17, -46),
        (19, 30),
        (26, 48),
    ]
    return shape + transformed(slab(handle, 31, WALNUT, bevel=6), FOREGRIP)


def _magazine_well() -> Shape:
    collar = with_edge_wear(
        rod([(21, 112), (24.5, 115), (24.5, 169), (21, 172)], [BRASS, BLUED, BRASS])
    )
    mouth = slab(
        [(-26, -10), (26, -10), (26, -44), (28, -50), (-28, -50), (-26, -44)], 29, BRASS, bevel=2.5
    )
    return collar + transformed(mouth + emblem(14.5, 0, -35, 34, 16), WELL)


def _magazine() -> Shape:
    spine = [(0, -22), (0, -62), (4, -98), (12, -132), (24, -164)]

    def strip(back: float, front: float) -> list[tuple[float, float]]:
        def edge(offset: float) -> list[tuple[float, float]]:
            return [(y + offset, z + offset * y / 64) for y, z in spine]

        return edge(back) + edge(front)[::-1]

    shape = slab(strip(-20, 20), 21, STEEL, bevel=2.5)
    shape += marking(strip(-12, -7), 10.7, BLUED.shade(0.6)) + marking(
        strip(7, 12), 10.7, BLUED.shade(0.6)
    )
    shape += slab([(1, -168), (4, -177), (49, -161), (46, -152)], 26, BRASS, bevel=2)
    shape += rod([(5.5, -17), (5.5, 6), (2, 17)], BRASS, 6).moved(z=-19)
    return transformed(shape, WELL)


def _bolt() -> Shape:
    knob = rod([(3.5, 16), (3.5, 30), (7.5, 33), (7.5, 42), (4, 45)], BRASS, 6)
    return knob.rotated(z=90).rotated(y=8).moved(y=94) + stripe(
        (66, 103), (-2, 3), 19.9, STEEL.shade(2)
    )


def _smg() -> Weapon:
    parts = [
        Bone("bolt", (0, 94, 0), _bolt(), "weapon"),
        Bone("magazine", WELL.translation, _magazine(), "weapon"),
        Bone("muzzle", (0, MUZZLE, 0), parent="weapon"),
        Bone("sight", (0, MUZZLE - 356, 24), parent="weapon"),
    ]
    support = (
        glove(HANDLE_GRASP).mirrored().transformed(FOREGRIP @ placement((0, 0, 0), (0, 0, -18)))
    )
    left = Arm(support, (-130, 230, -380))
    right = Arm(glove(TRIGGER_GRASP).transformed(GRIP), (300, 0, -350))
    body = _receiver() + _barrel() + _magazine_well()
    return Weapon(placement((158, 335, -92), (1, 0, 4.5)), body, parts, left, right)


def _shot_clip() -> Clip:
    return track_clip(
        weapon={
            1: Transform((2.2, 1.2, -0.3), (2, -22, 3)),
            2: Transform((1.7, -0.6, 0), (1, -13, 3)),
            4: REST,
        },
        bolt={1: Transform(translation=(0, -70, 0)), 3: REST},
    )


def _reload_clip(hand: Hand) -> Clip:
    def out(distance: float, drop: float = 0) -> Transform:
        return Transform(
            translation=WELL.to_3x3() @ Vector((0, 0, -distance)) + Vector((0, -drop / 3, -drop))
        )

    raised = Transform((10, -4, 14), (45, 55, -4))
    hold = move_hand_to(hand, WELL @ Vector((0, 10, -125)), (6, WELL_ROLL, 18))
    swap = {
        12: REST,
        15: out(60),
        21: out(120, 330),
        25: out(120, 330),
        32: out(55),
        35: out(38),
        37: REST,
    }
    on_bolt = move_hand_to(hand, (-50, 100, -44), (14, 12, 0))
    pulled = Transform(translation=(0, -78, 0))
    return track_clip(
        weapon={
            9: raised,
            12: translated(raised, (3, 0, 2)),
            14: Transform((9, -9, 16), (32, 55, -8)),
            24: Transform((12, 6, 12), (48, 55, 0)),
            35: raised,
            37: Transform((11, 3, 12), (62, 55, 2)),
            43: Transform((7, 6, 10), (22, 45, 6)),
            49: Transform((10, 4, 11), (20, 28, 8)),
            51: Transform((5, 6, 9), (20, 48, 2)),
            60: REST,
        },
        magazine=swap,
        left_hand={
            1: REST,
            5: Transform((0, 30, 10), (-100, -80, -15)),
            9: hold,
            **carrying(hold, swap),
            39: hold,
            44: on_bolt,
            45: on_bolt,
            49: translated(on_bolt, pulled.translation),
            52: translated(on_bolt, (-60, -50, -90)),
            55: Transform((0, 10, 0), (-60, -70, -35)),
            59: REST,
        },
        bolt={45: REST, 49: pulled, 51: REST},
    )


def smg() -> Model:
    weapon = _smg()
    clips = common_clips(Transform((-4, -9, 10), (8, 0, -12)))
    clips |= {"shot": _shot_clip(), "reload": _reload_clip(weapon.left.hand), "melee": bash_clip()}
    return viewmodel(weapon, clips)


MODELS = {"smg": smg, "smg_item": lambda: item_model(_smg())}
