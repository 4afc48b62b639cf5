"""The grenade launcher: a stubby barrel on a four-chambered drum that slides out left to load."""

from mathutils import Vector

from modelling.toolkit.geometry import Shape, join, rotation
from modelling.toolkit.palette import LEATHER, SOOT
from modelling.toolkit.rig import Bone, Clip, Model, Transform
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
from modelling.weapons.hands import HANDLE_GRASP, TRIGGER_GRASP, Hand, glove
from modelling.weapons.viewmodel import (
    HIDDEN_SCALE,
    REST,
    Arm,
    Track,
    Weapon,
    bash_clip,
    common_clips,
    item_model,
    move_hand_to,
    track_clip,
    translated,
    viewmodel,
)

MUZZLE = 410
FOREGRIP = placement((0, 300, -98), (-4, 0, 0))
DRUM = Vector((0, 162, -35))
DRUM_OUT = Vector((-84, 0, 10))
LOADING_CHAMBER = Vector((-35, 0, 0))  # from the drum's centre
CHAMBER_ANGLE = 90  # degrees from one chamber to the next
OPENED, CLOSED, RELOADED = 11, 73, 84  # frames of the reload
ROUNDS_IN = (28, 40, 52, 64)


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


def _launcher() -> Weapon:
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


def _shot_clip() -> Clip:
    # The drum looks the same a quarter turn back, so it starts there and ends at rest.
    behind = Transform((0, -CHAMBER_ANGLE, 0))
    return track_clip(
        weapon={
            1: Transform((7, 2, -0.5), (5, -52, 5)),
            3: Transform((12, 4, -1), (8, -66, 12)),
            9: Transform((-1.5, 1, 0), (1, 4, -4)),
            13: Transform((0.8, 3, 0), (1, 0, 1)),
            18: REST,
        },
        drum={0: behind, 7: behind, 12: Transform((0, 5, 0)), 14: REST},
    )


POUCH, LINED_UP = Vector((-70, -110, -190)), Vector((-4, -96, 0))  # from the loading chamber


def _round_track(index: int) -> Track:
    """One chamber's reload: the spent case falls out, and the hand brings up a new round."""
    seated = ROUNDS_IN[index]
    undo_turn = rotation(y=-CHAMBER_ANGLE * index)
    fallen = Vector((-50 - 15 * index, -170, -330))
    return {
        OPENED: REST,
        OPENED + 3: Transform(translation=(0, -92 - 6 * index, 0)),
        OPENED + 4: Transform((12, 0, -6 * index), (-8, -120, -30)),
        OPENED + 5: Transform((30, 0, -12 * index), (-20, -140, -100)),
        OPENED + 6: Transform((50, 0, -18 * index), (-35, -155, -200)),
        OPENED + 7: Transform((70, 0, -24 * index), fallen),
        OPENED + 8: Transform(translation=fallen, scale=HIDDEN_SCALE),
        seated - 8: Transform(translation=undo_turn @ POUCH, scale=HIDDEN_SCALE),
        seated - 7: Transform(translation=undo_turn @ POUCH),
        seated - 3: Transform(translation=undo_turn @ LINED_UP),
        seated: REST,
    }


def _reload_clip(hand: Hand) -> Clip:
    raised = Transform((10, 14, 6), (40, 105, 22))
    weapon = {8: raised, OPENED + 3: Transform((26, 8, 8), (36, 95, 20)), 21: raised}
    hold = move_hand_to(
        hand, DRUM + DRUM_OUT + LOADING_CHAMBER + Vector((0, -66, -34)), (0, 10, 10)
    )
    on_drum = move_hand_to(hand, DRUM + Vector((-52, 10, -30)), (0, 20, 20))
    left_hand = {1: REST, 7: on_drum, 8: on_drum, OPENED: translated(on_drum, DRUM_OUT)}
    drum = {}
    for index, seated in enumerate(ROUNDS_IN):
        weapon |= {
            seated - 2: raised,
            seated: Transform((9, 15, 6), (40, 114, 22)),
            seated + 4: raised,
        }
        left_hand |= {
            seated - 7: translated(hold, POUCH),
            seated - 3: translated(hold, LINED_UP),
            seated: translated(hold, (-4, -14, 0)),
        }
        drum[seated + 1] = Transform((0, CHAMBER_ANGLE * index, 0))
        drum[seated + 4] = Transform((0, CHAMBER_ANGLE * (index + 1), 0))
    drum |= {CLOSED - 1: Transform((0, 360, 0)), CLOSED + 7: Transform((0, 720, 0))}
    drum[RELOADED] = drum[CLOSED + 7]
    weapon |= {CLOSED - 3: raised, CLOSED: Transform((7, 24, 4), (48, 70, 14)), RELOADED: REST}
    left_hand |= {CLOSED - 3: translated(on_drum, DRUM_OUT), CLOSED: on_drum, RELOADED - 3: REST}
    out = Transform(translation=DRUM_OUT)
    return track_clip(
        weapon=weapon,
        crane={8: REST, OPENED: out, CLOSED - 3: out, CLOSED: REST},
        drum=drum,
        left_hand=left_hand,
        **{f"round_{index}": _round_track(index) for index in range(4)},
    )


def launcher() -> Model:
    weapon = _launcher()
    clips = common_clips(Transform((-4, -9, 10), (10, 0, -12)))
    clips |= {"shot": _shot_clip(), "reload": _reload_clip(weapon.left.hand), "melee": bash_clip()}
    return viewmodel(weapon, clips)


MODELS = {"launcher": launcher, "launcher_item": lambda: item_model(_launcher())}
