"""The clips and model of the titan, a boss that hurls rocks and pounds the ground."""

from collections.abc import Sequence

from modelling.bosses.titan_body import FIST, LEGS, titan_bones
from modelling.toolkit.collapse import collapse_clip
from modelling.toolkit.curves import sine
from modelling.toolkit.gait import apply_leg_ik, foot_offset, pair_pose
from modelling.toolkit.geometry import Point
from modelling.toolkit.kinematics import solve_arm_ik
from modelling.toolkit.rig import (
    Bone,
    Clip,
    Model,
    Pose,
    Transform,
    add_poses,
    add_shake,
    blend_poses,
    keyframe_clip,
    looping_clip,
)

STRIDE = 3.6  # metres covered by one walk cycle
KNUCKLES = 0.8  # the height of a fist's centre when it rests on the ground
ROAR = {
    "head": Transform((0, 2, 3)),
    "jaw": Transform((3, 0, 0)),
    "torso": Transform((0.6, 0.6, 0)),
}
STRAIN = pair_pose("forearm", Transform((2.5, 0, 0)))


def _pose(push: float, rise: float, torso: Point, head: float, jaw: float) -> Pose:
    return {
        "hips": Transform(translation=(0, push, rise)),
        "torso": Transform(torso),
        "head": Transform((head, 0, -0.7 * torso[2])),
        "jaw": Transform((-jaw, 0, 0)),
    }


def _arm_pose(arm: Point, forearm: Point, shrug: float = 0) -> Pose:
    pose = pair_pose("arm", Transform(arm)) | pair_pose("forearm", Transform(forearm))
    return pose | pair_pose("pauldron", Transform((0, -shrug, 0)))


def _exposed_core_pose(fraction: float) -> Pose:
    """Swing the ribs apart and swell the core. 1 is the full pose."""
    return {
        **pair_pose("ribs", Transform((0, 0, -42 * fraction))),
        "core": Transform(scale=1 + 0.16 * fraction),
    }


def _plant_fists(bones: Sequence[Bone], pose: Pose, x: float, y: float) -> Pose:
    """Put both fists on the ground, the right one at (x, y)."""
    pose = solve_arm_ik(bones, pose, "forearm_right", FIST, (x, y, KNUCKLES))
    return pose | pair_pose("arm", pose["arm_right"]) | pair_pose("forearm", pose["forearm_right"])


def _idle_pose(phase: float) -> Pose:
    breath, lag = sine(phase), sine(phase - 0.12)
    pose = _pose(0, 0.03 * breath, (1.2 * breath, 0, 0), -2 * lag, 4 + 4 * breath)
    return (
        pose
        | _arm_pose((0, -1.5 * lag, 0), (3 * lag, 0, 0), 2 * breath)
        | _exposed_core_pose(0.14 * breath)
    )


def _walk_pose(phase: float) -> Pose:
    swing, lag = sine(phase + 0.25), sine(phase + 0.12)
    return {
        "hips": Transform(
            (0, 0, 4 * swing), (0.08 * sine(phase), 0, -0.16 - 0.08 * sine(2 * phase + 0.1))
        ),
        "torso": Transform((-5 - sine(2 * phase), 3 * sine(phase), -11 * swing)),
        "head": Transform((3, 0, 6 * swing)),
        **LEGS.foot_targets(
            *(foot_offset(phase + shift, STRIDE, stance=0.56, lift=0.55) for shift in (0, 0.5))
        ),
        **pair_pose("arm", Transform((4 - 15 * swing, -3, 0)), Transform((4 + 15 * swing, -3, 0))),
        **pair_pose("forearm", Transform((10 - 9 * lag, 0, 0)), Transform((10 + 9 * lag, 0, 0))),
    }


def _throw_pose(push: float, torso: Point, right: tuple[float, float], left: float) -> Pose:
    """`right` is the pitch of the right arm and forearm, and `left` is that of the left arm."""
    pose = _pose(push, -0.25, torso, -0.6 * torso[0], 18) | LEGS.foot_targets((0, 0, 0))
    pose |= pair_pose("arm", Transform((right[0], right[0] / 9, 0)), Transform((left, -10, 0)))
    return pose | pair_pose("forearm", Transform((right[1], 0, 0)), Transform((25, 0, 0)))


def _throw_clips() -> tuple[Clip, Clip]:
    """The wind-up clip, in which a rock grows in the fist, and the attack clip that throws it."""
    held = {"missile": Transform(translation=(0, 0.1, -0.85), scale=3.6)}
    gripped = _throw_pose(0, (-6, 0, 6), (45, 55), 0) | held
    cocked = _throw_pose(-0.3, (8, -6, -24), (150, 52), 50) | held
    released = _throw_pose(0.25, (-12, -4, 16), (128, 8), 10)
    follow_through = _throw_pose(0.45, (-26, 4, 30), (52, 12), -25)
    attack = list(keyframe_clip({0: cocked, 4: released | held}))
    attack += [add_poses(released, {"arm_right": Transform((-26, 0, 0))})]
    attack += keyframe_clip({0: attack[-1], 3: follow_through, 9: follow_through, 25: {}})[1:]
    return keyframe_clip({0: {}, 9: gripped, 21: cocked, 27: cocked}), attack


