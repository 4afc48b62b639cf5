"""The quencher's clips and models."""

from mathutils import Vector

from modelling.toolkit.rig import Clip, Model, Transform
from modelling.weapons.clips import (
    REST,
    bash_clip,
    carrying,
    common_clips,
    layered,
    move_hand_to,
    track_clip,
    translated,
)
from modelling.weapons.hands import (
    Hand,
)
from modelling.weapons.quencher_body import TANK, quencher_weapon
from modelling.weapons.viewmodel import item_model, viewmodel

STROKE = Transform(translation=(0, -52, 0))
EMPTY = Transform((0, -170, 0))  # the gauge's needle


def _shot_clip() -> Clip:
    """A shudder that has all but died away in an eighth of a second, when the next one starts."""
    return track_clip(
        weapon={
            1: Transform((0.5, 0.9, 0), (0.8, -8, 0.8)),
            2: Transform((0.6, -0.6, 0.1), (-0.6, -7, 1.4)),
            3: Transform((0.1, 0.3, 0), (0.3, -2, -0.3)),
            4: REST,
        },
        nozzle={1: Transform(translation=(0, -4, 0), scale=1.04), 4: REST},
        needle={1: Transform((0, -16, 0)), 3: Transform((0, 5, 0))},
    )


def _alt_shot_clip() -> Clip:
    """The pump slams back, and the gun sweeps the wave out from right to left."""
    pump = {2: STROKE, 13: STROKE, 20: REST}
    return track_clip(
        weapon={
            1: Transform((2, 5, -3), (6, -44, 0)),
            3: Transform((9, 10, -5), (14, -72, 6)),
            9: Transform((11, -14, 6), (0, -18, 6)),
            14: Transform((4, -8, 6), (-6, 0, -4)),
            20: Transform((-2, 3, 0), (0, 16, -5)),
            27: REST,
        },
        pump=pump,
        left_hand=pump,
        nozzle={
            2: Transform(scale=1.3),
            6: Transform(scale=1.2),
            11: Transform(scale=0.95),
            15: REST,
        },
        magazine={2: Transform(translation=(0, 0, 5)), 5: REST},
        valve={5: Transform((0, -120, 0)), 13: Transform((0, -120, 0)), 24: REST},
        needle={5: EMPTY, 13: EMPTY, 20: Transform((0, 24, 0)), 24: REST},
    )


def _reload_clip(hand: Hand) -> Clip:
    """The tank rolls off into the hand. A full one goes on, and two strokes prime the pump."""
    tipped = Transform((8, -14, 11), (52, 70, 6))
    hold = move_hand_to(hand, TANK + Vector((-22, 0, -2)), (0, 32, 0))
    beside = Transform(translation=(-62, 0, 4))
    pouch = Transform(translation=(-110, -150, -420))
    clear = Transform(translation=(-135, -16, -30))
    swap = {14: beside, 18: clear, 25: pouch, 29: pouch, 37: clear, 41: beside}
    pump = {54: REST, 58: STROKE, 62: REST, 66: STROKE, 70: REST}
    aside = Transform((0, 16, 0), (-115, -70, -50))
    dropped = Transform(translation=(-20, -8, -48))
    spread = Transform((0, 30, 0))
    return track_clip(
        weapon={
            10: tipped,
            14: Transform((8, -22, 12), (46, 70, 2)),
            27: Transform((10, -6, 10), (52, 72, 12)),
            41: tipped,
            44: Transform((9, 0, 10), (64, 70, 4)),
            54: Transform((7, 5, 7), (20, 40, 4)),
            58: Transform((10, 8, 7), (22, 22, 6)),
            62: Transform((5, 4, 6), (16, 40, 0)),
            66: Transform((8, 7, 5), (14, 16, 4)),
            70: Transform((1, 2, 2), (6, 24, -3)),
            75: REST,
        },
        magazine={
            10: REST,
            12: Transform(translation=(-22, 0, 10)),
            **swap,
            43: Transform(translation=(-14, 0, 9)),
            44: REST,
        },
        left_hand={
            1: REST,
            4: dropped,
            8: aside,
            12: translated(hold, beside.translation),
            **carrying(hold, swap),
            43: translated(hold, (-48, 0, 10)),
            47: aside,
            51: dropped,
            **pump,
        },
        left_fingers={3: REST, 9: spread, 45: spread, 52: REST},
        pump=pump,
        valve={8: Transform((0, 150, 0)), 45: Transform((0, 150, 0)), 54: REST},
        needle={
            6: EMPTY,
            54: EMPTY,
            59: Transform((0, -80, 0)),
            62: Transform((0, -95, 0)),
            67: Transform((0, 18, 0)),
            72: REST,
        },
    )


def quencher() -> Model:
    weapon = quencher_weapon()
    clips = common_clips(Transform((-4, -9, 10), (10, 0, -8)))
    drift = {20: Transform((0, 6, 0)), 42: Transform((0, -5, 0)), 59: REST}
    clips |= {
        "idle": layered(clips["idle"], needle=drift),
        "shot": _shot_clip(),
        "alt_shot": _alt_shot_clip(),
        "reload": _reload_clip(weapon.left.hand),
        "melee": bash_clip(),
    }
    return viewmodel(weapon, clips)


MODELS = {"quencher": quencher, "quencher_item": lambda: item_model(quencher_weapon())}
