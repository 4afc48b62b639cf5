"""The clips and model of the titan: a heart that spits lava and pounds the ground."""

import math
from collections.abc import Sequence

from modelling.bosses.titan_body import FORE, HIND, titan_bones
from modelling.toolkit.collapse import BURNT_OUT_SCALE, collapse_clip
from modelling.toolkit.curves import sine, smoothstep
from modelling.toolkit.gait import apply_leg_ik, foot_offset, pair_pose
from modelling.toolkit.geometry import Point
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
BLOW = (0, 1.9, 0.1)  # from a front hammer's place at rest to where it strikes
TREMBLE = {"frame": Transform((0.7, 1.0, 0.6)), "wheel": Transform((0, 4, 0))}
# The frames of its death. The game's effects and its sound follow the same beats.
LAST_BEAT, BURST, DEATH_FRAMES = 60, 90, 150
RACING_BEATS = 8


def _pose(push: float, rise: float, turn: Point) -> Pose:
    """The chains hang straight, however the frame is pitched."""
    chains = pair_pose("chain", Transform((-turn[0], 0, 0)))
    return {"frame": Transform(turn, (0, push, rise)), **chains}


def _swollen_pose(fraction: float) -> Pose:
    """The heart swells, its cage opens and its flues roar. Below 0 it shrinks."""
    return {
        "muscle": Transform(scale=1 + 0.09 * fraction),
        "core": Transform(scale=1 + 0.1 * fraction),
        "atria": Transform(translation=(0, 0, 0.1 * fraction), scale=1 + 0.04 * fraction),
        "vessels": Transform(translation=(0, 0, 0.12 * fraction)),
        "flames": Transform(scale=1 + 0.14 * fraction),
        **pair_pose("ribs", Transform((0, 0, -11 * max(fraction, -0.3)))),
    }


def _beat_pose(phase: float) -> Pose:
    """One heartbeat, strong and then weak. The flywheel swings with it, as a clock's does."""

    def throb(at: float) -> float:
        return math.exp(-((((phase - at + 0.5) % 1 - 0.5) / 0.06) ** 2))

    pose = _swollen_pose(throb(0.12) + 0.65 * throb(0.34) - 0.25)
    swing = {"wheel": Transform((0, 13 * sine(phase), 0))}
    swing |= pair_pose("chain", Transform((7 * sine(phase), 5 * sine(phase - 0.2), 0)))
    return add_poses(pose, swing | {"atria": Transform(scale=1 + 0.09 * throb(0.03))})


def _idle_pose(phase: float) -> Pose:
    return add_poses(
        _pose(0, 0.06 * sine(phase), (0.8 * sine(phase - 0.1), 0, 0)), _beat_pose(phase)
    )


def _walk_pose(phase: float) -> Pose:
    """One hammer is lifted at a time, and comes down hard."""
    pose = _pose(0, -0.15 - 0.09 * sine(2 * phase), (-2, 2 * sine(phase), 2.5 * sine(phase + 0.25)))
    for legs, start, lift in ((FORE, 0, 0.95), (HIND, 0.25, 0.6)):
        steps = (foot_offset(phase + start + half, STRIDE, 0.62, lift) for half in (0, 0.5))
        pose |= legs.foot_targets(*steps)
    return add_poses(pose, _beat_pose(phase))


def _stunned_pose(phase: float) -> Pose:
    """It sags forward with its cage wide open, and its beat flutters."""
    pose = _pose(0.1, -0.55 + 0.05 * sine(phase), (-6, 7 + sine(phase), 0))
    pose |= FORE.foot_targets((0, 0.9, 0), (0, -0.4, 0)) | _swollen_pose(0.3 * sine(4 * phase))
    opened = pair_pose("ribs", Transform((0, 0, -38))) | {"core": Transform(scale=1.2)}
    return add_poses(
        pose, opened | {"wheel": Transform((0, 34, 0)), "flames": Transform(scale=0.6)}
    )


def _planted(pose: Pose) -> Pose:
    return apply_leg_ik([pose], "frame", FORE, HIND)[0]


def _with_hammers(pose: Pose, pitches: Point, sides: Sequence[str] = ("right", "left")) -> Pose:
    """Plant the hind hammers, and pitch the thigh, shin and head of the front ones."""
    lifted = {
        f"fore_{part}_{side}": Transform((pitch, 0, 0))
        for part, pitch in zip(("thigh", "shin", "foot"), pitches, strict=True)
        for side in sides
    }
    return {**_planted(pose), **lifted}


def _reared_pose(fraction: float) -> Pose:
    pose = _pose(-0.5, 0.15, (17 * fraction, 0, 0)) | _swollen_pose(1.3 * fraction)
    pose |= {"wheel": Transform((0, -70 * fraction, 0))}
    return _with_hammers(pose, (52 * fraction, 112 * fraction, 8))


