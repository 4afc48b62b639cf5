"""Builds a weapon's clips from tracks of keyframes, and has the clips that all weapons share."""

import math
from collections.abc import Mapping

from mathutils import Vector

from modelling.toolkit.geometry import Point
from modelling.toolkit.rig import Clip, Pose, Transform, add_poses, keyframe_clip, looping_clip
from modelling.weapons.hands import Hand

REST = Transform()
HIDDEN_SCALE = 0.001  # the scale of a hidden part; zero would make the joint's matrix singular

Track = Mapping[int, Transform]  # one bone's keyframes, by frame number


def track_clip(**bones: Track) -> Clip:
    """Build a clip from one track for each bone. A bone starts and ends at rest unless keyed."""
    last = max(max(track) for track in bones.values())
    eased = [
        keyframe_clip(
            {
                frame: {name: transform}
                for frame, transform in {0: REST, last: REST, **track}.items()
            }
        )
        for name, track in bones.items()
    ]
    return [
        {name: transform for pose in poses for name, transform in pose.items()}
        for poses in zip(*eased, strict=True)
    ]


def held_clip(**bones: Track) -> Clip:
    """Like `track_clip`, but a bone holds its first key from the start and its last to the end."""
    last = max(max(track) for track in bones.values())
    return track_clip(
        **{
            name: {0: track[min(track)], last: track[max(track)], **track}
            for name, track in bones.items()
        }
    )


def layered(clip: Clip, **bones: Track) -> Clip:
    """Add tracks to a clip. They must end on its last frame."""
    return [add_poses(*poses) for poses in zip(clip, track_clip(**bones), strict=True)]


def spin_up(last: int, degrees: float) -> Track:
    """Turn about the bore from rest, faster and faster."""
    return {frame: Transform((0, degrees * (frame / last) ** 2, 0)) for frame in range(last + 1)}


def spin_down(first: int, last: int, degrees: float) -> Track:
    """Turn about the bore, slower and slower, and stop at rest.

    The part jumps back by `degrees` to start, so it must look the same there. In the middle of a
    clip, use whole turns, and key the frame before `first` at rest.
    """
    return {
        frame: Transform((0, -degrees * ((last - frame) / (last - first)) ** 2, 0))
        for frame in range(first, last + 1)
    }


def carrying(hold: Transform, part: Track) -> Track:
    """The track of a hand that keeps its hold on a sliding part."""
    return {frame: translated(hold, transform.translation) for frame, transform in part.items()}


def translated(transform: Transform, offset: Point) -> Transform:
    return Transform(
        transform.rotation, Vector(transform.translation) + Vector(offset), transform.scale
    )


def move_hand_to(hand: Hand, target: Point, angles: Point = (0, 0, 0)) -> Transform:
    """The transform that makes a hand grip a point in weapon space."""
    return Transform(angles, Vector(target) - hand.centre)


def _idle_pose(phase: float) -> Pose:
    angle = phase * math.tau
    rise, drift = math.sin(angle), 1 - math.cos(angle)
    return {"weapon": Transform((0.3 * drift, 0.4 * rise, 0), (0.6 * drift, 0, 1.7 * rise))}


def _run_pose(phase: float, run_transform: Transform) -> Pose:
    angle = phase * math.tau
    swing, bounce = math.sin(angle), math.cos(2 * angle)
    angles = Vector((1.4 * math.sin(2 * angle), 2.5 * swing, -1.8 * math.sin(angle - 0.6)))
    return {
        "weapon": translated(
            Transform(angles + Vector(run_transform.rotation), run_transform.translation),
            (13 * swing, 0, 6 * bounce),
        )
    }


def common_clips(run_transform: Transform) -> dict[str, Clip]:
    """The `idle`, `run`, `jump` and `draw` clips. `run_transform` is the pose held at a run."""
    jump = {
        4: Transform((-4, 1, 0), (0, -4, -20)),
        12: Transform((2.5, -2, 0), (2, 0, 9)),
        17: Transform((0.5, -0.5, 0), (0, 0, 4)),
        21: REST,
    }
    draw = {
        0: Transform((-32, 18, 0), (30, -40, -230)),
        1: Transform((-24, 14, 0), (20, -28, -140)),
        2: Transform((-15, 9, 0), (12, -18, -75)),
        3: Transform((-7, 5, 0), (6, -9, -30)),
        4: Transform((-1, 2, 0), (2, -3, -6)),
        5: Transform((1.2, 0, 0), (0, 0, 3)),
        7: REST,
    }
    return {
        "idle": looping_clip(60, _idle_pose),
        "run": looping_clip(21, lambda phase: _run_pose(phase, run_transform)),
        "jump": track_clip(weapon=jump),
        "draw": track_clip(weapon=draw),
    }


def bash_clip() -> Clip:
    """A long gun's melee attack: both hands swing the barrel across the middle of the view."""
    return track_clip(
        weapon={
            1: Transform((5, 8, -6), (22, -30, 0)),
            2: Transform((2, 16, 10), (-30, 80, 0)),
            3: Transform((5, 24, 28), (-65, 140, 4)),
            5: Transform((1, 26, 38), (-80, 120, -10)),
            13: REST,
        }
    )
