"""The rifle's clips and models."""

from mathutils import Vector

from modelling.toolkit.rig import Clip, Model, Transform
from modelling.weapons.clips import (
    HIDDEN_SCALE,
    REST,
    bash_clip,
    carrying,
    common_clips,
    held_clip,
    move_hand_to,
    track_clip,
    translated,
)
from modelling.weapons.hands import (
    Hand,
)
from modelling.weapons.rifle_body import BOLT_KNOB, CHAMBER, WELL, rifle_weapon
from modelling.weapons.viewmodel import item_model, viewmodel

OPEN = Transform(translation=(0, -72, 0))  # the bolt
PINCHED = Transform((0, -42, 0))  # the fingers, round something thin


def _shot_clip() -> Clip:
    """The bolt cycles within four frames, so that a burst can restart the clip."""
    return track_clip(
        weapon={
            1: Transform((3.4, 1.5, -0.4), (3, -44, 4)),
            2: Transform((4.6, 2, -0.5), (4, -40, 7)),
            7: Transform((-0.7, -0.5, 0), (0, 4, -1.5)),
            11: REST,
        },
        bolt={1: OPEN, 2: OPEN, 4: REST},
    )


def _charge_clip() -> Clip:
    """The rifle settles into the shoulder, while the scope focuses and the striker draws back."""
    return held_clip(
        weapon={
            0: REST,
            12: Transform((0.2, -5, -0.3), (-12, -16, 6)),
            30: Transform((0, -8, -0.6), (-20, -32, 10)),
        },
        focus_ring={0: REST, 30: Transform((0, 100, 0), (0, -4, 0))},
        striker={4: REST, 28: Transform(translation=(0, -22, 0))},
    )


def _reload_clip(hand: Hand) -> Clip:
    def down(distance: float, aside: float = 0) -> Transform:
        return Transform(translation=WELL.to_3x3() @ Vector((-aside, -aside, -distance)))

    raised = Transform((12, 30, 15), (40, 80, 34))
    hold = move_hand_to(hand, WELL @ Vector((0, 0, -58)), (8, 0, 0))
    swap = {
        13: REST,
        16: down(50),
        22: down(300, 90),
        26: down(300, 90),
        33: down(55),
        36: down(34),
        38: REST,
    }
    on_bolt = move_hand_to(hand, BOLT_KNOB + Vector((-14, -4, -14)), (0, 24, 0))
    snug = Transform((0, -14, 0))
    return track_clip(
        weapon={
            10: raised,
            13: translated(raised, (0, 0, 3)),
            15: Transform((10, 27, 15), (36, 80, 24)),
            26: Transform((13, 33, 14), (42, 80, 36)),
            36: raised,
            38: Transform((16, 32, 15), (45, 80, 46)),
            46: Transform((8, 16, 11), (26, 64, 8)),
            52: Transform((11, 13, 12), (24, 44, 10)),
            54: Transform((6, 14, 9), (22, 66, 4)),
            66: REST,
        },
        magazine=swap,
        left_hand={
            1: REST,
            6: Transform(translation=(-14, -80, -100)),
            9: translated(hold, (0, 8, -20)),
            11: hold,
            **carrying(hold, swap),
            40: translated(hold, (0, 0, -34)),
            43: translated(hold, (-80, 10, 0)),
            47: on_bolt,
            48: on_bolt,
            52: translated(on_bolt, OPEN.translation),
            55: translated(on_bolt, (-50, -30, -50)),
            60: Transform(translation=(-20, -30, -46)),
            64: REST,
        },
        left_fingers={8: REST, 12: snug, 39: snug, 42: REST, 46: PINCHED, 53: PINCHED, 58: REST},
        bolt={48: REST, 52: OPEN, 54: REST},
    )


def _reload_round_clip(hand: Hand) -> Clip:
    """The bolt stays open, and the hand thumbs a cartridge in through the port."""
    raised = Transform((7, 16, 13), (48, 60, -2))
    pinch = move_hand_to(hand, CHAMBER + Vector((0, -22, -52)), (0, -8, -10))
    pouch, port = (-80, -90, -270), (-64, -12, 12)
    below = translated(pinch, pouch)
    waiting = Transform((45, 0, -20), pouch)
    return held_clip(
        weapon={8: raised, 10: Transform((8, 19, 12), (54, 66, -1)), 15: raised},
        bolt={0: OPEN},
        left_hand={
            0: below,
            6: translated(pinch, port),
            10: translated(pinch, (-52, 4, 24)),
            16: below,
        },
        left_fingers={0: PINCHED},
        cartridge={
            0: waiting,
            6: Transform((36, 0, -24), port),
            10: REST,
            11: Transform(scale=HIDDEN_SCALE),
            15: Transform(waiting.rotation, pouch, HIDDEN_SCALE),
            16: waiting,
        },
    )


def rifle() -> Model:
    weapon = rifle_weapon()
    clips = common_clips(Transform((-4, -9, 10), (10, 0, -10)))
    clips |= {
        "shot": _shot_clip(),
        "charge": _charge_clip(),
        "reload": _reload_clip(weapon.left.hand),
        "reload_round": _reload_round_clip(weapon.left.hand),
        "melee": bash_clip(),
    }
    return viewmodel(weapon, clips)


MODELS = {"rifle": rifle, "rifle_item": lambda: item_model(rifle_weapon())}
