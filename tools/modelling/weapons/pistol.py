"""The pistol: a long-slide automatic with a brass compensator, held in both hands."""

from mathutils import Vector

from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import SOOT
from modelling.toolkit.rig import Bone, Clip, Model, Transform, add_shake
from modelling.weapons.clips import (
    REST,
    carrying,
    common_clips,
    held_clip,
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
    beam,
    block,
    bore,
    emblem,
    hoop,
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
)
from modelling.weapons.hands import (
    TRIGGER_GRASP,
    Grasp,
    Hand,
    curled_fingers,
    glove,
)
from modelling.weapons.viewmodel import Arm, Weapon, item_model, viewmodel

MUZZLE = 204
HALO = 156  # along the bore
SUPPORT_GRASP = Grasp(
    wrist=(56, -46, -36),
    fingers=curled_fingers([(43, 31), (18, 58), (-14, 58), (-35, 45)], 10),
    thumb=[(48, -30, -20), (41, 4, 10), (32, 34, 34), (25, 58, 52)],
)


def _frame() -> Shape:
    side = [(-46, -22), (-30, -13), (168, -13), (168, -24), (158, -31), (28, -33), (-14, -36)]
    shape = slab([*side, (-26, -27), (-46, -27)], 26, BLUED, bevel=2)
    shape += transformed(pistol_grip(), GRIP) + trigger_group()
    shape += rod([(8, 40), (8, 172)], BRASS.shade(0.8))
    nose = [(170, 15, -26, 15, 6), (172, 16.5, -28, 16.5, 7), (198, 16.5, -20, 16.5, 7)]
    shape += beam([*nose, (MUZZLE, 13, -14, 13, 6)], BRASS) + bore(6.5, MUZZLE)
    shape += join(stripe((y, y + 5), (-5, 7), 16.7, SOOT) for y in (177, 187))
    shape += slab([(22, -17), (58, -17), (60, -23), (40, -23), (24, -21)], 31, BRASS)
    return shape + screws(13, [(-22, -20), (96, -22), (146, -22)], 2.6)


def _slide() -> Shape:
    sections = [(-33, 12, -12, 12, 5), (-29, 15.5, -14, 16, 7), (100, 15.5, -14, 16, 7)]
    sections += [(112, 14, -12, 16, 7), (170, 14, -12, 16, 7)]
    shape = beam(sections, STEEL)
    for y in range(-23, 12, 7):
        shape += marking(
            [(y, -6.5), (y + 3, -6.5), (y + 6, 8.5), (y + 3, 8.5)], 15.7, BLUED.shade(0.5)
        )
    shape += emblem(15.5, 58, 1, 46, 15)
    shape += stripe((22, 36), (0, 2), 15.7, BRASS) + stripe((80, 98), (0, 2), 15.7, BRASS)
    shape += join(stripe((y, y + 13), (-2, 5), 14.2, SOOT) for y in (116, 134, 152))
    shape += block((-5, 66, 15), (5, 168, 18), BLUED) + block((-5, -12, 15), (5, 26, 18), BLUED)
    shape += block((-7, 29, 14), (13, 63, 16.8), BRASS)
    shape += block((-5, -33.6, -11), (5, -30, 8), BLUED.shade(0.6), 0)
    return shape + sights((0, -22, 16), (0, 160, 18))


def _hammer() -> Shape:
    spur = [(-30, -20), (-35, -6), (-43, 3), (-51, 4), (-53, -2), (-45, -8), (-40, -22)]
    return slab(spur, 8, BRASS)


def _magazine() -> Shape:
    shape = slab([(-18, -56), (17, -56), (17, 48), (-18, 42)], 20, STEEL, bevel=2)
    shape += slab([(-27, -56), (-26, -65), (27, -65), (25, -56)], 28, BRASS, bevel=2)
    shape += stripe((-3, 3), (-40, 30), 10.2, BRASS)
    shape += rod([(5, -15), (5, 6), (2, 15)], BRASS, 6).moved(z=49)
    return transformed(shape, GRIP)


def _halo() -> Shape:
    """A glowing ring, which hides inside the barrel until a charge swells it."""
    return hoop([(5.6, 0), (6.3, -0.7), (7, 0), (6.3, 0.7), (5.6, 0)], INLAY).moved(y=HALO)


def _pistol() -> Weapon:
    parts = [
        Bone("slide", (0, 0, 0), _slide(), "weapon"),
        Bone("hammer", (0, -34, -20), _hammer(), "weapon"),
        Bone("magazine", GRIP.translation, _magazine(), "weapon"),
        Bone("halo", (0, HALO, 0), _halo(), "weapon"),
        Bone("muzzle", (0, MUZZLE, 0), parent="weapon"),
        Bone("sight", (0, MUZZLE - 194, 18), parent="slide"),
    ]
    left = Arm(glove(SUPPORT_GRASP).mirrored().transformed(GRIP), (-150, 70, -370))
    right = Arm(glove(TRIGGER_GRASP).transformed(GRIP), (270, 10, -350))
    return Weapon(placement((134, 350, -68), (1, 0, 5)), _frame(), parts, left, right)


