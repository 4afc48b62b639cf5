"""Builds the mesh, the texture and the poses of an imported model, for the TEXTURED shaders."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from panda3d import core

from fps.content.assets import affine
from fps.content.assets.fitting.hitboxes import surface_samples
from fps.content.assets.fitting.placement import fitted_pose, marker_position
from fps.content.assets.fitting.refs import ModelRef
from fps.content.assets.imported_models import load_imported
from fps.content.assets.model_data import ImportedData
from fps.core.geometry import Vector
from fps.view.render import gpu
from fps.view.render.imported import imported_clips
from fps.view.render.tint import typical_luminance

_Columns = dict[str, gpu.Array]
_GAMMA = 2.2
_MUZZLE_SHARE = 0.04  # of a weapon's length, at its front, whose middle is the muzzle
_CORE_SIZE = 0.8  # of the weak point's radius
_CORE_GLOW = 1.0, 0.22, 0.02
_CORE_SIDES = 8
# A gem in a black setting, as rings from tip to tip.
_CORE_RINGS = np.transpose(
    [
        (-1, -0.8, -0.3, 0.4, 0.55, 0.56, 0.95),  # how far along its axis each is
        (0, 0.5, 1, 1, 0.75, 0.72, 0),  # its radius
        (1, 0.4, 0, 0, 0, 0.3, 2),  # its glow
    ]
)


class ImportedMesh(NamedTuple):
    mesh: core.Geom
    texture: core.Texture
    clips: dict[str, gpu.Array]  # (frame, joint, 3, 4)
    muzzle: tuple[int, gpu.Array] | None  # a weapon's: its joint, and its point in the mesh


def build_mesh(ref: ModelRef) -> ImportedMesh:
    data, pose = load_imported(ref.file), fitted_pose(ref)
    clips, columns = imported_clips.build_clips(ref), _columns(data)
    standing = imported_clips.standing_matrices(ref)
    if clips:
        columns["vertex"] = affine.apply(pose.matrix, data.positions)
        columns["normal"] = affine.turn_normals(pose.matrix, data.normals)
        unfit = affine.invert(pose.matrix)
        standing = affine.compose(standing, unfit)
        clips = {name: affine.compose(frames, unfit) for name, frames in clips.items()}
    else:
        columns["vertex"] = pose.points
        turned = np.einsum("vij,vj->vi", standing[data.vertex_bones, :, :3], data.normals)
        columns["normal"] = affine.turn_normals(affine.IDENTITY, turned)
    columns, faces = _with_backs(columns, data)

    def anchor(point: gpu.Array) -> tuple[int, gpu.Array]:
        """Return the joint nearest to a point, and what undoes that joint's standing pose."""
        joint = int(data.vertex_bones[np.square(pose.points - point).sum(axis=1).argmin()])
        is_regular = affine.is_regular(standing[joint])
        return joint, affine.invert(standing[joint]) if is_regular else affine.IDENTITY

    if ref.weak_point and data.marker("weak_point") is None:
        centre = _on_surface(ref, *ref.weak_point)
        gem, gem_faces = _core(centre, ref.weak_point[1], *anchor(centre))
        faces = np.concatenate([faces, gem_faces + len(columns["vertex"])])
        columns = {name: np.concatenate([values, gem[name]]) for name, values in columns.items()}
    muzzle = None
    if ref.role == "held":
        point = np.array(marker_position(ref, "muzzle") or _front(pose.points))
        joint, undo = anchor(point)
        muzzle = joint, affine.apply(undo, point)
    return ImportedMesh(gpu.make_geom(columns, faces), _texture(data), clips, muzzle)


def _columns(data: ImportedData) -> _Columns:
    """`params` is as a shipped model's, but for its last column, which model.frag explains."""
    shade = np.full(len(data.positions), 1 / typical_luminance(_sample_colours(data)))
    return {
        "vertex": data.positions,
        "normal": data.normals,
        "base_colour": data.colours,
        "params": np.column_stack([data.materials, data.vertex_bones, shade]),
        "bones": data.joints,
        "weights": data.weights,
        "emission": data.emission,
        "texcoords": data.texcoords,
        "texturing": data.texturing,
    }


