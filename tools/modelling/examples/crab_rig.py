"""The crab's skeleton and clips. Points face +y, and are turned round as they reach Blender."""

import math
from collections.abc import Callable
from typing import NamedTuple

import bpy
import numpy as np
from mathutils import Euler, Matrix, Vector

from modelling.examples.painted import ramp
from modelling.toolkit.export import add_object

# On its right side. A leg is a hip, a knee and a foot; an arm is a shoulder, an elbow and a wrist.
LEGS = [
    ((0.36, 0.08, 0.46), (0.76, 0.17, 0.66), (0.95, 0.26, 0.0)),
    ((0.35, -0.08, 0.46), (0.75, -0.2, 0.66), (0.94, -0.27, 0.0)),
    ((0.26, -0.22, 0.46), (0.56, -0.52, 0.64), (0.68, -0.72, 0.0)),
]
ARM = (0.3, 0.22, 0.47), (0.55, 0.36, 0.42), (0.52, 0.54, 0.42)
THUMB_HINGE, HEART = (0.47, 0.8, 0.5), (0.0, 0.41, 0.5)
_CENTRE, _EYES = (0.0, 0.0, 0.55), (0.0, 0.37, 0.72)
_SIDES = {".R": 1, ".L": -1}
_TURN_ROUND = Matrix.Diagonal((-1, -1, 1, 1))
_STEP, _STEP_HEIGHT = 0.46, 0.16  # metres


class CrabPose(NamedTuple):
    """Lengths are in metres, and angles in degrees."""

    ahead: float = 0.0
    up: float = 0.0
    pitch: float = 0.0
    roll: float = 0.0
    claws: tuple[float, float] = (0.0, 0.0)  # how far the right and the left are raised
    spread: float = 0.0  # of the claws
    gape: float = 0.0
    glance: float = 0.0
    gait: float | None = None  # the share of a stride
    curl: float = 0.0  # from 0 to 1, as its legs fold up


def _idle(share: float) -> CrabPose:
    wave, quick = math.sin(math.tau * share), math.sin(2 * math.tau * share)
    claws = 6 + 5 * wave, 6 - 5 * wave
    return CrabPose(up=0.018 * wave, claws=claws, gape=10 + 12 * quick, glance=9 * wave)


def _walk(share: float) -> CrabPose:
    wave, quick = math.sin(math.tau * share), math.sin(2 * math.tau * share)
    claws = 12 + 8 * wave, 12 - 8 * wave
    return CrabPose(up=0.02 * quick, roll=3 * wave, claws=claws, gape=14 + 12 * quick, gait=share)


def _attack(share: float) -> CrabPose:
    """It rears for the first 40%, which the game plays as the wind-up."""
    rear = ramp(share, 0, 0.34) * ramp(share, 0.52, 0.38)
    strike = ramp(share, 0.38, 0.52) * ramp(share, 1, 0.6)
    raised = 68 * rear - 4 * strike
    return CrabPose(
        ahead=0.24 * strike - 0.1 * rear,
        up=0.13 * rear,
        pitch=20 * rear - 7 * strike,
        claws=(raised, raised),
        spread=22 * rear - 16 * strike,
        gape=42 * rear - 6 * strike,
    )


def _death(share: float) -> CrabPose:
    """It is thrown onto its back, and its legs curl."""
    flip = min(share / 0.55, 1)
    rock = math.sin(2 * math.tau * ramp(share, 0.55, 1)) * (1 - share) * 24
    return CrabPose(
        ahead=-0.3 * flip,
        up=0.75 * math.sin(math.pi * flip) - 0.14 * flip,
        roll=180 * ramp(flip, 0, 1) + rock,
        claws=(-35 * share, -20 * share),
        spread=30 * flip,
        gape=35 * flip,
        curl=0.001 + ramp(share, 0, 0.9),
    )


_CLIPS: dict[str, tuple[Callable[[float], CrabPose], int]] = {  # with frames, at 24 a second
    "Idle": (_idle, 36),
    "Walk": (_walk, 16),
    "Attack": (_attack, 20),
    "Death": (_death, 22),
}


def animate(body: bpy.types.Object) -> None:
    rig = _build_armature()
    body.parent = rig
    body.modifiers.new("Armature", "ARMATURE").object = rig
    rig.animation_data_create()
    for name, (pose_at, frames) in _CLIPS.items():
        action = rig.animation_data.action = bpy.data.actions.new(name)
        action.use_fake_user = True
        for frame in range(frames + 1):
            _key_pose(rig, _movements(pose_at(frame / frames)), frame + 1)
    rig.animation_data.action = bpy.data.actions["Idle"]


def _on_side(points: tuple, sign: int) -> list[Vector]:
    return [Vector((x * sign, y, z)) for x, y, z in points]