def _shot_clip() -> Clip:
    back = Transform(translation=(0, -38, 0))
    return track_clip(
        weapon={
            1: Transform((9, 1, -0.5), (3, -30, 9)),
            2: Transform((12, 2, -1), (4, -34, 13)),
            6: Transform((-1.2, 0, 0), (0, 2, -1)),
            8: REST,
        },
        slide={1: back, 2: back, 4: REST},
        hammer={1: Transform((45, 0, 0)), 3: Transform((45, 0, 0)), 5: REST},
    )


def _charge_clip() -> Clip:
    """The hands brace, the hammer cocks, and the slide creeps back from a swelling halo."""
    clip = held_clip(
        weapon={
            0: REST,
            8: Transform((0.5, -7, 0), (-6, -8, 3)),
            30: Transform((1, -13, 0), (-10, -20, 5)),
        },
        hammer={0: REST, 6: Transform((45, 0, 0))},
        halo={4: REST, 14: Transform(scale=3), 30: Transform((0, 180, 0), scale=5)},
        slide={4: REST, 30: Transform(translation=(0, -30, 0))},
    )
    return add_shake(clip, 12, 30, {"weapon": Transform((0.3, 0.7, 0), (0.6, 0, 0.6))})


def _alt_shot_clip() -> Clip:
    """The gun kicks up out of the supporting hand, which then finds it again."""
    back, cocked = Transform(translation=(0, -44, 0)), Transform((52, 0, 0))
    return track_clip(
        weapon={
            1: Transform((17, -3, -1), (5, -40, 14)),
            2: Transform((30, 4, -3), (12, -48, 30)),
            4: Transform((38, 12, -5), (20, -44, 40)),
            13: Transform((-3.5, -2, 1), (0, 6, -7)),
            16: Transform((1, 1, 0), (0, 0, 1)),
            20: REST,
        },
        slide={1: back, 10: back, 12: REST},
        hammer={1: cocked, 11: cocked, 13: REST},
        left_hand={1: REST, 5: Transform((-16, -12, 0), (-42, -8, -36)), 13: REST},
    )


def _reload_clip(hand: Hand) -> Clip:
    def down(distance: float, aside: float = 0) -> Transform:
        return Transform(translation=GRIP.to_3x3() @ Vector((-aside, 0, -distance)))

    raised = Transform((16, 30, 24), (40, 95, 66))
    under = move_hand_to(hand, GRIP @ Vector((14, -22, -62)), (8, -24, -14))
    locked, cocked = Transform(translation=(0, -38, 0)), Transform((45, 0, 0))
    closed = Transform((0, 0, -36))
    away = down(260, 130)
    feed = {18: away, 23: down(105, 4), 26: down(50), 28: REST}
    return track_clip(
        weapon={
            7: raised,
            9: translated(raised, (0, 0, 6)),
            12: translated(raised, (0, 0, -4)),
            26: Transform((18, 34, 26), (40, 95, 66)),
            28: Transform((23, 36, 26), (47, 95, 82)),
            32: Transform((15, 26, 22), (33, 75, 52)),
            37: Transform((12, 10, 18), (8, 22, 8)),
            38: Transform((6, 8, 18), (4, 38, 4)),
            41: Transform((6, 4, 9), (2, 14, 4)),
            45: REST,
        },
        magazine={
            9: REST,
            10: down(30),
            11: down(75),
            12: down(135),
            13: down(210, -20),
            15: down(400, -120),
            **feed,
        },
        left_hand={
            2: REST,
            7: Transform((0, -15, 0), (-70, -20, -60)),
            14: translated(under, away.translation),
            **carrying(under, feed),
            30: under,
            33: Transform((0, -10, 0), (-28, -5, -30)),
            36: Transform(translation=(-3, -10, 10)),
            38: REST,
        },
        left_fingers={8: REST, 14: closed, 29: closed, 33: REST},
        slide={3: REST, 5: locked, 37: locked, 38: REST},
        hammer={3: REST, 4: cocked, 37: cocked, 39: REST},
    )


def _melee_clip() -> Clip:
    clear = Transform((0, -20, 0), (-90, -160, -260))
    return track_clip(
        weapon={
            1: Transform((26, 10, -4), (22, -5, 35)),
            2: Transform((42, 26, 22), (-20, 115, 45)),
            3: Transform((15, 44, 44), (-45, 175, 6)),
            5: Transform((0, 46, 56), (-80, 150, -20)),
            13: REST,
        },
        left_hand={3: clear, 6: clear, 12: REST},
    )


def pistol() -> Model:
    weapon = _pistol()
    clips = common_clips(Transform((-4, -9, 9), (-2, 0, -16)))
    clips |= {
        "shot": _shot_clip(),
        "charge": _charge_clip(),
        "alt_shot": _alt_shot_clip(),
        "reload": _reload_clip(weapon.left.hand),
        "melee": _melee_clip(),
    }
    return viewmodel(weapon, clips)


MODELS = {"pistol": pistol, "pistol_item": lambda: item_model(_pistol())}
