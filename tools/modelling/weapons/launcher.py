"""The launcher's clips and models."""

from mathutils import Vector

from modelling.toolkit.geometry import rotation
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
from modelling.weapons.launcher_body import CHAMBER_ANGLE, DRUM, LOADING_CHAMBER, launcher_weapon
from modelling.weapons.viewmodel import item_model, viewmodel

DRUM_OUT = Vector((-84, 0, 10))
OPENED, CLOSED, RELOADED = 11, 73, 84  # frames of the reload
ROUNDS_IN = (28, 40, 52, 64)
POUCH, LINED_UP = Vector((-70, -110, -190)), Vector((-4, -96, 0))  # from the loading chamber
PUSHED = (-4, -14, 0)  # the hand, as it seats a round
RAISED = Transform((10, 14, 6), (40, 105, 22))  # the gun, while it is loaded
JOLTED = Transform((9, 15, 6), (40, 114, 22))  # the gun, as a round goes in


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


def _alt_shot_clip() -> Clip:
    """An underarm lob: the gun scoops up from low down as it fires, and follows through."""
    behind = Transform((0, -CHAMBER_ANGLE, 0))
    return track_clip(
        weapon={
            1: Transform((-4, -4, 0), (2, -24, -34)),
            2: Transform((5, -8, 1), (2, -6, -52)),
            3: Transform((16, -12, 2), (4, 26, -52)),
            4: Transform((26, -15, 2), (8, 52, -38)),
            8: Transform((36, -18, 0), (22, 70, -10)),
            18: Transform((-3, 3, 0), (2, 4, -10)),
            22: Transform((1, 2, 0), (0, 0, 1)),
            26: REST,
        },
        drum={0: behind, 14: behind, 19: Transform((0, 6, 0)), 21: REST},
    )


def _hold_round(hand: Hand) -> Transform:
    base = DRUM + DRUM_OUT + LOADING_CHAMBER + Vector((0, -70, -42))
    return move_hand_to(hand, base, (0, 10, 10))


def _reload_round_clip(hand: Hand) -> Clip:
    """The drum spins a whole turn after each round, and the round vanishes on the far side."""
    hold = _hold_round(hand)
    out_of_view = POUCH * 1.4
    below = translated(hold, out_of_view)
    return held_clip(
        weapon={8: RAISED, 10: JOLTED, 15: RAISED},
        crane={0: Transform(translation=DRUM_OUT)},
        drum={11: REST, 23: Transform((0, 360, 0))},
        left_hand={
            0: below,
            6: translated(hold, LINED_UP),
            10: translated(hold, PUSHED),
            12: translated(hold, (-24, -44, -16)),
            20: below,
        },
        round_0={
            0: Transform(translation=out_of_view),
            6: Transform(translation=LINED_UP),
            10: REST,
            16: REST,
            17: Transform(scale=HIDDEN_SCALE),
            23: Transform(translation=out_of_view, scale=HIDDEN_SCALE),
            24: Transform(translation=out_of_view),
        },
    )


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
    weapon = {8: RAISED, OPENED + 3: Transform((26, 8, 8), (36, 95, 20)), 21: RAISED}
    hold = _hold_round(hand)
    on_drum = move_hand_to(hand, DRUM + Vector((-52, 10, -30)), (0, 20, 20))
    left_hand = {1: REST, 7: on_drum, 8: on_drum, OPENED: translated(on_drum, DRUM_OUT)}
    drum = {}
    for index, seated in enumerate(ROUNDS_IN):
        weapon |= {
            seated - 2: RAISED,
            seated: JOLTED,
            seated + 4: RAISED,
        }
        left_hand |= {
            seated - 7: translated(hold, POUCH),
            seated - 3: translated(hold, LINED_UP),
            seated: translated(hold, PUSHED),
        }
        drum[seated + 1] = Transform((0, CHAMBER_ANGLE * index, 0))
        drum[seated + 4] = Transform((0, CHAMBER_ANGLE * (index + 1), 0))
    drum |= {CLOSED - 1: Transform((0, 360, 0)), CLOSED + 7: Transform((0, 720, 0))}
    drum[RELOADED] = drum[CLOSED + 7]
    weapon |= {CLOSED - 3: RAISED, CLOSED: Transform((7, 24, 4), (48, 70, 14)), RELOADED: REST}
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
    weapon = launcher_weapon()
    clips = common_clips(Transform((-4, -9, 10), (10, 0, -12)))
    clips |= {
        "shot": _shot_clip(),
        "alt_shot": _alt_shot_clip(),
        "reload": _reload_clip(weapon.left.hand),
        "reload_round": _reload_round_clip(weapon.left.hand),
        "melee": bash_clip(),
    }
    return viewmodel(weapon, clips)


MODELS = {"launcher": launcher, "launcher_item": lambda: item_model(launcher_weapon())}
