"""Two gloved fists held low, for an empty weapon slot."""

import math

from modelling.toolkit.geometry import Shape
from modelling.toolkit.rig import Clip, Model, Pose, Transform, looping_clip
from modelling.weapons.clips import REST, common_clips, track_clip
from modelling.weapons.gun_parts import placement
from modelling.weapons.hands import Grasp, curled_fingers, glove
from modelling.weapons.viewmodel import Arm, Weapon, viewmodel

FIST = Grasp(
    wrist=(12, -64, -2),
    fingers=curled_fingers([(18, 8), (-15, 22), (-25, -2), (-8, -12)], 32),
    thumb=[(6, -48, 8), (-3, -24, 33), (-19, -2, 43), (-34, 10, 26)],
)


def _run_pose(phase: float) -> Pose:
    def pump(swing: float) -> Transform:
        return Transform((10 * swing, 0, 4 * swing), (-12 * swing, 42 * swing, 18 * swing - 22))

    swing = math.sin(phase * math.tau)
    return {
        "weapon": Transform(translation=(0, 0, 5 * math.cos(2 * phase * math.tau))),
        "right_hand": pump(swing),
        "left_hand": pump(-swing).mirrored(),
    }


def _punch_clip() -> Clip:
    return track_clip(
        right_hand={
            1: Transform((0, -10, 0), (-10, 30, 18)),
            2: Transform((-6, -10, 0), (-70, 125, 50)),
            3: Transform((-8, -16, 0), (-100, 170, 62)),
            5: Transform((-8, -16, 0), (-98, 158, 57)),
            13: REST,
        },
        left_hand={
            3: Transform((4, 0, 6), (-22, -45, -22)),
            6: Transform((4, 0, 6), (-22, -45, -22)),
        },
    )


def fists() -> Model:
    right = glove(FIST).transformed(
        placement((160, 0, 0), (36, 0, 14)) @ placement((0, 0, 0), (0, -66, 0))
    )
    left = right.mirrored().transformed(placement((0, 20, -8)))
    arms = Arm(left, (-270, 110, -390)), Arm(right, (270, 90, -390))
    clips = common_clips(REST) | {"run": looping_clip(21, _run_pose), "melee": _punch_clip()}
    return viewmodel(Weapon(placement((0, 375, -112)), Shape(), [], *arms), clips)


MODELS = {"fists": fists}
