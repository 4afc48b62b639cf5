"""Legs that stand out to the side like a crab's, and the IK that keeps their tips planted."""

import math
from dataclasses import dataclass

from mathutils import Matrix, Quaternion, Vector

from modelling.toolkit.gait import SIDES, bone_pair, step_targets
from modelling.toolkit.geometry import Point, Shape, euler_degrees, rotation
from modelling.toolkit.rig import Bone, Clip, Pose, Transform


@dataclass(frozen=True)
class SplayedLegs:
    """A pair of legs, defined by the right leg's joints in the rest pose. Knees bend upwards."""

    name: str
    hip: Point
    knee: Point
    tip: Point
    body_pivot: Point

    def bones(self, body: str, thigh: Shape, shin: Shape) -> list[Bone]:
        thighs = f"{self.name}_thigh_{{side}}"
        return [
            *bone_pair(thighs, self.hip, thigh, body),
            *bone_pair(f"{self.name}_shin_{{side}}", self.knee, shin, thighs),
        ]

    def tip_targets(self, right: Point, left: Point | None = None) -> Pose:
        """IK targets for the tips, which blend like bones until `apply_ik` resolves them."""
        return step_targets(self.name, right, left)

    def apply_ik(self, clip: Clip, body: str) -> Clip:
        """Bend the legs in every frame, so that each tip is on its target, or else at rest."""
        frames = [dict(pose) for pose in clip]
        for pose in frames:
            for side in SIDES:
                offset = pose.pop(f"{self.name}_step_{side}", Transform()).translation
                moved = pose.get(body, Transform())
                joints = self._solve(moved if side == "right" else moved.mirrored(), offset)
                for part, joint in zip(("thigh", "shin"), joints, strict=True):
                    pose[f"{self.name}_{part}_{side}"] = (
                        joint if side == "right" else joint.mirrored()
                    )
        return frames

    def _solve(self, body: Transform, offset: Point) -> tuple[Transform, Transform]:
        """The right thigh's and shin's transforms."""
        hip, knee, tip, pivot = map(Vector, (self.hip, self.knee, self.tip, self.body_pivot))
        target = tip + Vector(offset) - Vector(body.translation) - pivot
        reach = rotation(*body.rotation).inverted() @ target + pivot - hip
        upper, lower = knee - hip, tip - knee
        along = (reach.length**2 + upper.length**2 - lower.length**2) / (2 * reach.length)
        if abs(along) > upper.length:
            raise ValueError(f"the {self.name} legs cannot reach the offset {tuple(offset)}")
        outwards = Vector((0, 0, 1)) + reach.xy.to_3d()
        bend = (outwards - outwards.project(reach)).normalized()
        new_upper = reach.normalized() * along + bend * math.sqrt(upper.length**2 - along**2)
        new_lower = reach - new_upper
        thigh = _frame(new_upper, new_lower) @ _frame(upper, lower).inverted()
        shin = lower.rotation_difference(thigh.inverted() @ new_lower)
        return Transform(euler_degrees(thigh)), Transform(euler_degrees(shin))


def _frame(upper: Vector, lower: Vector) -> Quaternion:
    """The orientation whose X runs along the thigh and whose Y is the knee's hinge."""
    along, hinge = upper.normalized(), upper.cross(lower).normalized()
    return Matrix((along, hinge, along.cross(hinge))).transposed().to_quaternion()
