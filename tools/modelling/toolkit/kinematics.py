"""Forward and inverse kinematics, between parent-relative poses and model-space matrices."""

from collections.abc import Mapping, Sequence

from mathutils import Matrix, Vector

from modelling.toolkit.geometry import Point, euler_degrees, join, rotation
from modelling.toolkit.rig import Bone, Pose, Transform

# For each bone, the matrix that takes its shape from the rest pose to its posed position.
BoneMatrices = dict[str, Matrix]

ELBOW_ANGLES = range(-20, 120)  # degrees


def pose_to_matrices(bones: Sequence[Bone], pose: Pose) -> BoneMatrices:
    matrices: BoneMatrices = {}
    for bone in bones:
        transform = pose.get(bone.name, Transform())
        pivot = Vector(bone.pivot)
        local = Matrix.LocRotScale(
            pivot + Vector(transform.translation),
            rotation(*transform.rotation),
            [transform.scale] * 3,
        )
        parent = matrices[bone.parent] if bone.parent else Matrix.Identity(4)
        matrices[bone.name] = parent @ local @ Matrix.Translation(-pivot)
    return matrices


def matrices_to_pose(bones: Sequence[Bone], matrices: Mapping[str, Matrix], fallback: Pose) -> Pose:
    """The pose that gives bones these matrices. Other bones take their `fallback` transforms."""
    pose = dict(fallback)
    for index, bone in enumerate(bones):
        if bone.name not in matrices:
            continue
        local = matrices[bone.name]
        if bone.parent:
            parent = matrices.get(bone.parent) or pose_to_matrices(bones[:index], pose)[bone.parent]
            local = parent.inverted() @ local
        pivot = Vector(bone.pivot)
        _, orientation, scale = local.decompose()
        pose[bone.name] = Transform(euler_degrees(orientation), local @ pivot - pivot, scale.x)
    return pose


def solve_arm_ik(
    bones: Sequence[Bone], pose: Pose, forearm: str, hand: Point, target: Point
) -> Pose:
    """Bend an elbow and rotate its shoulder so that `hand`, a rest-pose point, is on `target`."""
    by_name = {bone.name: bone for bone in bones}
    upper_arm = by_name[by_name[forearm].parent]
    shoulder, elbow = Vector(upper_arm.pivot), Vector(by_name[forearm].pivot)
    torso = pose_to_matrices(bones, pose)[upper_arm.parent]
    to_target = torso.inverted() @ Vector(target) - shoulder

    def to_hand(bend: float) -> Vector:
        return elbow - shoulder + rotation(x=bend) @ (Vector(hand) - elbow)

    bend = min(ELBOW_ANGLES, key=lambda bend: abs(to_hand(bend).length - to_target.length))
    angles = euler_degrees(to_hand(bend).rotation_difference(to_target))
    return {**pose, upper_arm.name: Transform(angles), forearm: Transform((bend, 0, 0))}


def rest_vertices(bones: Sequence[Bone]) -> list[Vector]:
    """The distinct vertices of these bones' shapes, in the rest pose."""
    faces = join(bone.shape for bone in bones).faces
    return [Vector(point) for point in sorted({tuple(p) for face in faces for p in face.points})]
