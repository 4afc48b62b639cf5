"""Hold a weapon before the camera: its bones, its arms, and the clips that all weapons share."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mathutils import Matrix, Quaternion, Vector

from modelling.toolkit.geometry import Point, Shape, join, rotation
from modelling.toolkit.rig import Bone, Clip, Model, Move, Pose, cycle, keyed
from modelling.weapons.gun_parts import placed
from modelling.weapons.hands import Hand, sleeve

MILLIMETRE = 0.001
REST = Move()
GONE = 0.001  # the scale of a hidden part; zero would leave its joint without an inverse

Track = Mapping[int, Move]


@dataclass(frozen=True)
class Arm:
    """A hand in the weapon's axes, and the point in the camera's that its sleeve aims at."""

    hand: Hand
    elbow: Point


@dataclass(frozen=True)
class Weapon:
    """A weapon in millimetres, in its own axes. `stance` carries those to the camera's.

    Clips move the bone `weapon` along the camera's axes. They move its children, which are
    `parts` and each side's `_hand` and `_fingers`, along its own.
    """

    stance: Matrix
    body: Shape
    parts: Sequence[Bone]
    left: Arm
    right: Arm

    @property
    def arms(self) -> dict[str, Arm]:
        return {"left": self.left, "right": self.right}


def tracks(**bones: Track) -> Clip:
    """A clip from each bone's own keys. A bone is at rest at both ends unless keyed there."""
    last = max(max(track) for track in bones.values())
    eased = [
        keyed({frame: {name: move} for frame, move in {0: REST, last: REST, **track}.items()})
        for name, track in bones.items()
    ]
    return [
        {name: move for pose in poses for name, move in pose.items()}
        for poses in zip(*eased, strict=True)
    ]


def shifted(move: Move, offset: Point) -> Move:
    return Move(move.turn, Vector(move.shift) + Vector(offset), move.scale)


def reaching(hand: Hand, target: Point, turn: Point = (0, 0, 0)) -> Move:
    """The move that makes a hand grip a point of the weapon."""
    return Move(turn, Vector(target) - hand.centre)


def _breathe(phase: float) -> Pose:
    angle = phase * math.tau
    rise, drift = math.sin(angle), 1 - math.cos(angle)
    return {"weapon": Move((0.3 * drift, 0.4 * rise, 0), (0.6 * drift, 0, 1.7 * rise))}


def _stride(phase: float, carry: Move) -> Pose:
    angle = phase * math.tau
    swing, bounce = math.sin(angle), math.cos(2 * angle)
    turn = Vector((1.4 * math.sin(2 * angle), 2.5 * swing, -1.8 * math.sin(angle - 0.6)))
    return {
        "weapon": shifted(Move(turn + Vector(carry.turn), carry.shift), (13 * swing, 0, 6 * bounce))
    }


def carrying_clips(carry: Move) -> dict[str, Clip]:
    """The clips in which the hands keep their hold. `carry` is how the weapon is held at a run."""
    jump = {
        4: Move((-4, 1, 0), (0, -4, -20)),
        12: Move((2.5, -2, 0), (2, 0, 9)),
        17: Move((0.5, -0.5, 0), (0, 0, 4)),
        21: REST,
    }
    draw = {
        0: Move((-32, 18, 0), (30, -40, -230)),
        1: Move((-24, 14, 0), (20, -28, -140)),
        2: Move((-15, 9, 0), (12, -18, -75)),
        3: Move((-7, 5, 0), (6, -9, -30)),
        4: Move((-1, 2, 0), (2, -3, -6)),
        5: Move((1.2, 0, 0), (0, 0, 3)),
        7: REST,
    }
    return {
        "idle": cycle(60, _breathe),
        "run": cycle(21, lambda phase: _stride(phase, carry)),
        "jump": tracks(weapon=jump),
        "draw": tracks(weapon=draw),
    }


def bash() -> Clip:
    """A long gun's melee: both hands drive the barrel across the middle of the view."""
    return tracks(
        weapon={
            1: Move((5, 8, -6), (22, -30, 0)),
            2: Move((2, 16, 10), (-30, 80, 0)),
            3: Move((5, 24, 28), (-65, 140, 4)),
            5: Move((1, 26, 38), (-80, 120, -10)),
            13: REST,
        }
    )


def _degrees(turn: Quaternion) -> list[float]:
    return [math.degrees(angle) for angle in turn.to_euler()]


def _matrix(move: Move, pivot: Vector) -> Matrix:
    turned = Matrix.LocRotScale(pivot + Vector(move.shift), rotation(*move.turn), None)
    return turned @ Matrix.Translation(-pivot)


def _solved(weapon: Weapon, pose: Pose) -> Pose:
    """The pose in the camera's axes and in metres, with each sleeve aimed at its elbow."""
    stance = weapon.stance
    axes = stance.to_quaternion()
    moves = {
        name: Move(
            _degrees(axes @ rotation(*move.turn) @ axes.inverted()),
            axes @ Vector(move.shift),
            move.scale,
        )
        for name, move in pose.items()
    }
    moves["weapon"] = pose.get("weapon", REST)
    carried = _matrix(moves["weapon"], stance.translation)
    for side, arm in weapon.arms.items():
        hand = carried @ _matrix(moves.get(f"{side}_hand", REST), stance @ arm.hand.centre)
        wrist, elbow = stance @ arm.hand.wrist, Vector(arm.elbow)
        aim = (elbow - wrist).rotation_difference(hand.inverted() @ elbow - wrist)
        moves[f"{side}_sleeve"] = Move(_degrees(aim))
    return {
        name: Move(move.turn, Vector(move.shift) * MILLIMETRE, move.scale)
        for name, move in moves.items()
    }


def held(weapon: Weapon, clips: Mapping[str, Clip]) -> Model:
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
            Bone(b.name, to_metres @ Vector(b.pivot), placed(b.shape, to_metres), b.parent)
            for b in bones
        ],
        clips={name: [_solved(weapon, pose) for pose in clip] for name, clip in clips.items()},
        shadow_reach=0.022,
        grounded=False,
    )


def dropped(weapon: Weapon) -> Model:
    """The gun alone, centred on the origin."""
    shape = weapon.body + join(part.shape for part in weapon.parts)
    corners = [point for face in shape.faces for point in face.points]
    centre = Vector([(min(axis) + max(axis)) / 2 for axis in zip(*corners, strict=True)])
    return Model(shape.moved(*-centre).scaled(MILLIMETRE), shadow_reach=0.022, grounded=False)