def _raised_fists_pose(fraction: float) -> Pose:
    pose = _pose(-0.15, 0.04, (10 * fraction, 0, 0), 6, 30) | _exposed_core_pose(0.5)
    return pose | _arm_pose((168 * fraction, 6, 0), (12, 20, 0), 14)


def _stunned_pose(bones: Sequence[Bone], phase: float) -> Pose:
    breath = sine(phase)
    pose = _pose(-0.45, -0.5 + 0.04 * breath, (-18 + breath, 13, 0), -20 + 3 * breath, 20)
    pose |= _exposed_core_pose(1.15 + 0.12 * sine(2 * phase)) | LEGS.foot_targets(
        (0, -0.5, 0), (0, 0.3, 0)
    )
    pose = add_poses(pose, {"core": Transform(translation=(-0.1, 0.2, 0.22))})
    pose |= {"arm_left": Transform((14 + 2 * breath, -4, 0)), "forearm_left": Transform((12, 0, 0))}
    return solve_arm_ik(bones, pose, "forearm_right", FIST, (2.9, 0.9, KNUCKLES))


def _arrive_clip(bones: Sequence[Bone]) -> Clip:
    """The titan breaks out of the ground fists first, heaves itself up and roars."""
    hauling = _pose(-0.3, -0.9, (-34, 0, 0), 16, 8)
    roar = (
        _pose(0, -0.25, (14, 0, 0), 18, 38)
        | _arm_pose((25, -52, 0), (70, 0, 0), 12)
        | _exposed_core_pose(1)
    )
    braced = _plant_fists(bones, hauling, 2.4, 1.6)
    keys = {
        0: _raised_fists_pose(1),
        13: _raised_fists_pose(1),
        27: braced,
        36: braced,
        46: roar,
        64: roar,
        75: {},
    }
    clip = apply_leg_ik(add_shake(keyframe_clip(keys), 44, 67, ROAR), "hips", LEGS)
    depths = {0: 10.8, 13: 5.2, 24: 2.4, 36: 0, 75: 0}
    sinking = keyframe_clip(
        {frame: {"hips": Transform(translation=(0, 0, -d))} for frame, d in depths.items()}
    )
    return [add_poses(pose, sunk) for pose, sunk in zip(clip, sinking, strict=True)]


def _death_clip(bones: Sequence[Bone]) -> Clip:
    struck = (
        _pose(-0.4, -0.2, (20, -6, 12), 26, 40)
        | _arm_pose((20, -48, 0), (40, 0, 0), 12)
        | _exposed_core_pose(1)
    )
    doubled = (
        _pose(-0.3, -0.8, (-26, 6, -8), -10, 20)
        | _arm_pose((30, -8, 20), (85, 0, 0))
        | _exposed_core_pose(0.4)
    )
    bursting = (
        _pose(0, -1.0, (22, 0, 0), 32, 44)
        | _arm_pose((10, -78, 0), (30, 0, 0), 16)
        | _exposed_core_pose(2)
    )
    death_lead_in = keyframe_clip(
        {
            0: {},
            5: struck,
            18: doubled,
            29: bursting,
            38: add_poses(bursting, _exposed_core_pose(0.4)),
        }
    )
    death_lead_in = apply_leg_ik(add_shake(death_lead_in, 3, 38, ROAR | STRAIN), "hips", LEGS)
    return collapse_clip(
        bones, death_lead_in, frames=75, scatter=1.8, attached=["jaw", "missile", "leg_foot"]
    )


def titan() -> Model:
    bones = titan_bones()
    windup, attack = _throw_clips()
    flinch = _pose(-0.14, -0.08, (6, 2, 5), 12, 20) | _arm_pose((4, -7, 0), (14, 0, 0), 5)
    gather = _pose(0, -0.35, (-12, 0, 0), 6, 6) | _arm_pose((14, -10, 0), (50, 0, 0))
    blow = _plant_fists(bones, _pose(-0.35, -1.0, (-46, 0, 0), 34, 30), 1.0, 3.1)
    jolt = _plant_fists(bones, _pose(-0.35, -1.18, (-50, 0, 0), 28, 20), 1.0, 3.1)
    # The downswing stops a frame short of the blow, which is the first frame of `power`.
    downswing = [
        blend_poses(_raised_fists_pose(1.06), blow, (frame / 5) ** 1.7) for frame in range(1, 5)
    ]
    signal = keyframe_clip(
        {0: {}, 7: gather, 19: _raised_fists_pose(1), 41: _raised_fists_pose(1.06)}
    )
    pounding = keyframe_clip(
        {0: blow, 2: jolt, 6: blow, 20: _raised_fists_pose(1), 25: _raised_fists_pose(1.06)}
    )
    clips = {
        "idle": looping_clip(60, _idle_pose),
        "walk": looping_clip(48, _walk_pose),
        "windup": windup,
        "attack": attack,
        "flinch": keyframe_clip({0: {}, 3: flinch, 12: {}}),
        "signal": [*add_shake(signal, 19, 41, STRAIN | ROAR), *downswing],
        "power": [*pounding, *downswing],
        "stunned": looping_clip(60, lambda phase: _stunned_pose(bones, phase)),
    }
    clips = {name: apply_leg_ik(clip, "hips", LEGS) for name, clip in clips.items()}
    clips |= {"arrive": _arrive_clip(bones), "death": _death_clip(bones)}
    return Model(bones=bones, clips=clips, occlusion_distance=0.6)


MODELS = {"titan": titan}
