"""Builds a weapon's first-person model, with its arms, and the item that lies in a level."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mathutils import Matrix, Vector

from modelling.toolkit.geometry import Point, Shape, euler_degrees, join, rotation
from modelling.toolkit.rig import Bone, Clip, Model, Pose, Transform
from modelling.weapons.clips import REST
from modelling.weapons.gun_parts import transformed
from modelling.weapons.hands import Hand, sleeve

MILLIMETRE = 0.001


@dataclass(frozen=True)
class Arm:
    """A hand, in weapon space, and the elbow that its sleeve points at, in camera space."""

    hand: Hand
    elbow: Point


@dataclass(frozen=True)
class Weapon:
    """A weapon in its own space, in millimetres. `stance` maps weapon space to camera space.

    Clips move the root bone, `weapon`, in camera space. They move its descendants in weapon space:
    those are `parts`, and each side's `_hand` and `_fingers`.
    """

    stance: Matrix
    body: Shape
    parts: Sequence[Bone]
    left: Arm
    right: Arm

    @property
    def arms(self) -> dict[str, Arm]:
        return {"left": self.left, "right": self.right}


def _pivot_matrix(transform: Transform, pivot: Vector) -> Matrix:
    matrix = Matrix.LocRotScale(
        pivot + Vector(transform.translation), rotation(*transform.rotation), None
    )
    return matrix @ Matrix.Translation(-pivot)


def _to_camera_space(weapon: Weapon, pose: Pose) -> Pose:
    """Convert a pose to camera space and to metres, and aim each sleeve at its elbow."""
    stance = weapon.stance
    axes = stance.to_quaternion()
    transforms = {
        name: Transform(
            euler_degrees(axes @ rotation(*transform.rotation) @ axes.inverted()),
            axes @ Vector(transform.translation),
            transform.scale,
        )
        for name, transform in pose.items()
    }
    transforms["weapon"] = pose.get("weapon", REST)
    weapon_matrix = _pivot_matrix(transforms["weapon"], stance.translation)
    for side, arm in weapon.arms.items():
        hand = weapon_matrix @ _pivot_matrix(
            transforms.get(f"{side}_hand", REST), stance @ arm.hand.centre
        )
        wrist, elbow = stance @ arm.hand.wrist, Vector(arm.elbow)
        aim = (elbow - wrist).rotation_difference(hand.inverted() @ elbow - wrist)
        transforms[f"{side}_sleeve"] = Transform(euler_degrees(aim))
    return {
        name: Transform(
            transform.rotation, Vector(transform.translation) * MILLIMETRE, transform.scale
        )
        for name, transform in transforms.items()
    }


def viewmodel(weapon: Weapon, clips: Mapping[str, Clip]) -> Model:
    """The first-person model, for a camera at the origin that looks along +Y."""
    to_metres = Matrix.Scale(MILLIMETRE, 4) @ weapon.stance
    bones = [Bone("weapon", shape=weapon.body), *weapon.parts]
    for side, arm in weapon.arms.items():
        hand = arm.hand
        cloth = sleeve(hand.wrist, weapon.stance.inverted() @ Vector(arm.elbow), hand.back)
        bones.append(Bone(f"{side}_hand", hand.centre, hand.palm, "weapon"))
        bones.append(Bone(f"{side}_fingers", hand.knuckle, hand.fingers, f"{side}_hand"))
        bones.append(Bone(f"{side}_sleeve", hand.wrist, cloth, f"{side}_hand"))
    return Model(
        bones=[
            Bone(b.name, to_metres @ Vector(b.pivot), transformed(b.shape, to_metres), b.parent)
            for b in bones
        ],
        clips={
            name: [_to_camera_space(weapon, pose) for pose in clip] for name, clip in clips.items()
        },
        occlusion_distance=0.022,
        on_ground=False,
    )


def item_model(weapon: Weapon) -> Model:
    """The gun without hands, centred on the origin, as it lies in a level."""
    shape = weapon.body + join(part.shape for part in weapon.parts)
    corners = [point for face in shape.faces for point in face.points]
    centre = Vector([(min(axis) + max(axis)) / 2 for axis in zip(*corners, strict=True)])
    return Model(
        shape.moved(*-centre).scaled(MILLIMETRE), occlusion_distance=0.022, on_ground=False
    )
