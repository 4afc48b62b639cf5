"""The clips and model of the roc, a flying boss that throws volleys and fires a beam."""

from collections.abc import Sequence

from modelling.bosses.roc_body import TAIL, roc_bones
from modelling.toolkit.collapse import collapse_clip
from modelling.toolkit.curves import sine
from modelling.toolkit.gait import pair_pose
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

SCREAM = {
    "head": Transform((0, 4, 4)),
    "jaw": Transform((4, 0, 0)),
    **pair_pose("pinion", Transform((0, 3, 0))),
}


def _wing_pose(lifts: tuple[float, float, float], sweeps: tuple[float, float, float]) -> Pose:
    """Raise (`lifts`) and swing forward (`sweeps`) the shoulder, elbow and wrist, in degrees."""
    pose: dict[str, Transform] = {}
    for name, lift, sweep in zip(("wing", "forewing", "pinion"), lifts, sweeps, strict=True):
        pose |= pair_pose(name, Transform((0, -lift, sweep)))
    return pose


def _pose(pitch: float, push: float, rise: float, neck: float, jaw: float) -> Pose:
    return {
        "body": Transform((pitch, 0, 0), (0, push, rise)),
        "neck": Transform((neck * 0.6, 0, 0)),
        "head": Transform((neck * 0.4, 0, 0)),
        "jaw": Transform((-jaw, 0, 0)),
        "crest": Transform((-jaw * 0.5, 0, 0)),
        "tail_0": Transform((-pitch * 0.5, 0, 0)),
        **pair_pose("leg", Transform((pitch, 0, 0))),
    }


def _exposed_core_pose(fraction: float) -> Pose:
    """Part the breast feathers and swell the core. 1 is the full pose."""
    breast = Transform((0, 0, -75 * fraction), (0.05 * fraction, 0, 0))
    return {**pair_pose("breast", breast), "core": Transform(scale=1 + 0.35 * fraction)}


def _tail_pose(phase: float, swing: float) -> Pose:
    """A wave that runs down the tail."""
    return {
        f"tail_{i}": Transform(
            (swing * sine(phase - 0.16 * i), 0, swing * sine(phase - 0.2 * i + 0.3))
        )
        for i in range(len(TAIL))
    }


def _flap_pose(phase: float, pitch: float, amplitude: float) -> Pose:
    lifts = (amplitude * sine(phase) - 3, 14 * sine(phase - 0.14) - 6, 20 * sine(phase - 0.24) - 4)
    sweeps = (-9 * sine(phase) + pitch / 3, -6 * sine(phase - 0.1), -8 * sine(phase - 0.2))
    nod = 4 * sine(phase - 0.2)
    pose = _pose(pitch + nod / 2, 0, -0.14 * sine(phase - 0.08), -0.8 * pitch - nod, 4)
    return add_poses(pose | _wing_pose(lifts, sweeps), _tail_pose(phase, 7))


def _spread_pose() -> Pose:
    return _pose(-4, 0, 0, 30, 34) | _wing_pose((16, -10, 12), (-6, 0, 4)) | _exposed_core_pose(1)


def _beam_pose(phase: float) -> Pose:
    shudder = sine(4 * phase)
    quiver = _wing_pose(
        (shudder, 1.2 * sine(4 * phase - 0.2), 3 * sine(4 * phase - 0.3)), (0, 0, 0)
    )
    quiver |= {"body": Transform((0, 0.5 * sine(3 * phase), 0), (0, 0.025 * shudder, 0))}
    quiver |= {
        "core": Transform(scale=1 + 0.07 * shudder),
        "head": Transform((0, 0, 3 * sine(3 * phase))),
    }
    return add_poses(_spread_pose(), add_poses(quiver, _tail_pose(phase, 4)))


def _stunned_pose(phase: float) -> Pose:
    beat = sine(2 * phase)
    pose = _pose(-5, 0, -0.12 - 0.05 * beat, -12, 24) | _exposed_core_pose(0.95 + 0.1 * beat)
    pose |= _wing_pose((-14 + 7 * beat, -24 + 5 * sine(2 * phase - 0.2), -22), (-8, 4, 8))
    loll = {"neck": Transform((0, 32 + 6 * sine(phase), 0)), "head": Transform((-18, 16, -14))}
    loll |= {"crest": Transform((36, 0, 0)), "body": Transform((0, 4 * sine(phase), 0))}
    return add_poses(pose, add_poses(loll, _tail_pose(phase, 4)))


