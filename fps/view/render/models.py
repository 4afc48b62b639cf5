"""Loads a .glb model as one mesh, with its clips as joint matrices."""

from dataclasses import dataclass, field
from functools import cache

import numpy as np
from panda3d import core

from fps.content.assets.models import FRAME_RATE, Glb
from fps.content.paths import MODELS
from fps.view.render import gpu

_MOUNTS = ("muzzle", "sight")
_STILL = np.eye(4, dtype=np.float32)[:3]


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
    file = Glb(MODELS / f"{name}.glb")
    places = file.positions()
    leaders = file.leaders() if file.bone_names else np.zeros(len(places), np.int64)
    moving, joints = np.unique(leaders, return_inverse=True)
    columns = {
        "vertex": places,
        "normal": file.normals(),
        "paint": file.colours(),
        "traits": np.column_stack([file.finishes(), joints]),
    }
    mesh, radius = gpu.geom(columns, file.order()), float(np.linalg.norm(places, axis=1).max())
    if not file.bone_names:
        return Model(mesh, _STILL[None, None], radius)
    clips, first = {}, 0
    for title, frames in file.clip_frames().items():
        clips[title] = Clip(first, frames, frames / FRAME_RATE)
        first += frames
    moves, pivots = file.motion()
    mounts = {
        bone: np.dstack([moves[:, at, :, :3], pivots[:, at]]).astype(np.float32)
        for at, bone in enumerate(file.bone_names)
        if bone in _MOUNTS
    }
    return Model(mesh, moves[:, moving].astype(np.float32), radius, clips, mounts)
