"""The model, bone, pose and clip types, and the functions that build clips from poses."""

import itertools
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from mathutils import Vector

from modelling.toolkit.curves import smoothstep
from modelling.toolkit.geometry import Point, Shape

FRAME_RATE = 30
SHAKE_RATE = 1.9  # radians a frame


@dataclass(frozen=True)
class Bone:
    """A pivot and the shape rigidly bound to it, both in model space.

    A model must list each parent before its children.
    """

    name: str
    pivot: Point = (0, 0, 0)
    shape: Shape = field(default_factory=Shape)
    parent: str | None = None


@dataclass(frozen=True)
class Transform:
    """A bone's change from its rest pose, along the model's axes as its parent has moved them."""

    rotation: Point = (0, 0, 0)  # Euler angles in degrees, as `geometry.rotation` takes them
    translation: Point = (0, 0, 0)
    scale: float = 1

    def lerp(self, other: "Transform", fraction: float) -> "Transform":
        return Transform(
            Vector(self.rotation).lerp(Vector(other.rotation), fraction),
            Vector(self.translation).lerp(Vector(other.translation), fraction),
            self.scale + (other.scale - self.scale) * fraction,
        )

    def mirrored(self) -> "Transform":
        """The same transform for the other side of the body."""
        pitch, roll, yaw = self.rotation
        x, y, z = self.translation
        return Transform((pitch, -roll, -yaw), (-x, y, z), self.scale)


Pose = Mapping[str, Transform]  # bones left out are at rest
Clip = Sequence[Pose]  # one pose for each frame


def keyframe_clip(keys: Mapping[int, Pose]) -> Clip:
    """Ease between key poses, given by frame number from 0 to the clip's last frame."""
    frames = [keys[0]]
    for start, end in itertools.pairwise(sorted(keys)):
        for frame in range(start + 1, end + 1):
            frames.append(blend_poses(keys[start], keys[end], smoothstep(frame, start, end)))
    return frames


def looping_clip(frames: int, pose_at: Callable[[float], Pose]) -> Clip:
    """Sample a loop from a function of its phase, which runs from 0 to just below 1."""
    return [pose_at(frame / frames) for frame in range(frames)]


def blend_poses(first: Pose, second: Pose, fraction: float) -> Pose:
    """Interpolate linearly between two poses."""
    return {
        name: first.get(name, Transform()).lerp(second.get(name, Transform()), fraction)
        for name in {**first, **second}
    }


def add_poses(first: Pose, second: Pose) -> Pose:
    """Layer one pose on another: rotations and translations add, and scales multiply."""
    pose = dict(first)
    for name, transform in second.items():
        base = pose.get(name, Transform())
        pose[name] = Transform(
            Vector(base.rotation) + Vector(transform.rotation),
            Vector(base.translation) + Vector(transform.translation),
            base.scale * transform.scale,
        )
    return pose


def add_shake(clip: Clip, start: int, end: int, shake: Pose) -> Clip:
    """Add a tremble of up to plus or minus `shake`, which fades in and out between two frames."""
    frames = list(clip)
    for frame in range(start, end):
        strength = math.sin(math.pi * (frame - start) / (end - start)) ** 0.5
        offset = blend_poses({}, shake, strength * math.sin(frame * SHAKE_RATE))
        frames[frame] = add_poses(frames[frame], offset)
    return frames


@dataclass(frozen=True)
class Model:
    """The contents of one .glb file: either a static `shape`, or `bones` and their `clips`."""

    shape: Shape = field(default_factory=Shape)
    bones: Sequence[Bone] = ()
    clips: Mapping[str, Clip] = field(default_factory=dict)
    occlusion_distance: float = 0.5  # the range of the baked ambient occlusion, in metres
    on_ground: bool = True  # whether the plane z = 0 also occludes the model