def _arrive_clip(wrapped: Pose) -> Clip:
    """The roc spins down wrapped in its wings, throws them open and screams."""
    braking = _pose(16, 0, -0.4, -10, 10) | _wing_pose((44, 10, 14), (-10, 0, 0))
    beaten = _pose(4, 0, 0.35, -14, 6) | _wing_pose((-26, -16, -18), (24, 14, 10))
    scream = (
        _pose(10, -0.1, 0.2, 26, 44)
        | _wing_pose((26, -4, 16), (-10, 0, 0))
        | _exposed_core_pose(0.6)
    )
    clip = list(
        keyframe_clip(
            {0: wrapped, 17: wrapped, 26: braking, 35: beaten, 44: scream, 64: scream, 75: {}}
        )
    )
    for frame in range(26):
        left = (1 - frame / 26) ** 2
        descent = Transform((0, 0, 540 * left), (0, 0, 12 * left), 1 - 0.9 * left**2)
        clip[frame] = add_poses(clip[frame], {"body": descent})
    return add_shake(clip, 42, 67, SCREAM)


def _death_clip(bones: Sequence[Bone]) -> Clip:
    """She claws upward, screams, spins down head first, and shatters. The game moves her."""
    core = _exposed_core_pose(1.4)
    agony = _pose(24, -0.3, 0.5, 42, 46) | _wing_pose((50, 6, 12), (-12, 0, 0)) | core
    beaten = _pose(12, 0, 0.7, 20, 30) | _wing_pose((-28, -18, -22), (28, 14, 12)) | core
    spread = _pose(18, -0.2, 0.6, 50, 48) | _wing_pose((20, 8, 18), (-14, 0, 0)) | core
    diving = _pose(-62, 0, 0.9, 8, 40) | _wing_pose((52, 24, 20), (-38, -16, -12)) | core
    crashed = _pose(-74, 0, -0.3, 46, 20) | _wing_pose((6, -8, -6), (-12, 0, 0)) | core
    keys = {0: {}, 4: agony, 11: beaten, 17: agony, 24: beaten, 31: spread, 42: spread}
    clip = add_shake(keyframe_clip(keys | {58: diving, 77: diving, 81: crashed}), 3, 76, SCREAM)
    lead_in = []
    for frame, pose in enumerate(clip):
        falling = max(frame - 42, 0) / 39
        flutter = 14 * falling * (1 - falling) * 4 * sine(frame / 7)
        spin = {"body": Transform((0, 0, 360 * falling**1.6))}
        spin |= pair_pose("forewing", Transform((0, flutter, 0)), Transform((0, -flutter, 0)))
        lead_in.append(add_poses(add_poses(pose, spin), _tail_pose(frame / 12, 12)))
    return collapse_clip(bones, lead_in, frames=135, scatter=2.8, attached=["jaw", "crest"])


def roc() -> Model:
    bones = roc_bones()
    drawn = _pose(18, -0.4, 0.2, 4, 20) | _wing_pose((38, 6, 14), (-34, -8, -10))
    thrown = _pose(-14, 0.45, -0.05, 10, 40) | _wing_pose((-4, -12, -6), (46, 22, 24))
    follow_through = _pose(-6, 0.1, 0.2, 0, 16) | _wing_pose((-26, -18, -22), (30, 14, 12))
    flinch = _pose(9, -0.25, 0, 22, 26) | _wing_pose((10, -16, -16), (10, 8, 8))
    wrapped = _pose(-8, 0, 0, -26, 0) | _wing_pose((-8, -22, -22), (48, 56, 48))
    clips = {
        "idle": looping_clip(40, lambda phase: _flap_pose(phase, 0, 20)),
        "walk": looping_clip(30, lambda phase: _flap_pose(phase, -32, 30)),
        "windup": keyframe_clip(
            {0: {}, 15: add_poses(drawn, _wing_pose((4, 3, 3), (-4, 0, 0))), 21: drawn}
        ),
        "attack": keyframe_clip({0: drawn, 4: thrown, 11: follow_through, 24: {}}),
        "flinch": keyframe_clip({0: {}, 2: flinch, 10: {}}),
        "arrive": _arrive_clip(wrapped),
        "signal": keyframe_clip(
            {
                0: {},
                9: wrapped,
                12: wrapped,
                18: add_poses(_spread_pose(), _exposed_core_pose(0.2)),
                24: _beam_pose(0),
                45: _beam_pose(0),
            }
        ),
        "power": looping_clip(20, _beam_pose),
        "stunned": looping_clip(60, _stunned_pose),
        "death": _death_clip(bones),
    }
    return Model(bones=bones, clips=clips, occlusion_distance=0.35, on_ground=False)


MODELS = {"roc": roc}
