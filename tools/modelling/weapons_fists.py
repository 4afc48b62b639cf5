"""Two gloved fists held low, for an empty weapon slot."""

import math

from modelling.geometry import Shape
from modelling.hands import Grasp, curled, glove
from modelling.rig import Clip, Model, Move, Pose, cycle
from modelling.weapons_parts import frame
from modelling.weapons_rig import REST, Arm, Weapon, carrying_clips, held, tracks

FIST = Grasp(
    wrist=(14, -72, -2),
    fingers=curled([(20, 12), (-22, 26), (-34, 0), (-18, -12)], 32),
    thumb=[(4, -56, 12), (-14, -28, 42), (-36, -2, 46), (-46, 10, 20)],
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
            2: Move((-8, -16, 0), (-75, 160, 70)),
            3: Move((-12, -22, 0), (-110, 215, 88)),
            5: Move((-12, -22, 0), (-108, 200, 82)),
            13: REST,
        },
        left_hand={3: Move((4, 0, 6), (-22, -45, -22)), 6: Move((4, 0, 6), (-22, -45, -22))},
    )


def fists() -> Model:
    right = glove(FIST).placed(frame((165, 0, 0), (34, -62, 12)))
    left = right.mirrored().placed(frame((0, 20, -8)))
    arms = Arm(left, (-290, 90, -370)), Arm(right, (290, 70, -370))
    clips = carrying_clips(REST) | {"run": cycle(21, _run), "melee": _punch()}
    return held(Weapon(frame((0, 385, -122)), Shape(), [], *arms), clips)


MODELS = {"fists": fists}