def _build_armature() -> bpy.types.Object:
    bones = {"body": (_CENTRE, None), "eyes": (_EYES, "body"), "weak_point": (HEART, "body")}
    for side, sign in _SIDES.items():
        shoulder, elbow, hinge = _on_side((*ARM[:2], THUMB_HINGE), sign)
        bones[f"arm{side}"], bones[f"claw{side}"] = (shoulder, "body"), (elbow, f"arm{side}")
        bones[f"thumb{side}"] = hinge, f"claw{side}"
        for index, leg in enumerate(LEGS):
            hip, knee, _ = _on_side(leg, sign)
            bones[f"thigh{index}{side}"] = hip, "body"
            bones[f"shin{index}{side}"] = knee, f"thigh{index}{side}"
    rig = bpy.context.view_layer.objects.active = add_object("Rig", bpy.data.armatures.new("Rig"))
    bpy.ops.object.mode_set(mode="EDIT")
    for name, (head, parent) in bones.items():
        bone = rig.data.edit_bones.new(name)
        bone.head = _TURN_ROUND @ Vector(head)
        bone.tail = bone.head + Vector((0, 0, 0.1))
        bone.parent = rig.data.edit_bones[parent] if parent else None
    bpy.ops.object.mode_set(mode="OBJECT")
    return rig


def _about(point: Vector, pitch: float = 0, roll: float = 0, yaw: float = 0) -> Matrix:
    turn = Euler(np.radians((pitch, roll, yaw))).to_matrix().to_4x4()
    return Matrix.Translation(point) @ turn @ Matrix.Translation(-Vector(point))


def _movements(pose: CrabPose) -> dict[str, Matrix]:
    """Return how each bone moves the points of its parent."""
    body = Matrix.Translation((0, pose.ahead, pose.up)) @ _about(_CENTRE, pose.pitch, pose.roll)
    moves = {"body": body, "eyes": _about(_EYES, -40 * pose.curl, yaw=pose.glance)}
    for (side, sign), raised in zip(_SIDES.items(), pose.claws, strict=True):
        shoulder, elbow, hinge = _on_side((*ARM[:2], THUMB_HINGE), sign)
        moves[f"arm{side}"] = _about(shoulder, 0.6 * raised, yaw=-sign * pose.spread)
        moves[f"claw{side}"] = _about(elbow, 0.4 * raised)
        moves[f"thumb{side}"] = _about(hinge, pose.gape)
        for index, leg in enumerate(LEGS):
            hip, knee, foot = _on_side(leg, sign)
            target = body.inverted() @ (foot + _step(pose.gait, (index + (sign > 0)) % 2))
            if pose.curl:
                target = foot.lerp(hip + Vector((0.1 * sign, 0, -0.42)), pose.curl)
            moves[f"thigh{index}{side}"], moves[f"shin{index}{side}"] = _reach(
                hip, knee, foot, target
            )
    return moves


def _step(gait: float | None, tripod: int) -> Vector:
    """Three feet are on the ground while the other three swing."""
    if gait is None:
        return Vector()
    share = (gait + tripod / 2) % 1 * 2
    if share < 1:
        return Vector((0, _STEP * (0.5 - share), 0))
    return Vector((0, _STEP * (ramp(share, 1, 2) - 0.5), -_STEP_HEIGHT * math.sin(math.pi * share)))


def _reach(hip: Vector, knee: Vector, foot: Vector, target: Vector) -> tuple[Matrix, Matrix]:
    """Bend the knee until the leg is as long as it must be, and then swing it to the target."""
    upper, lower = hip - knee, foot - knee
    cosine = upper.length_squared + lower.length_squared - (target - hip).length_squared
    angle = math.acos(np.clip(cosine / (2 * upper.length * lower.length), -1, 1))
    bend = Matrix.Rotation(angle - upper.angle(lower), 4, upper.cross(lower))
    shin = Matrix.Translation(knee) @ bend @ Matrix.Translation(-knee)
    swing = (shin @ foot - hip).rotation_difference(target - hip).to_matrix().to_4x4()
    return Matrix.Translation(hip) @ swing @ Matrix.Translation(-hip), shin


def _key_pose(rig: bpy.types.Object, moves: dict[str, Matrix], frame: int) -> None:
    for name, move in moves.items():
        bone = rig.pose.bones[name]
        rest = _TURN_ROUND @ bone.bone.matrix_local
        location, bone.rotation_quaternion, _ = (rest.inverted() @ move @ rest).decompose()
        bone.keyframe_insert("rotation_quaternion", frame=frame)
        if not bone.parent:
            bone.location = location
            bone.keyframe_insert("location", frame=frame)
