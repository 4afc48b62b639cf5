"""Two gloved fists held low, for an empty weapon slot."""

import math

from modelling.toolkit.geometry import Shape
from modelling.toolkit.rig import Clip, Model, Move, Pose, cycle
from modelling.weapons.gun_parts import frame
from modelling.weapons.hands import Grasp, curled, glove
from modelling.weapons.viewmodel import REST, Arm, Weapon, carrying_clips, held, tracks

FIST = Grasp(
    wrist=(12, -64, -2),
    fingers=curled([(18, 8), (-15, 22), (-25, -2), (-8, -12)], 32),
    thumb=[(6, -48, 8), (-3, -24, 33), (-19, -2, 43), (-34, 10, 26)],
)


def _run(phase: float) -> Pose:
    def pump(swing: float) -> Move:
        return Move((10 * swing, 0, 4 * swing), (-12 * swing, 42 * swing, 18 * swing - 22))

    swing = math.sin(phase * math.tau)
    return {
        "weapon": Move(shift=(0, 0, 5 * math.cos(2 * phase * math.tau))),
        "right_hand": pump(swing),
        "left_hand": pump(-swing).mirrored(),
    }


def _punch() -> Clip:
    return tracks(
        right_hand={
            1: Move((0, -10, 0), (-10, 30, 18)),
            2: Move((-6, -10, 0), (-70, 125, 50)),
            3: Move((-8, -16, 0), (-100, 170, 62)),
            5: Move((-8, -16, 0), (-98, 158, 57)),
            13: REST,
        },
        left_hand={3: Move((4, 0, 6), (-22, -45, -22)), 6: Move((4, 0, 6), (-22, -45, -22))},
    )


def fists() -> Model:
    right = glove(FIST).placed(frame((160, 0, 0), (36, 0, 14)) @ frame((0, 0, 0), (0, -66, 0)))
    left = right.mirrored().placed(frame((0, 20, -8)))
    arms = Arm(left, (-270, 110, -390)), Arm(right, (270, 90, -390))
    clips = carrying_clips(REST) | {"run": cycle(21, _run), "melee": _punch()}
    return held(Weapon(frame((0, 375, -112)), Shape(), [], *arms), clips)


MODELS = {"fists": fists}
