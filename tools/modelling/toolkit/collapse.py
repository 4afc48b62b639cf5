"""Death clips in which a body breaks up, and its fragments tumble into a heap on the ground."""

import math
import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from mathutils import Matrix, Quaternion, Vector

from modelling.toolkit.geometry import rotation, sphere_directions
from modelling.toolkit.kinematics import matrices_to_pose, pose_to_matrices, rest_vertices
from modelling.toolkit.rig import Bone, Clip, Pose

BURNT_OUT_SCALE = 0.02
SHED_FRAMES = 32  # from a bone's breaking off until it lies still


@dataclass
class Fragment:
    """A rigid part of the broken body: one bone, and any bones that stay attached to it."""

    name: str
    start: Matrix  # the bone's matrix at the break-up
    centre: Vector
    offsets: np.ndarray  # from the centre to each vertex, at the break-up

    @property
    def radius(self) -> float:
        return float(np.linalg.norm(self.offsets, axis=1).mean())

    def depth(self, orientation: Quaternion) -> float:
        """How far the fragment extends below its centre after a rotation."""
        return float(-(self.offsets @ np.array(orientation.to_matrix()[2])).min())

    def resting_rotation(self, lean: Vector) -> Quaternion:
        """The rotation that lays the fragment flattest, preferring a fall towards `lean`."""
        up = Vector((0, 0, 1))
        down = Vector((0, 0, -1))
        lean_weight = 0.12 * self.radius

        def cost(orientation: Quaternion) -> float:
            return self.depth(orientation) - lean_weight * lean.dot(orientation @ up)

        candidates = (side.rotation_difference(down) for side in sphere_directions(80))
        return min(candidates, key=cost)

    def matrix(self, centre: Vector, orientation: Quaternion, scale: float = 1) -> Matrix:
        motion = Matrix.LocRotScale(centre, orientation, [scale] * 3)
        return motion @ Matrix.Translation(-self.centre) @ self.start


@dataclass(frozen=True)
class Trajectory:
    """A fragment's flight, its bounce, and the position and rotation in which it ends."""

    fragment: Fragment
    end: Vector
    rotation: Quaternion
    somersaults: int
    toss: float  # metres that the break-up throws the fragment upwards
    landing: float  # the fraction of the collapse at which the fragment first lands

    def matrix_at(self, time: float) -> Matrix:
        """The bone's matrix at `time`, which runs from 0 at the break-up to 1 at the end."""
        fragment = self.fragment
        flight = min(time / self.landing, 1)
        settling = max(time - self.landing, 0) / (1 - self.landing)
        travel = 0.88 * (1 - (1 - flight) ** 1.6) + 0.12 * (1 - (1 - settling) ** 2)
        axis, angle = self.rotation.to_axis_angle()
        spin = 0.9 * flight + 0.1 * (1 - (1 - settling) ** 2)
        orientation = Quaternion(axis, (angle + math.tau * self.somersaults) * spin)
        centre = fragment.centre.lerp(self.end, travel)
        drop = fragment.centre.z - self.end.z
        centre.z = fragment.centre.z - drop * flight**2 + 4 * self.toss * flight * (1 - flight)
        bounce = 0.06 * abs(drop) * math.sin(math.pi * min(settling * 1.3, 1))
        centre.z += bounce
        centre.z = max(centre.z, fragment.depth(orientation) * min(time * 4, 1))
        return fragment.matrix(centre, orientation)


def _split_fragments(
    bones: Sequence[Bone], pose: Pose, attached: Collection[str]
) -> list[Fragment]:
    """Split a posed skeleton into fragments, largest first."""
    matrices = pose_to_matrices(bones, pose)
    owners: dict[str, str] = {}
    clouds: dict[str, list[Vector]] = {}
    for bone in bones:
        is_attached = bone.parent and any(bone.name.startswith(prefix) for prefix in attached)
        owner = owners[bone.parent] if is_attached else bone.name
        owners[bone.name] = owner
        clouds.setdefault(owner, []).extend(matrices[bone.name] @ p for p in rest_vertices([bone]))
    fragments = []
    for name, cloud in clouds.items():
        if cloud:
            points = np.array(cloud)
            centre = points.mean(axis=0)
            fragments.append(Fragment(name, matrices[name], Vector(centre), points - centre))
    return sorted(fragments, key=lambda fragment: -round(fragment.radius, 4))


