"""The arc's clips and models."""

from mathutils import Vector

from modelling.toolkit.curves import axis_rotation
from modelling.toolkit.geometry import euler_degrees, rotation
from modelling.toolkit.rig import Clip, Model, Transform, add_shake
from modelling.weapons.arc_body import BOLT_SCALE, ELECTRODE_ROLLS, SOCKET, SUPPORT, arc_weapon
from modelling.weapons.clips import (
    REST,
    Track,
    bash_clip,
    carrying,
    common_clips,
    held_clip,
    layered,
    move_hand_to,
    spin_down,
    spin_up,
    track_clip,
    translated,
)
from modelling.weapons.gun_parts import (
    placement,
)
from modelling.weapons.hands import (
    Hand,
)
from modelling.weapons.viewmodel import item_model, viewmodel

FLICKER = ((0, 1), (14, 0.88), (-10, 1.05), (6, 0.8), (-16, 0.95))  # degrees of roll, and size


def _electrodes(spreads: dict[int, float]) -> dict[str, Track]:
    """The tracks that swing each electrode outwards by so many degrees, by frame."""
    return {
        f"electrode_{index}": {
            frame: Transform(axis_rotation(rotation(y=roll) @ Vector((1, 0, 0)), spread))
            for frame, spread in spreads.items()
        }
        for index, roll in enumerate(ELECTRODE_ROLLS)
    }


def _crackle(first: int, last: int, start: float, end: float) -> Track:
    """The lightning flickers between two frames, while its size goes from `start` to `end`."""
    track = {first - 1: REST}
    for frame in range(first, last + 1):
        roll, flicker = FLICKER[(last - frame) % len(FLICKER)]
        size = start + (end - start) * (frame - first) / (last - first)
        track[frame] = Transform((0, roll, 0), scale=BOLT_SCALE * size * flicker)
    return track


def _shot_clip() -> Clip:
    return track_clip(
        weapon={
            1: Transform((2, 3, -0.3), (2, -26, 2)),
            2: Transform((2.6, -2, 0.2), (-1, -22, 4)),
            3: Transform((1.6, 1.5, 0), (1, -14, 2)),
            8: REST,
        },
        rotor=spin_down(0, 10, 120),
        lightning={**_crackle(1, 4, 1.3, 1.15), 5: REST},
        **_electrodes({1: 6, 4: 4, 7: -1, 9: 0}),
    )


def _charge_clip() -> Clip:
    clip = held_clip(
        weapon={0: REST, 30: Transform((0.5, -7, 0), (-6, -22, 2))},
        rotor=spin_up(30, 720),
        lightning=_crackle(6, 30, 0.5, 1.65),
        **_electrodes({0: 0, 30: 12}),
    )
    return add_shake(clip, 8, 30, {"weapon": Transform((0.25, 0.9, 0), (0.8, 0, 0.8))})


def _alt_shot_clip() -> Clip:
    """A surge: the fork flies open, and the rotor's torque wrenches the gun over."""
    clip = track_clip(
        weapon={
            1: Transform((5, -10, -1), (5, -56, 4)),
            3: Transform((11, -24, -2), (12, -76, 14)),
            10: Transform((8, -14, 0), (8, -44, 10)),
            18: Transform((-2, 6, 0), (0, 8, -5)),
            27: REST,
        },
        rotor=spin_down(0, 27, 600),
        lightning={**_crackle(1, 12, 2.3, 1.9), 13: REST},
        **_electrodes({1: 20, 3: 27, 11: 20, 17: -3, 20: 0}),
    )
    return add_shake(clip, 3, 15, {"weapon": Transform((0.8, 2.5, 0), (2, 0, 2))})


def _hold_jar(hand: Hand) -> Transform:
    """The hand takes the jar from underneath, so that the player can still see it."""
    grasp = SOCKET @ placement((0, 0, -100), (0, 180, 70)) @ placement((-2, -8, 0))
    turn = grasp.to_quaternion() @ SUPPORT.to_quaternion().inverted()
    return move_hand_to(hand, grasp.translation, euler_degrees(turn))


def _reload_clip(hand: Hand) -> Clip:
    """The fork droops when the jar comes out, and a new jar kicks the rotor into life."""

    def out(distance: float, drop: float = 0) -> Transform:
        along = SOCKET.to_3x3() @ Vector((0, 0, -distance))
        return Transform(translation=along + Vector((0, -drop / 3, -drop)))

    raised = Transform((10, 10, 13), (50, 70, 14))
    hold = _hold_jar(hand)
    swap = {
        13: REST,
        16: out(55),
        23: out(100, 340),
        27: out(100, 340),
        35: out(55),
        38: out(36),
        40: REST,
    }
    aside = Transform((30, 0, -30), (-100, -70, -20))
    beneath = translated(hold, (-8, 20, -40))
    spread, wide = Transform((0, 0, 26)), Transform((0, 0, 62))
    return track_clip(
        weapon={
            10: raised,
            13: translated(raised, (3, 0, 2)),
            15: Transform((9, 4, 15), (38, 70, 8)),
            26: Transform((12, 16, 12), (52, 70, 16)),
            38: raised,
            40: Transform((12, 17, 11), (64, 70, 22)),
            47: Transform((8, -6, 9), (34, 50, 10)),
            66: REST,
        },
        magazine=swap,
        left_hand={
            1: REST,
            6: aside,
            9: beneath,
            12: hold,
            **carrying(hold, swap),
            43: hold,
            46: beneath,
            50: aside,
            56: REST,
        },
        left_fingers={2: wide, 8: wide, 12: spread, 41: spread, 44: wide, 55: wide, 58: REST},
        rotor={39: REST, **spin_down(40, 66, 360)},
        lightning={**_crackle(42, 49, 1.6, 1.2), 50: REST},
        **_electrodes({14: 0, 20: -9, 40: -9, 43: 12, 50: 6, 55: 0}),
    )


def arc() -> Model:
    weapon = arc_weapon()
    clips = common_clips(Transform((-4, -9, 10), (10, 0, -12)))
    # The game blends poses as matrices, so a rotor that spun at idle would shrink in each blend.
    rock = {15: Transform((0, 22, 0)), 45: Transform((0, -22, 0)), 59: REST}
    clips |= {
        "idle": layered(clips["idle"], rotor=rock),
        "draw": layered(clips["draw"], rotor=spin_down(0, 7, 120)),
        "shot": _shot_clip(),
        "charge": _charge_clip(),
        "alt_shot": _alt_shot_clip(),
        "reload": _reload_clip(weapon.left.hand),
        "melee": bash_clip(),
    }
    return viewmodel(weapon, clips)


MODELS = {"arc": arc, "arc_item": lambda: item_model(arc_weapon())}
