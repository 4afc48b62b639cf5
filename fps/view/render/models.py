"""Turns a model's arrays into one mesh, with its clips as joint matrices."""

from dataclasses import dataclass, field
from functools import cache, lru_cache

import numpy as np
from panda3d import core

from fps.content.assets import affine
from fps.content.assets.fitting.placement import fitted_pose
from fps.content.assets.fitting.refs import AnyModel, ModelRef, as_ref
from fps.content.assets.model_data import FRAME_RATE
from fps.content.assets.models import load_model_data
from fps.view.render import gpu
from fps.view.render.imported import imported_meshes
from fps.view.render.tint import tint_shades

_ATTACHMENT_BONES = ("muzzle", "sight")
_IMPORTED_KEPT = 64  # each edit of a file makes another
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
    texture: core.Texture | None = None  # an imported model's, which needs a TEXTURED shader
    # Its poses on the GPU. Its simplified forms, and every draw of them, share this.
    pose_buffer: gpu.BufferTexture = field(default_factory=gpu.BufferTexture)

    def clip(self, *names: str) -> AnimationClip:
        """Return the first of these clips that the model has, or else its rest pose."""
        return next((self.clips[name] for name in names if name in self.clips), _REST_POSE)


def load_model(model: AnyModel) -> Model:
    ref = as_ref(model)
    return _build_imported(ref) if ref.is_imported else _build_shipped(ref)


def apply_shader(node: gpu.Node, model: Model, shader: str, variant: str) -> None:
    """Give a node the variant of a shader that suits its model."""
    if model.texture is not None:
        # Its colours are found for each pixel at any distance.
        words = [word for word in variant.split() if word not in ("PLAIN", "FLAT", "PER_PIXEL")]
        variant = " ".join([*words, "TEXTURED"])
        node.set_shader_input("model_textures", model.texture)
    node.set_shader(gpu.load_shader(shader, variant))


@cache
def _build_shipped(ref: ModelRef) -> Model:
    data = load_model_data(ref.file.path)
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
    attachments = {
        bone: np.dstack([data.skinning_matrices[:, index, :, :3], data.bone_positions[:, index]])
        for index, bone in enumerate(data.bone_names)
        if bone in _ATTACHMENT_BONES
    }
    poses = data.skinning_matrices[:, skinned_bones]
    return Model(mesh, poses, radius, _lay_out(data.clip_lengths), attachments)


@lru_cache(maxsize=_IMPORTED_KEPT)
def _build_imported(ref: ModelRef) -> Model:
    mesh, texture, clips, muzzle = imported_meshes.build_mesh(ref)
    radius = float(np.linalg.norm(fitted_pose(ref).points, axis=1).max())
    poses = np.concatenate(list(clips.values()) or [_IDENTITY[None, None]], dtype=np.float32)
    attachments = {}
    if muzzle:
        joint, point = muzzle
        attachments["muzzle"] = affine.compose(poses[:, joint], affine.move(point)).astype("f4")
    lengths = {name: len(frames) for name, frames in clips.items()}
    return Model(mesh, poses, radius, _lay_out(lengths), attachments, texture)


def _lay_out(lengths: dict[str, int]) -> dict[str, AnimationClip]:
    clips, first = {}, 0
    for name, frames in lengths.items():
        clips[name] = AnimationClip(first, frames, frames / FRAME_RATE)
        first += frames
    return clips
