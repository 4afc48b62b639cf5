"""Turns a model's arrays into one mesh, with its clips as joint matrices."""

from dataclasses import dataclass, field
from functools import cache

import numpy as np
from panda3d import core

from fps.content.assets import asset_files
from fps.content.assets.model_data import FRAME_RATE
from fps.content.assets.models import load_model_data
from fps.view.render import gpu
from fps.view.render.tint import tint_shades

_ATTACHMENT_BONES = ("muzzle", "sight")
_IDENTITY = np.eye(4, dtype=np.float32)[:3]


@dataclass(frozen=True)
class AnimationClip:
    first: int  # its first row of `Model.poses`
    frames: int
    seconds: float


_REST_POSE = AnimationClip(first=0, frames=1, seconds=1.0)


@dataclass(frozen=True, eq=False)
class Model:
    mesh: core.Geom
    poses: gpu.Array  # (frame, joint, 3, 4)
    radius: float
    clips: dict[str, AnimationClip] = field(default_factory=dict)
    # For the muzzle and sight bones, (frame, 3, 4): the rotation from rest, and the position.
    attachments: dict[str, gpu.Array] = field(default_factory=dict)

    def clip(self, *names: str) -> AnimationClip:
        """Return the first of these clips that the model has, or else its rest pose."""
        return next((self.clips[name] for name in names if name in self.clips), _REST_POSE)


def load_model(name: str) -> Model:
    return _build_model(asset_files.current().models[name])


@cache
def _build_model(file: asset_files.AssetFile) -> Model:
    data = load_model_data(file.path)
    # The shader gets a matrix only for the bones that some vertex follows.
    skinned_bones, joints = np.unique(data.vertex_bones, return_inverse=True)
    columns = {
        "vertex": data.positions,
        "normal": data.normals,
        "base_colour": data.colours,
        "params": np.column_stack([data.materials, joints, tint_shades(data)]),
    }
    mesh = gpu.make_geom(columns, data.indices)
    radius = float(np.linalg.norm(data.positions, axis=1).max())
    if not data.bone_names:
        return Model(mesh, _IDENTITY[None, None], radius)
    clips, first = {}, 0
    for clip_name, frames in data.clip_lengths.items():
        clips[clip_name] = AnimationClip(first, frames, frames / FRAME_RATE)
        first += frames
    attachments = {
        bone: np.dstack([data.skinning_matrices[:, index, :, :3], data.bone_positions[:, index]])
        for index, bone in enumerate(data.bone_names)
        if bone in _ATTACHMENT_BONES
    }
    return Model(mesh, data.skinning_matrices[:, skinned_bones], radius, clips, attachments)
