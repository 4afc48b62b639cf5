"""The shotgun's clips and models."""

from mathutils import Vector

from modelling.toolkit.rig import Clip, Model, Transform
from modelling.weapons.clips import (
    HIDDEN_SCALE,
    REST,
    Track,
    bash_clip,
    common_clips,
    held_clip,
    move_hand_to,
    track_clip,
    translated,
)
from modelling.weapons.hands import (
    Hand,
)
from modelling.weapons.shotgun_body import CHAMBER, shotgun_weapon
from modelling.weapons.viewmodel import item_model, viewmodel

STROKE = Transform(translation=(0, -78, 0))
SHELLS_IN = (19, 32, 44)  # frames of the reload
RAISED = Transform((10, 24, 15), (30, 75, 2))  # the gun, while it is loaded
JOLTED = Transform((11, 27, 14), (36, 83, 4))  # the gun, as a shell goes in
PINCHED = Transform((0, -42, 0))  # the fingers, round a shell
POUCH, GATE, PUSHED = (-70, -90, -190), (-50, -14, 8), (-16, 0, 10)  # from the chamber


def _ejection(start: int) -> Track:
    """The spent shell tumbles out to the right."""
    flight = [
        REST,
        Transform((5, 0, -15), (28, -8, 32)),
        Transform((20, 0, -45), (60, -18, 72)),
        Transform((35, 0, -80), (98, -30, 100)),
        Transform((50, 0, -115), (142, -44, 116)),
        Transform((65, 0, -150), (196, -62, 120)),
        Transform((80, 0, -185), (262, -86, 110)),
        Transform((95, 0, -220), (345, -118, 86)),
        Transform((110, 0, -255), (450, -160, 48)),
        Transform((110, 0, -255), (450, -160, 48), HIDDEN_SCALE),
        Transform(scale=HIDDEN_SCALE),
        REST,
    ]
    return dict(enumerate(flight, start))


def _shot_clip() -> Clip:
    pump = {13: REST, 17: STROKE, 18: STROKE, 22: REST}
    return track_clip(
        weapon={
            1: Transform((6, 2, -0.5), (6, -60, 6)),
            2: Transform((9, 4, -1), (9, -72, 12)),
            10: Transform((2, 2, 0), (2, -4, -2)),
            13: Transform((5, 8, 2), (2, 8, 0)),
            17: Transform((8, 13, 3), (4, -12, -3)),
            22: Transform((1, 4, 1), (0, 14, -2)),
            27: REST,
        },
        pump=pump,
        left_hand=pump,
        shell=_ejection(15),
    )


def _alt_shot_clip() -> Clip:
    """A slug throws the muzzle high, and the gun is rolled over and racked hard."""
    pump = {16: REST, 20: STROKE, 22: STROKE, 25: REST}
    return track_clip(
        weapon={
            1: Transform((10, -3, -1), (8, -80, 8)),
            2: Transform((18, -7, -3), (16, -100, 16)),
            5: Transform((24, -11, -5), (24, -84, 22)),
            13: Transform((6, 10, 3), (10, 14, -8)),
            16: Transform((12, 26, 7), (14, 36, -2)),
            20: Transform((17, 34, 9), (18, 10, -4)),
            25: Transform((4, 16, 4), (6, 40, -6)),
            33: REST,
        },
        pump=pump,
        left_hand=pump,
        shell=_ejection(18),
    )


def _pinch(hand: Hand) -> Transform:
    return move_hand_to(hand, CHAMBER + Vector((-4, -28, -40)), (0, -8, -10))


def _reload_round_clip(hand: Hand) -> Clip:
    pinch = _pinch(hand)
    out_of_view = Vector(POUCH) * 1.25
    below = translated(pinch, out_of_view)
    waiting = Transform((20, 0, -35), out_of_view)
    return held_clip(
        weapon={7: RAISED, 9: JOLTED, 14: RAISED},
        left_hand={0: below, 5: translated(pinch, GATE), 9: translated(pinch, PUSHED), 15: below},
        left_fingers={0: PINCHED},
        shell={
            0: waiting,
            5: Transform((10, 0, -35), GATE),
            9: REST,
            10: Transform(scale=HIDDEN_SCALE),
            14: Transform(waiting.rotation, out_of_view, HIDDEN_SCALE),
            15: waiting,
        },
    )


def _reload_clip(hand: Hand) -> Clip:
    pinch = _pinch(hand)
    weapon, shell, left_hand = {9: RAISED}, {}, {1: REST}
    for seated in SHELLS_IN:
        weapon |= {
            seated - 2: RAISED,
            seated: JOLTED,
            seated + 4: RAISED,
        }
        left_hand |= {
            seated - 7: translated(pinch, POUCH),
            seated - 3: translated(pinch, GATE),
            seated: translated(pinch, PUSHED),
        }
        shell |= {
            seated - 9: Transform(scale=HIDDEN_SCALE),
            seated - 8: Transform((0, 0, -25), POUCH, HIDDEN_SCALE),
            seated - 7: Transform((20, 0, -35), POUCH),
            seated - 3: Transform((10, 0, -35), GATE),
            seated: REST,
        }
    pump = {58: REST, 62: STROKE, 63: STROKE, 66: REST}
    weapon |= {
        58: Transform((8, 8, 6), (8, 25, 0)),
        62: Transform((12, 12, 6), (8, 2, -2)),
        66: Transform((3, 4, 3), (3, 26, -2)),
        75: REST,
    }
    left_hand |= {50: Transform(translation=(-50, -130, -50)), 56: REST, **pump}
    fingers = {4: REST, 9: PINCHED, 48: PINCHED, 53: REST}
    return track_clip(
        weapon=weapon, shell=shell, left_hand=left_hand, left_fingers=fingers, pump=pump
    )


def shotgun() -> Model:
    weapon = shotgun_weapon()
    clips = common_clips(Transform((-4, -9, 10), (10, 0, -12)))
    clips |= {
        "shot": _shot_clip(),
        "alt_shot": _alt_shot_clip(),
        "reload": _reload_clip(weapon.left.hand),
        "reload_round": _reload_round_clip(weapon.left.hand),
        "melee": bash_clip(),
    }
    return viewmodel(weapon, clips)


MODELS = {"shotgun": shotgun, "shotgun_item": lambda: item_model(shotgun_weapon())}
