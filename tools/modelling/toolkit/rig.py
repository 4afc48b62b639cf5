"""Models, the bones that carry their parts, and the clips that move the bones."""

import itertools
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from mathutils import Vector

from modelling.toolkit.geometry import Point, Shape

FRAME_RATE = 30


@dataclass(frozen=True)
class Bone:
    """A pivot and the shape fixed to it, both in model space. List parents before children."""

    name: str
    pivot: Point = (0, 0, 0)
    shape: Shape = field(default_factory=Shape)
    parent: str | None = None


@dataclass(frozen=True)
class Move:
    """A bone's offset from rest, along the model's axes as its parent carries them."""

    turn: Point = (0, 0, 0)  # degrees, as `geometry.rotation` takes them
    shift: Point = (0, 0, 0)
    scale: float = 1

    def towards(self, other: "Move", share: float) -> "Move":
        return Move(
            Vector(self.turn).lerp(Vector(other.turn), share),
            Vector(self.shift).lerp(Vector(other.shift), share),
            self.scale + (other.scale - self.scale) * share,
        )

    def mirrored(self) -> "Move":
        """The same move for the other side of the body."""
        (pitch, roll, yaw), (x, y, z) = self.turn, self.shift
        return Move((pitch, -roll, -yaw), (-x, y, z), self.scale)


Pose = Mapping[str, Move]  # bones left out are at rest
Clip = Sequence[Pose]  # one pose a frame


def keyed(keys: Mapping[int, Pose]) -> Clip:
    """Ease from pose to pose. Keys are frame numbers, from 0 to the clip's last frame."""
    frames = [keys[0]]
    for start, end in itertools.pairwise(sorted(keys)):
        for frame in range(start + 1, end + 1):
            time = (frame - start) / (end - start)
            frames.append(blend(keys[start], keys[end], time * time * (3 - 2 * time)))
    return frames


def cycle(frames: int, pose_at: Callable[[float], Pose]) -> Clip:
    """A loop, sampled from a function of its phase, which runs from 0 to just short of 1."""
    return [pose_at(frame / frames) for frame in range(frames)]


def blend(first: Pose, second: Pose, share: float) -> Pose:
    return {
        name: first.get(name, Move()).towards(second.get(name, Move()), share)
        for name in {**first, **second}
    }


def added(first: Pose, second: Pose) -> Pose:
    """One pose laid over another."""
    pose = dict(first)
    for name, move in second.items():
        under = pose.get(name, Move())
        pose[name] = Move(
            Vector(under.turn) + Vector(move.turn),
            Vector(under.shift) + Vector(move.shift),
            under.scale * move.scale,
        )
    return pose


def shaken(clip: Clip, start: int, end: int, shake: Pose) -> Clip:
    """Tremble by up to `shake`, one way and the other, between two frames."""
    frames = list(clip)
    for frame in range(start, end):
        swell = math.sin(math.pi * (frame - start) / (end - start)) ** 0.5
        frames[frame] = added(frames[frame], blend({}, shake, swell * math.sin(frame * 1.9)))
    return frames


@dataclass(frozen=True)
class Model:
    """What one file holds: a static `shape`, or `bones` and their `clips`."""

    shape: Shape = field(default_factory=Shape)
    bones: Sequence[Bone] = ()
    clips: Mapping[str, Clip] = field(default_factory=dict)
    shadow_reach: float = 0.5  # metres within which one face darkens another
    grounded: bool = True  # whether the plane z = 0 darkens it too
