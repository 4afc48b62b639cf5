"""Left and right pairs of bones, walk cycles, and leg IK that keeps the feet on the ground."""

import math
from dataclasses import dataclass

from mathutils import Vector

from modelling.toolkit.geometry import Point, Shape, rotation
from modelling.toolkit.rig import Bone, Clip, Pose, Transform

SIDES = ("right", "left")
TOE_DROP_HEIGHT = 0.3  # metres of lift above which a foot pitches no further


def bone_pair(name: str, pivot: Point, shape: Shape, parent: str) -> list[Bone]:
    """A right (+X) bone and its mirror image. `{side}` in a name becomes `right` or `left`."""
    x, y, z = pivot
    return [
        Bone(name.format(side="right"), (x, y, z), shape, parent.format(side="right")),
        Bone(name.format(side="left"), (-x, y, z), shape.mirrored(), parent.format(side="left")),
    ]


def pair_pose(name: str, right: Transform, left: Transform | None = None) -> Pose:
    """Pose a pair of bones. Both transforms are written as for the right side.

    The left bone mirrors the right unless `left` is given.
    """
    return {f"{name}_right": right, f"{name}_left": (left or right).mirrored()}


def foot_offset(phase: float, stride: float, stance: float, lift: float) -> Vector:
    """A foot's offset from rest at a phase of a walk cycle.

    The cycle covers `stride` metres. The foot is on the ground for the fraction `stance` of the
    cycle, and rises `lift` metres during the rest.
    """
    phase %= 1
    travel = stride * stance
    if phase < stance:
        return Vector((0, travel / 2 - stride * phase, 0))
    swing = (phase - stance) / (1 - stance)
    return Vector((0, -travel / 2 * math.cos(math.pi * swing), lift * math.sin(math.pi * swing)))


def step_targets(legs: str, right: Point, left: Point | None) -> Pose:
    """The offsets from rest of a pair of feet, both written as for the right side."""
    offsets = (right, right if left is None else left)
    return {
        f"{legs}_step_{side}": Transform(translation=offset)
        for side, offset in zip(SIDES, offsets, strict=True)
    }


@dataclass(frozen=True)
class Legs:
    """A pair of legs, defined by the right leg's joints in the rest pose."""

    name: str
    hip: Point
    knee: Point
    ankle: Point
    body_pivot: Point
    toe_drop: float = 120  # degrees that a foot pitches down for each metre that it is lifted

    def bones(self, body: str, thigh: Shape, shin: Shape, foot: Shape) -> list[Bone]:
        names = [f"{self.name}_{part}_{{side}}" for part in ("thigh", "shin", "foot")]
        return [
            *bone_pair(names[0], self.hip, thigh, body),
            *bone_pair(names[1], self.knee, shin, names[0]),
            *bone_pair(names[2], self.ankle, foot, names[1]),
        ]

    def solve_ik(
        self, body: Transform, right: Point = (0, 0, 0), left: Point | None = None
    ) -> Pose:
        """Bend the legs so that each foot is at an offset from rest, however the body has moved."""
        pose = {}
        for side, offset in zip(SIDES, (right, right if left is None else left), strict=True):
            body_for_side = body if side == "right" else body.mirrored()
            thigh, shin = self._solve_leg(body_for_side, Vector(offset))
            toes_down = self.toe_drop * min(offset[2], TOE_DROP_HEIGHT)
            foot = -thigh - shin - body.rotation[0] - toes_down
            for part, pitch in (("thigh", thigh), ("shin", shin), ("foot", foot)):
                pose[f"{self.name}_{part}_{side}"] = Transform((pitch, 0, 0))
        return pose

    def foot_targets(self, right: Point, left: Point | None = None) -> Pose:
        """IK targets for the feet, which blend like bones until `apply_leg_ik` resolves them."""
        return step_targets(self.name, right, left)

    def _solve_leg(self, body: Transform, offset: Vector) -> tuple[float, float]:
        """The pitches of the thigh and the shin in degrees, by two-bone IK in the side view."""
        pivot = Vector(self.body_pivot)
        target = Vector(self.ankle) + offset - Vector(body.translation) - pivot
        target = rotation(*body.rotation).inverted() @ target + pivot
        upper = (Vector(self.knee) - Vector(self.hip)).yz
        lower = (Vector(self.ankle) - Vector(self.knee)).yz
        to_target = (target - Vector(self.hip)).yz
        cosine = (to_target.length**2 - upper.length**2 - lower.length**2) / (
            2 * upper.length * lower.length
        )
        rest = lower.angle_signed(upper)
        cosine = max(-0.95, min(cosine, 0.99))  # so that the knee never folds flat or locks
        knee = math.copysign(math.acos(cosine), rest) - rest
        bent = upper + (rotation(x=math.degrees(knee)) @ Vector((0, *lower))).yz
        return math.degrees(to_target.angle_signed(bent)), math.degrees(knee)


def apply_leg_ik(clip: Clip, body: str, *pairs: Legs) -> Clip:
    """Bend the legs in every frame, so that each foot is on its IK target, or else at rest."""
    frames = []
    for pose in map(dict, clip):
        for legs in pairs:
            feet = [pose.pop(f"{legs.name}_step_{side}", Transform()).translation for side in SIDES]
            pose |= legs.solve_ik(pose.get(body, Transform()), *feet)
        frames.append(pose)
    return frames
