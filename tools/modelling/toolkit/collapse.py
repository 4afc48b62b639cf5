"""Death clips: a body comes apart, and its pieces tumble into a heap on the plane z = 0."""

import math
import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from mathutils import Matrix, Quaternion, Vector

from modelling.toolkit.geometry import rotation
from modelling.toolkit.kinematics import corners_of, directions, places_of, pose_of
from modelling.toolkit.rig import Bone, Clip, Pose

SPENT = 0.02  # the scale of a part that has burnt out


@dataclass
class Piece:
    """A bone, with those that stay fixed to it, from the burst to where it comes to lie."""

    name: str
    start: Matrix
    centre: Vector
    spokes: np.ndarray  # from the centre to each corner, at the burst

    @property
    def radius(self) -> float:
        return float(np.linalg.norm(self.spokes, axis=1).mean())

    def depth(self, turn: Quaternion) -> float:
        """How far below its centre it reaches, once turned."""
        return float(-(self.spokes @ np.array(turn.to_matrix()[2])).min())

    def toppled(self, lean: Vector) -> Quaternion:
        """The turn that lays it on its flattest side, with a liking for falling towards `lean`."""
        turns = [way.rotation_difference(Vector((0, 0, -1))) for way in directions(80)]
        liking = 0.12 * self.radius
        return min(turns, key=lambda t: self.depth(t) - liking * lean.dot(t @ Vector((0, 0, 1))))

    def place(self, centre: Vector, turn: Quaternion, scale: float = 1) -> Matrix:
        motion = Matrix.LocRotScale(centre, turn, [scale] * 3)
        return motion @ Matrix.Translation(-self.centre) @ self.start


@dataclass(frozen=True)
class Fall:
    """A piece's flight, its bounce and its rest."""

    piece: Piece
    end: Vector
    turn: Quaternion
    somersaults: int
    toss: float  # metres by which the burst throws it up
    landing: float  # the share of the collapse at which it first strikes the heap

    def at(self, time: float) -> Matrix:
        piece = self.piece
        flight = min(time / self.landing, 1)
        settling = max(time - self.landing, 0) / (1 - self.landing)
        travel = 0.88 * (1 - (1 - flight) ** 1.6) + 0.12 * (1 - (1 - settling) ** 2)
        axis, angle = self.turn.to_axis_angle()
        turned = 0.9 * flight + 0.1 * (1 - (1 - settling) ** 2)
        turn = Quaternion(axis, (angle + math.tau * self.somersaults) * turned)
        centre = piece.centre.lerp(self.end, travel)
        drop = piece.centre.z - self.end.z
        centre.z = piece.centre.z - drop * flight**2 + 4 * self.toss * flight * (1 - flight)
        centre.z += 0.06 * abs(drop) * math.sin(math.pi * min(settling * 1.3, 1))
        centre.z = max(centre.z, piece.depth(turn) * min(time * 4, 1))
        return piece.place(centre, turn)


def _pieces(bones: Sequence[Bone], pose: Pose, fixed: Collection[str]) -> list[Piece]:
    """The pieces, largest first."""
    places = places_of(bones, pose)
    owners: dict[str, str] = {}
    clouds: dict[str, list[Vector]] = {}
    for bone in bones:
        held = bone.parent and any(bone.name.startswith(prefix) for prefix in fixed)
        owners[bone.name] = owner = owners[bone.parent] if held else bone.name
        clouds.setdefault(owner, []).extend(places[bone.name] @ p for p in corners_of([bone]))
    pieces = []
    for name, cloud in clouds.items():
        if cloud:
            points = np.array(cloud)
            centre = points.mean(axis=0)
            pieces.append(Piece(name, places[name], Vector(centre), points - centre))
    return sorted(pieces, key=lambda piece: -round(piece.radius, 4))


def _falls(pieces: Sequence[Piece], scatter: float, seed: int) -> list[Fall]:
    dice = random.Random(seed)
    top = max(piece.centre.z for piece in pieces)
    middle = sum((piece.centre for piece in pieces), Vector()) / len(pieces)
    falls: list[Fall] = []
    for piece in pieces:
        bulk, height = piece.radius / pieces[0].radius, max(piece.centre.z / top, 0)
        way = (piece.centre - middle).xy.to_3d().normalized()
        way = (way + rotation(z=dice.uniform(0, 360)) @ Vector((0.7, 0, 0))).normalized()
        turn = rotation(z=dice.uniform(-40, 40)) @ piece.toppled(way)
        end = piece.centre + way * scatter * (1.4 - bulk) * dice.uniform(0.6, 1.2)
        end.z = piece.depth(turn)
        for below in falls:
            gap = (below.end - end).xy.length / (below.piece.radius + piece.radius)
            end.z = max(end.z, (below.end.z + below.piece.depth(below.turn)) * (0.95 - gap))
        toss = scatter * height * (1.2 - bulk) * dice.uniform(0.2, 0.7)
        landing = 0.38 + 0.36 * math.sqrt(height) + dice.uniform(0, 0.06)
        falls.append(Fall(piece, end, turn, int(bulk < 0.6 and height > 0.5), toss, landing))
    return falls


def collapse(
    bones: Sequence[Bone],
    throes: Clip,
    frames: int,
    scatter: float,
    fixed: Collection[str] = (),
    burning: Collection[str] = ("core",),
    seed: int = 0,
) -> Clip:
    """Play `throes`, then break up, ending on frame `frames`.

    Small pieces fly about `scatter` metres. A bone whose name starts with one of `fixed` stays on
    its parent, and those in `burning` flare and dwindle to nothing.
    """
    pieces = _pieces(bones, throes[-1], fixed)
    cores = [piece for piece in pieces if piece.name in burning]
    falls = _falls([piece for piece in pieces if piece.name not in burning], scatter, seed)
    clip = list(throes)
    steps = frames + 1 - len(throes)
    for step in range(1, steps + 1):
        time = step / steps
        places = {fall.piece.name: fall.at(time) for fall in falls}
        for core in cores:
            scale = max((1 + 3 * time) * (1 - (time / 0.45) ** 2), SPENT)
            centre = core.centre.lerp((*core.centre.xy, 0.1), time**2)
            places[core.name] = core.place(centre, Quaternion(), scale)
        clip.append(pose_of(bones, places, throes[-1]))
    return clip
