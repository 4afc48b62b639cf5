"""Loads a .glb model as one mesh, with its clips sampled into joint matrices."""

from dataclasses import dataclass, field
from functools import cache
from typing import cast

import gltf
import numpy as np
from gltf import _converter
from panda3d import core

from fps.content.files import MODELS
from fps.view import gpu

_MOUNTS = ("muzzle", "sight")
_STILL = np.eye(4, dtype=np.float32)[:3]


def _lerp_factor(now: float, before: float, after: float) -> float:
    return min(max((now - before) / (after - before), 0.0), 1.0)


# panda3d-gltf 1.3 clamps with max where it means min, so that every frame shows the next key.
_converter.get_lerp_factor = _lerp_factor


@dataclass(frozen=True)
class Clip:
    first: int  # its first row of `Model.poses`
    frames: int
    seconds: float


@dataclass(frozen=True, eq=False)
class Model:
    mesh: core.Geom
    poses: gpu.Array  # (frame, joint, 3, 4)
    radius: float
    clips: dict[str, Clip] = field(default_factory=dict)
    # For each bone that things are fixed to, (frame, 3, 4): its turn from rest, and its place.
    mounts: dict[str, gpu.Array] = field(default_factory=dict)

    def clip(self, *names: str) -> Clip:
        """Return the first of these clips that the model has, or else its rest pose."""
        return next((self.clips[name] for name in names if name in self.clips), Clip(0, 1, 1.0))


@cache
def load_model(name: str) -> Model:
    path = core.Filename.from_os_specific(str(MODELS / f"{name}.glb"))
    root = core.NodePath(gltf.load_model(path))
    joints: list[core.VertexTransform] = []
    parts, orders, count = [], [], 0
    for holder in root.find_all_matches("**/+GeomNode"):
        node = cast(core.GeomNode, holder.node())
        for mesh, state in zip(node.get_geoms(), node.get_geom_states(), strict=True):
            parts.append(_vertices(mesh.get_vertex_data(), state, joints))
            orders += [np.array(part.get_vertex_list()) + count for part in mesh.get_primitives()]
            count += len(parts[-1]["vertex"])
    columns = {key: np.concatenate([part[key] for part in parts]) for key in parts[0]}
    geom = gpu.geom(columns, np.concatenate(orders))
    radius = float(np.linalg.norm(columns["vertex"], axis=1).max())
    if not joints:
        return Model(geom, _STILL[None, None], radius)
    poses, clips, mounts = _sample(root, joints)
    return Model(geom, poses, radius, clips, mounts)


def _column(data: core.GeomVertexData, name: str, width: int) -> gpu.Array:
    reader = core.GeomVertexReader(data, name)
    return np.array([tuple(reader.get_data4()) for _ in range(data.get_num_rows())])[:, :width]


def _vertices(
    data: core.GeomVertexData, state: core.RenderState, joints: list[core.VertexTransform]
) -> dict[str, gpu.Array]:
    """Return a part's columns, adding to `joints` those that move it. Each vertex follows one."""
    material = cast(core.MaterialAttrib, state.get_attrib(core.MaterialAttrib)).get_material()
    traits = np.zeros((data.get_num_rows(), 3))
    traits[:, :2] = any(material.get_emission().xyz), material.metallic
    if table := data.get_transform_blend_table():
        leaders = []
        for blend in table.get_blends():
            joint = blend.get_transform(
                max(range(blend.get_num_transforms()), key=blend.get_weight)
            )
            if joint not in joints:
                joints.append(joint)
            leaders.append(joints.index(joint))
        traits[:, 2] = np.array(leaders)[_column(data, "transform_blend", 1)[:, 0].astype(int)]
    colour = next(name for name in ("color", "color.0") if data.has_column(name))
    return {
        "vertex": _column(data, "vertex", 3),
        "normal": _column(data, "normal", 3),
        "paint": _column(data, colour, 3),
        "traits": traits,
    }


def _sample(
    root: gpu.Node, joints: list[core.VertexTransform]
) -> tuple[gpu.Array, dict[str, Clip], dict[str, gpu.Array]]:
    character = cast(core.Character, root.find("**/+Character").node())
    controls = core.AnimControlCollection()
    core.auto_bind(root.node(), controls, ~0)
    bones = {name: bone for name in _MOUNTS if (bone := character.find_joint(name))}
    transforms = [*joints, *map(core.JointVertexTransform, bones.values())]
    matrix = core.Mat4()
    frames: list[list[list[tuple[float, ...]]]] = []
    clips, places = {}, []
    for index in range(controls.get_num_anims()):
        control = controls.get_anim(index)
        count = control.get_num_frames()
        clips[controls.get_anim_name(index)] = Clip(
            len(frames), count, count / control.get_frame_rate()
        )
        for frame in range(count):
            control.pose(frame)
            character.force_update()
            frames.append([])
            for transform in transforms:
                transform.get_matrix(matrix)
                frames[-1].append([tuple(matrix.get_col(axis)) for axis in range(3)])
            for bone in bones.values():
                bone.get_net_transform(matrix)
                places.append(tuple(matrix.get_row3(3)))
    poses, mounts = np.split(np.array(frames, np.float32), [len(joints)], axis=1)
    mounts[..., 3] = np.reshape(places, (len(frames), len(bones), 3))
    return poses, clips, dict(zip(bones, mounts.swapaxes(0, 1), strict=True))