def _plan_trajectories(
    fragments: Sequence[Fragment], scatter: float, seed: int
) -> list[Trajectory]:
    rng = random.Random(seed)
    top = max(fragment.centre.z for fragment in fragments)
    middle = sum((fragment.centre for fragment in fragments), Vector()) / len(fragments)
    trajectories: list[Trajectory] = []
    for fragment in fragments:
        size = fragment.radius / fragments[0].radius  # relative to the largest fragment
        height = max(fragment.centre.z / top, 0)  # relative to the highest fragment
        direction = (fragment.centre - middle).xy.to_3d().normalized()
        direction = (direction + rotation(z=rng.uniform(0, 360)) @ Vector((0.7, 0, 0))).normalized()
        orientation = rotation(z=rng.uniform(-40, 40)) @ fragment.resting_rotation(direction)
        end = fragment.centre + direction * scatter * (1.4 - size) * rng.uniform(0.6, 1.2)
        end.z = fragment.depth(orientation)
        # Come to rest on top of any larger fragment that lies in the same place.
        for below in trajectories:
            gap = (below.end - end).xy.length / (below.fragment.radius + fragment.radius)
            end.z = max(end.z, (below.end.z + below.fragment.depth(below.rotation)) * (0.95 - gap))
        toss = scatter * height * (1.2 - size) * rng.uniform(0.2, 0.7)
        somersaults = int(size < 0.6 and height > 0.5)
        landing = 0.38 + 0.36 * math.sqrt(height) + rng.uniform(0, 0.06)
        trajectories.append(Trajectory(fragment, end, orientation, somersaults, toss, landing))
    return trajectories


def collapse_clip(
    bones: Sequence[Bone],
    lead_in: Clip,
    frames: int,
    scatter: float,
    attached: Collection[str] = (),
    burning: Collection[str] = ("core",),
    seed: int = 0,
) -> Clip:
    """A clip that plays `lead_in`, then breaks the body up, and ends on frame `frames`.

    Small fragments fly about `scatter` metres. A bone whose name starts with one of `attached`
    stays on its parent. The bones in `burning` flare up and then shrink to nothing.
    """
    fragments = _split_fragments(bones, lead_in[-1], attached)
    cores = [fragment for fragment in fragments if fragment.name in burning]
    trajectories = _plan_trajectories(
        [fragment for fragment in fragments if fragment.name not in burning], scatter, seed
    )
    clip = list(lead_in)
    steps = frames + 1 - len(lead_in)
    for step in range(1, steps + 1):
        time = step / steps
        matrices = {
            trajectory.fragment.name: trajectory.matrix_at(time) for trajectory in trajectories
        }
        for core in cores:
            scale = max((1 + 3 * time) * (1 - (time / 0.45) ** 2), BURNT_OUT_SCALE)
            centre = core.centre.lerp((*core.centre.xy, 0.1), time**2)
            matrices[core.name] = core.matrix(centre, Quaternion(), scale)
        clip.append(matrices_to_pose(bones, matrices, lead_in[-1]))
    return clip


def with_bone_shed(bones: Sequence[Bone], clip: Clip, name: str, frame: int, throw: Vector) -> Clip:
    """Break a bone with no children off at a frame. It lands `throw` away, and stays there."""
    (fragment,) = (part for part in _split_fragments(bones, clip[frame], ()) if part.name == name)
    orientation = fragment.resting_rotation(throw.normalized())
    end = Vector((*(fragment.centre + throw).xy, fragment.depth(orientation)))
    flight = Trajectory(fragment, end, orientation, somersaults=1, toss=throw.z, landing=0.65)
    falling = [
        matrices_to_pose(bones, {name: flight.matrix_at(min(step / SHED_FRAMES, 1))}, pose)
        for step, pose in enumerate(clip[frame:])
    ]
    return [*clip[:frame], *falling]