def _blow_pose(rise: float, left: Point = BLOW) -> Pose:
    """The hammers are on the ground ahead, where the shock wave starts."""
    pose = _pose(-0.1, rise, (-13, 0, 0)) | _swollen_pose(-0.9) | FORE.foot_targets(BLOW, left)
    return _planted(pose | {"wheel": Transform((0, 25, 0))})


def _arrive_clip() -> Clip:
    """The titan breaks out of the ground hammers first, hauls itself up, and starts to beat."""
    roar = _planted(_pose(-0.2, 0.25, (9, 0, 0)) | _swollen_pose(2))
    keys = {0: _reared_pose(1), 16: _reared_pose(1), 26: _blow_pose(-0.7), 34: _blow_pose(-0.7)}
    clip = add_shake(keyframe_clip(keys | {46: roar, 63: roar, 75: _planted({})}), 44, 67, TREMBLE)
    depths = {0: 10.8, 14: 4.6, 26: 0, 75: 0}
    sinking = keyframe_clip(
        {frame: {"frame": Transform(translation=(0, 0, -d))} for frame, d in depths.items()}
    )
    return [add_poses(pose, sunk) for pose, sunk in zip(clip, sinking, strict=True)]


def _death_clip(bones: Sequence[Bone]) -> Clip:
    """Its beat races and stops. It sinks on its hammers, swells, and bursts."""
    sagging = _pose(0.1, -1.0, (-9, 4, 0)) | _swollen_pose(-1.1) | {"flames": Transform(scale=0.3)}
    strained = _pose(-0.3, 0.35, (10, 0, 0)) | _swollen_pose(1)
    keys = {0: {}, 6: _pose(-0.5, -0.3, (8, -5, 6)), 26: _pose(0, -0.3, (-4, 5, -6))}
    keys |= {LAST_BEAT - 6: strained, LAST_BEAT: strained, LAST_BEAT + 11: sagging}
    keys |= {BURST - 6: sagging, BURST: _pose(0, -0.5, (4, 0, 0)) | _swollen_pose(3.4)}
    clip = []
    for frame, pose in enumerate(add_shake(keyframe_clip(keys), 4, LAST_BEAT, TREMBLE)):
        time = min(frame / LAST_BEAT, 1)
        beats = RACING_BEATS * (0.4 * time + 0.6 * time * time)
        spin = {"wheel": Transform((0, 720 * smoothstep(frame, 0, LAST_BEAT + 14), 0))}
        beat = _swollen_pose(1.3 * math.sin(math.pi * beats) ** 2)
        clip.append(_planted(add_poses(add_poses(pose, beat), spin)))
    molten = ("muscle", "core", "flames")
    broken = collapse_clip(bones, clip, DEATH_FRAMES, scatter=6.5, burning=molten, seed=2)
    gone = {name: Transform(scale=BURNT_OUT_SCALE) for name in molten}
    return [*broken[: BURST + 3], *({**pose, **gone} for pose in broken[BURST + 3 :])]


def titan() -> Model:
    bones, rest = titan_bones(), _planted({})
    drawn = _pose(-0.35, 0.1, (8, -6, -10)) | _swollen_pose(1.5)
    cocked = _with_hammers(drawn, (50, 105, 8), ["right"])
    struck = _blow_pose(-0.6, left=(0, 0, 0))
    blow, raised, highest = _blow_pose(-0.7), _reared_pose(1), _reared_pose(1.06)
    # The downswing stops a frame short of the blow, which is the first frame of `power`.
    downswing = [blend_poses(highest, blow, (frame / 5) ** 1.7) for frame in range(1, 5)]
    gather = _planted(_pose(0.1, -0.6, (-6, 0, 0)) | _swollen_pose(-0.8))
    signal = keyframe_clip({0: rest, 7: gather, 20: raised, 41: highest})
    pounding = keyframe_clip({0: blow, 2: _blow_pose(-0.9), 6: blow, 20: raised, 25: highest})
    flinch = _planted(_pose(-0.15, -0.1, (4, 2, 3)) | _swollen_pose(-0.8))
    clips = {
        "idle": looping_clip(45, lambda phase: _planted(_idle_pose(phase))),
        "walk": looping_clip(45, lambda phase: _planted(_walk_pose(phase))),
        "windup": keyframe_clip({0: rest, 16: cocked, 20: cocked}),
        "attack": keyframe_clip({0: cocked, 4: struck, 10: struck, 25: rest}),
        "flinch": keyframe_clip({0: rest, 2: flinch, 8: rest}),
        "signal": [*add_shake(signal, 20, 41, TREMBLE), *downswing],
        "power": [*pounding, *downswing],
        "stunned": looping_clip(32, lambda phase: _planted(_stunned_pose(phase))),
        "arrive": _arrive_clip(),
        "death": _death_clip(bones),
    }
    return Model(bones=bones, clips=clips, occlusion_distance=0.6)


MODELS = {"titan": titan}
