"""The clips and model of the ram, a boss that gores and charges."""

from collections.abc import Sequence

from mathutils import Vector

from modelling.bosses.ram_body import FORE, HIND, MANE, ram_bones
from modelling.toolkit.collapse import collapse_clip, with_bone_shed
from modelling.toolkit.curves import sine
from modelling.toolkit.gait import apply_leg_ik, foot_offset
from modelling.toolkit.geometry import Point
from modelling.toolkit.rig import (
    Bone,
    Clip,
    Model,
    Pose,
    Transform,
    add_poses,
    add_shake,
    keyframe_clip,
    looping_clip,
)

STRIDE = 2.6  # metres covered by one walk cycle
CHARGE_STRIDE = 7.0  # metres covered by one cycle of the charge
ATTACHED_BONES = ["jaw", "fore_foot", "hind_foot"]  # stay on their parents in a collapse
ROAR = {"head": Transform((0, 3, 4)), "jaw": Transform((4, 0, 0))}


def _pose(pitch: float, push: float, rise: float, head: Point, jaw: float = 0) -> Pose:
    return {
        "body": Transform((pitch, 0, 0), (0, push, rise)),
        "head": Transform(head),
        "jaw": Transform((-jaw, 0, 0)),
    }


def _bristling_pose(fraction: float) -> Pose:
    """Raise the mane and the tail, and swell the core. 1 is the full pose."""
    mane = {
        f"mane_{i}": Transform((-14 * fraction, 0, 0), (0, 0, 0.2 * fraction))
        for i in range(len(MANE))
    }
    return {
        **mane,
        "tail": Transform((-70 * fraction, 0, 0)),
        "core": Transform(scale=1 + 0.18 * fraction),
    }


def _plant_feet(clip: Clip) -> Clip:
    return apply_leg_ik(clip, "body", FORE, HIND)


def _idle_pose(phase: float) -> Pose:
    breath = sine(phase)
    pose = _pose(0, 0, 0.03 * breath, (2 * sine(phase - 0.15), 0, 0), 3 + 3 * breath)
    return add_poses(
        pose | _bristling_pose(0.12 * breath), {"tail": Transform((0, 14 * sine(phase + 0.2), 0))}
    )


def _walk_pose(phase: float) -> Pose:
    fore = [foot_offset(phase + lag, STRIDE, stance=0.6, lift=0.32) for lag in (0, 0.5)]
    hind = [foot_offset(phase + lag, STRIDE, stance=0.6, lift=0.28) for lag in (0.3, 0.8)]
    bob = -0.1 - 0.035 * sine(2 * phase + 0.1)
    return {
        "body": Transform((sine(2 * phase), 1.5 * sine(phase), 0), (0, 0, bob)),
        "head": Transform((-3 * sine(2 * phase - 0.1), -3 * sine(phase), 4 * sine(phase + 0.2))),
        "tail": Transform((-10, 18 * sine(phase), 0)),
        **FORE.foot_targets(*fore),
        **HIND.foot_targets(*hind),
    }


def _charge_pose(phase: float) -> Pose:
    pitch = -3 - 7 * sine(phase + 0.05)
    fore = [foot_offset(phase + lag, CHARGE_STRIDE, stance=0.26, lift=0.7) for lag in (0, -0.12)]
    hind = [foot_offset(phase + lag, CHARGE_STRIDE, stance=0.26, lift=0.55) for lag in (0.52, 0.4)]
    pose = _pose(pitch, 0, -0.14 - 0.1 * sine(phase + 0.1), (-20 - 0.7 * pitch, 0, 0), 12)
    return (
        pose
        | _bristling_pose(1 + 0.25 * sine(phase - 0.2))
        | FORE.foot_targets(*fore)
        | HIND.foot_targets(*hind)
    )


def _signal_clip() -> Clip:
    """The ram lowers its head and scrapes a forehoof three times."""
    keys = {0: {}, 45: _charge_pose(0)}
    for frame in (7, 18, 29):
        raised = _pose(2, -0.15, 0, (-20, -14, 12), 22) | FORE.foot_targets(
            (0, 1.0, 0.95), (0, 0, 0)
        )
        struck = _pose(-6, -0.2, -0.2, (-24, 3, 0), 4) | FORE.foot_targets((0, 0.55, 0), (0, 0, 0))
        dragged = _pose(-6, -0.3, -0.2, (-24, 12, -8)) | FORE.foot_targets(
            (0, -0.9, 0.1), (0, 0, 0)
        )
        for lag, pose in ((0, raised), (2, struck), (6, dragged)):
            keys[frame + lag] = pose | _bristling_pose(1.2 + 0.1 * lag)
    keys[40] = _pose(-4, -0.45, -0.32, (-22, 0, 0), 16) | _bristling_pose(1.3)
    return keyframe_clip(keys)


