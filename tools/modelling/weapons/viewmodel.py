"""Builds a weapon's first-person model, with its arms and the clips that all weapons share."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mathutils import Matrix, Vector

from modelling.toolkit.geometry import Point, Shape, euler_degrees, join, rotation
from modelling.toolkit.rig import Bone, Clip, Model, Pose, Transform, keyframe_clip, looping_clip
from modelling.weapons.gun_parts import transformed
from modelling.weapons.hands import Hand, sleeve

MILLIMETRE = 0.001
REST = Transform()
HIDDEN_SCALE = 0.001  # the scale of a hidden part; zero would make the joint's matrix singular

Track = Mapping[int, Transform]  # one bone's keyframes, by frame number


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
