"""Conversions between poses, which are relative to each parent, and places in model space."""

import math
from collections.abc import Mapping, Sequence

from mathutils import Matrix, Quaternion, Vector

from modelling.toolkit.geometry import Point, join, rotation
from modelling.toolkit.rig import Bone, Move, Pose

Places = dict[str, Matrix]  # for each bone, what carries its shape from rest to where it is


def degrees(turn: Quaternion) -> Point:
    """The angles from which `geometry.rotation` makes this turn."""
    return tuple(math.degrees(angle) for angle in turn.to_euler())


def places_of(bones: Sequence[Bone], pose: Pose) -> Places:
    places: Places = {}
    for bone in bones:
        move, pivot = pose.get(bone.name, Move()), Vector(bone.pivot)
        own = Matrix.LocRotScale(pivot + Vector(move.shift), rotation(*move.turn), [move.scale] * 3)
        parent = places[bone.parent] if bone.parent else Matrix.Identity(4)
        places[bone.name] = parent @ own @ Matrix.Translation(-pivot)
    return places


def pose_of(bones: Sequence[Bone], places: Mapping[str, Matrix], others: Pose) -> Pose:
    """The pose that puts bones at `places`. Those left out keep their moves in `others`."""
    pose = dict(others)
    for index, bone in enumerate(bones):
        if bone.name not in places:
            continue
        own = places[bone.name]
        if bone.parent:
            parent = places.get(bone.parent) or places_of(bones[:index], pose)[bone.parent]
            own = parent.inverted() @ own
        pivot = Vector(bone.pivot)
        _, turn, scale = own.decompose()
        pose[bone.name] = Move(degrees(turn), own @ pivot - pivot, scale.x)
    return pose


def hinged(axis: Point, angle: float) -> Move:
    """A turn of `angle` degrees about any axis."""
    return Move(degrees(Quaternion(Vector(axis), math.radians(angle))))


def reaching(bones: Sequence[Bone], pose: Pose, forearm: str, hand: Point, target: Point) -> Pose:
    """Bend an elbow and turn its shoulder until `hand`, a point at rest, lies on `target`."""
    named = {bone.name: bone for bone in bones}
    upper = named[named[forearm].parent]
    shoulder, elbow = Vector(upper.pivot), Vector(named[forearm].pivot)
    wanted = places_of(bones, pose)[upper.parent].inverted() @ Vector(target) - shoulder

    def span(bend: float) -> Vector:
        return elbow - shoulder + rotation(x=bend) @ (Vector(hand) - elbow)

    bend = min(range(-20, 120), key=lambda bend: abs(span(bend).length - wanted.length))
    turn = degrees(span(bend).rotation_difference(wanted))
    return {**pose, upper.name: Move(turn), forearm: Move((bend, 0, 0))}


def corners_of(bones: Sequence[Bone]) -> list[Vector]:
    """Each distinct corner of these bones' shapes, at rest."""
    faces = join(bone.shape for bone in bones).faces
    return [Vector(point) for point in sorted({tuple(p) for face in faces for p in face.points})]


def directions(count: int) -> list[Vector]:
    """Unit vectors spread evenly over the sphere."""
    spread = []
    for index in range(count):
        z = 1 - 2 * (index + 0.5) / count
        angle, level = index * math.pi * (3 - math.sqrt(5)), math.sqrt(1 - z * z)
        spread.append(Vector((level * math.cos(angle), level * math.sin(angle), z)))
    return spread