def _sample_colours(data: ImportedData) -> gpu.Array:
    """Return the colour in the middle of each triangle."""
    faces = data.indices.reshape(-1, 3)
    layers = data.texturing[faces[:, 0], 0].astype(np.intp)
    u, v = (data.texcoords[faces, :2].mean(axis=1) % 1).T
    _, height, width, _ = data.textures.shape
    rows, columns = (v * (height - 1)).astype(np.intp), (u * (width - 1)).astype(np.intp)
    texels = (data.textures[layers, rows, columns, :3] / 255) ** _GAMMA
    colours: gpu.Array = data.colours[faces[:, 0]] * np.where(layers[:, None] < 0, 1, texels)
    return colours


def _with_backs(columns: _Columns, data: ImportedData) -> tuple[_Columns, gpu.Array]:
    """Give each double-sided triangle a second one behind it, which is lit from its own side."""
    faces = data.indices.reshape(-1, 3).astype(np.int64)
    copied, backs = np.unique(faces[data.two_sided > 0, ::-1], return_inverse=True)
    faces = np.concatenate([faces, backs.reshape(-1, 3) + len(data.positions)])
    both = {
        name: np.concatenate([values, values[copied]], dtype=np.float32)
        for name, values in columns.items()
    }
    both["normal"][len(data.positions) :] *= -1
    return both, faces


def _on_surface(ref: ModelRef, at: Vector, radius: float) -> gpu.Array:
    """A designer may have put the weak point deep inside the model, where it would not show."""
    samples = surface_samples(ref) / 1000
    distances = np.linalg.norm(samples - at, axis=1)
    return np.array(at) if distances.min() < _CORE_SIZE * radius else samples[distances.argmin()]


def _core(
    centre: gpu.Array, radius: float, joint: int, undo: gpu.Array
) -> tuple[_Columns, gpu.Array]:
    """Return a glowing gem that shows the weak point, as the game's own enemies have."""
    along, across, glow = np.repeat(_CORE_RINGS, _CORE_SIDES + 1, axis=0).T
    turns = np.tile(np.linspace(0, 2 * np.pi, _CORE_SIDES + 1), len(_CORE_RINGS))
    points = np.column_stack([across * np.cos(turns), along, across * np.sin(turns)])
    count = len(points)
    columns = {
        "vertex": affine.apply(undo, centre + points * radius * _CORE_SIZE),
        "normal": affine.turn_normals(undo, points),
        "base_colour": np.zeros((count, 3)),
        "params": np.tile((0, 0, joint, 0), (count, 1)),
        "bones": np.full((count, 4), joint),
        "weights": np.tile((1, 0, 0, 0), (count, 1)),
        "emission": np.outer(glow, _CORE_GLOW),
        "texcoords": np.zeros((count, 4)),
        "texturing": np.tile((-1, -1, 0, 0), (count, 1)),
    }
    return columns, gpu.grid_indices(len(_CORE_RINGS), _CORE_SIDES + 1)[:, ::-1]


def _front(points: gpu.Array) -> Vector:
    ahead = points[:, 1]
    tip = points[ahead >= ahead.max() - _MUZZLE_SHARE * np.ptp(ahead)]
    x, _, z = (tip.min(axis=0) + tip.max(axis=0)) / 2
    return x, ahead.max(), z


@lru_cache(maxsize=64)
def _texture(data: ImportedData) -> core.Texture:
    layers, height, width, _ = data.textures.shape
    texture = core.Texture("model")
    texture.setup_2d_texture_array(width, height, layers, texture.T_unsigned_byte, texture.F_rgba8)
    as_bgra = data.textures.take([2, 1, 0, 3], axis=-1)
    texture.set_ram_image(as_bgra.tobytes(), page_size=as_bgra[0].nbytes)
    texture.set_minfilter(core.SamplerState.FT_linear_mipmap_linear)
    return texture
