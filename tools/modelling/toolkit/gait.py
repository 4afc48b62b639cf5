"""Legs that keep their feet on the ground while the body above them moves."""

import math
from dataclasses import dataclass

from mathutils import Vector

from modelling.toolkit.geometry import Point, Shape, rotation
from modelling.toolkit.rig import Bone, Clip, Move, Pose

SIDES = ("right", "left")


def wave(phase: float) -> float:
    """A sine wave with a period of 1."""
    return math.sin(math.tau * phase)


def both_sides(name: str, pivot: Point, shape: Shape, parent: str) -> list[Bone]:
    """A bone given for the right (+X), and its mirror image. `{side}` in a name is filled in."""
    x, y, z = pivot
    return [
        Bone(name.format(side="right"), (x, y, z), shape, parent.format(side="right")),
        Bone(name.format(side="left"), (-x, y, z), shape.mirrored(), parent.format(side="left")),
    ]


def sided(name: str, right: Move, left: Move | None = None) -> Pose:
    """Moves for a pair of bones, both written as if for the right."""
    return {f"{name}_right": right, f"{name}_left": (left or right).mirrored()}


def footfall(phase: float, stride: float, stance: float, lift: float) -> Vector:
    """A foot's offset in a walk that covers `stride` metres, planted for `stance` of the cycle."""
    phase %= 1
    travel = stride * stance
    if phase < stance:
        return Vector((0, travel / 2 - stride * phase, 0))
    swing = (phase - stance) / (1 - stance)
    return Vector((0, -travel / 2 * math.cos(math.pi * swing), lift * math.sin(math.pi * swing)))


@dataclass(frozen=True)
class Legs:
    """A pair of legs, given by the right one's joints at rest."""

    name: str
    hip: Point
    knee: Point
    ankle: Point
    body_pivot: Point
    toe_drop: float = 120  # degrees that a foot tips for each metre that it is lifted

    def bones(self, body: str, thigh: Shape, shin: Shape, foot: Shape) -> list[Bone]:
        names = [f"{self.name}_{part}_{{side}}" for part in ("thigh", "shin", "foot")]
        return [
            *both_sides(names[0], self.hip, thigh, body),
            *both_sides(names[1], self.knee, shin, names[0]),
            *both_sides(names[2], self.ankle, foot, names[1]),
        ]

    def planted(self, body: Move, right: Point = (0, 0, 0), left: Point | None = None) -> Pose:
        """Bend the legs so that each foot lies at an offset from rest, whatever the body does."""
        pose = {}
        for side, offset in zip(SIDES, (right, right if left is None else left), strict=True):
            thigh, shin = self._bend(body if side == "right" else body.mirrored(), Vector(offset))
            toes_down = self.toe_drop * min(offset[2], 0.3)
            foot = -thigh - shin - body.turn[0] - toes_down
            for part, pitch in (("thigh", thigh), ("shin", shin), ("foot", foot)):
                pose[f"{self.name}_{part}_{side}"] = Move((pitch, 0, 0))
        return pose

    def steps(self, right: Point, left: Point | None = None) -> Pose:
        """Offsets of the feet, which blend like any pose until `footed` bends the legs to them."""
        offsets = (right, right if left is None else left)
        return {f"{self.name}_step_{s}": Move(shift=o) for s, o in zip(SIDES, offsets, strict=True)}

    def _bend(self, body: Move, offset: Vector) -> tuple[float, float]:
        """The pitch of thigh and shin in degrees, solved in the side view."""
        pivot = Vector(self.body_pivot)
        target = Vector(self.ankle) + offset - Vector(body.shift) - pivot
        target = rotation(*body.turn).inverted() @ target + pivot
        upper = (Vector(self.knee) - Vector(self.hip)).yz
        lower = (Vector(self.ankle) - Vector(self.knee)).yz
        reach = (target - Vector(self.hip)).yz
        cosine = (reach.length**2 - upper.length**2 - lower.length**2) / (
            2 * upper.length * lower.length
        )
        rest = lower.angle_signed(upper)
        knee = math.copysign(math.acos(max(-0.95, min(cosine, 0.99))), rest) - rest
        bent = upper + (rotation(x=math.degrees(knee)) @ Vector((0, *lower))).yz
        return math.degrees(reach.angle_signed(bent)), math.degrees(knee)


def footed(clip: Clip, body: str, *pairs: Legs) -> Clip:
    """Bend the legs in every frame, so that each foot is at rest or where `Legs.steps` put it."""
    frames = []
    for pose in map(dict, clip):
        for legs in pairs:
            feet = [pose.pop(f"{legs.name}_step_{side}", Move()).shift for side in SIDES]
            pose |= legs.planted(pose.get(body, Move()), *feet)
        frames.append(pose)
    return frames