def _stunned_pose(phase: float) -> Pose:
    """The ram sits on its haunches, and its head lolls. The core stays near its usual place."""
    head = (-11 + 2 * sine(phase + 0.25), 17 + 9 * sine(phase), 4 * sine(phase + 0.25))
    pose = _pose(12, 0.1, -0.62 + 0.03 * sine(2 * phase), head, 24 + 5 * sine(2 * phase))
    pose |= (
        _bristling_pose(-0.6)
        | FORE.foot_targets((0, 0.75, 0), (0, 0.45, 0))
        | HIND.foot_targets((0, 0.3, 0))
    )
    return pose | {
        "core": Transform(scale=1.3 + 0.08 * sine(2 * phase)),
        "tail": Transform((-25, 0, 0)),
    }


def _rearing_pose(fraction: float) -> Pose:
    pose = _pose(30 * fraction, -0.35, 0.45 * fraction, (10, 0, 0), 36) | _bristling_pose(1)
    return pose | FORE.foot_targets((0, 0.1, 1.7 * fraction), (0, -0.2, 1.35 * fraction))


def _stagger_pose(side: int, sag: float) -> Pose:
    """It lurches to its right (1) or its left (-1), and throws out a hoof to catch itself."""
    pose = _pose(-5, -0.3, -sag, (-14, 24 * side, -20 * side), 30) | _bristling_pose(0.4)
    lurch = {"body": Transform((0, 11 * side, -13 * side), (0.55 * side, 0, 0))}
    hooves = [(0, 0.55, 0), (0, -0.35, 0)][::side]
    return add_poses(pose, lurch) | FORE.foot_targets(*hooves)


def _death_clip(bones: Sequence[Bone], flinch: Pose) -> Clip:
    """It rears, staggers each way and loses a horn each time, kneels, and breaks apart."""
    kneeling = _pose(-15, 0.15, -0.62, (-12, 6, 0), 12) | _bristling_pose(0.2)
    bursting = _pose(-8, 0.1, -0.45, (26, 14, 8), 40) | _bristling_pose(1.9)
    keys = {0: {}, 3: flinch, 11: _rearing_pose(1), 21: _rearing_pose(1.1)}
    keys |= {27: _stagger_pose(1, 0.35), 35: _stagger_pose(1, 0.2), 45: _stagger_pose(-1, 0.45)}
    keys |= {53: _stagger_pose(-1, 0.3), 63: kneeling, 72: kneeling}
    keys |= {81: bursting | {"core": Transform(scale=1.7)}}
    lead_in = _plant_feet(add_shake(add_shake(keyframe_clip(keys), 6, 24, ROAR), 68, 81, ROAR))
    clip = collapse_clip(bones, lead_in, frames=135, scatter=2.6, attached=ATTACHED_BONES)
    clip = with_bone_shed(bones, clip, "horn_right", 27, Vector((1.9, 0.9, 0.7)))
    return with_bone_shed(bones, clip, "horn_left", 45, Vector((-1.9, 1.1, 0.7)))


def ram() -> Model:
    bones = ram_bones()
    low = _pose(-7, -0.35, -0.22, (-30, -12, -12), 6) | _bristling_pose(0.7)
    toss = (
        _pose(12, 0.5, 0.12, (36, 16, 14), 26)
        | _bristling_pose(1)
        | FORE.foot_targets((0, 0.6, 0.5))
    )
    landed = _pose(-2, 0.2, -0.14, (10, 4, 4), 10) | FORE.foot_targets((0, 0.2, 0))
    flinch = _pose(3, -0.16, -0.06, (12, 8, -10), 18)
    crouch = _pose(-4, 0, -0.5, (-20, 0, 0))
    roar = _pose(3, 0.2, -0.1, (22, 0, 0), 40) | _bristling_pose(1.3)
    assembling = collapse_clip(
        bones, _plant_feet([crouch]), frames=22, scatter=1.8, attached=ATTACHED_BONES, seed=4
    )[::-1]
    rising = keyframe_clip(
        {
            0: crouch,
            11: _rearing_pose(1),
            15: _rearing_pose(1.05),
            20: crouch,
            26: roar,
            44: roar,
            53: {},
        }
    )
    clips = {
        "idle": looping_clip(50, _idle_pose),
        "walk": looping_clip(36, _walk_pose),
        "windup": keyframe_clip(
            {0: {}, 13: add_poses(low, {"head": Transform((-4, 0, 0))}), 18: low}
        ),
        "attack": keyframe_clip({0: low, 4: toss, 8: toss, 14: landed, 24: {}}),
        "flinch": keyframe_clip({0: {}, 2: flinch, 10: {}}),
        "signal": _signal_clip(),
        "power": looping_clip(16, _charge_pose),
        "stunned": looping_clip(50, _stunned_pose),
    }
    clips = {name: _plant_feet(clip) for name, clip in clips.items()}
    clips["arrive"] = [*assembling[:-1], *_plant_feet(add_shake(rising, 24, 47, ROAR))]
    clips["death"] = _death_clip(bones, flinch)
    return Model(bones=bones, clips=clips, occlusion_distance=0.5)


MODELS = {"ram": ram}
