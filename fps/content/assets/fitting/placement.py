"""Turns, scales and moves an imported model into its place. The result is exact on any machine."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from fps.content.assets import affine
from fps.content.assets.fitting.clip_names import match_clips
from fps.content.assets.fitting.refs import ModelRef
from fps.content.assets.imported_models import load_imported, original_of
from fps.content.assets.model_data import ImportedData
from fps.core.geometry import Floats, Vector

GRID = 2**-12  # metres, to which the simulation's vertices are rounded
_FARTHEST = 100.0  # metres; a model that would reach beyond this is shrunk
_SHRUNKEN = 0.1  # of its size at rest: a clip that starts this small is not how it stands
_SIDEWAYS = 1.3  # a weapon that is this many times wider than long was modelled from the side
_END_SHARE = 0.15  # of its length, in which each end of a weapon is measured
# Where a held weapon is, in metres from the eye: its middle, its back end and its top.
_HELD_AT = 0.17, 0.28, -0.065
_HELD_TURN = 4.8  # degrees to the left, as the game's own barrels rest
_MAX_TRIANGLES = 6000  # that shots are tested against, and that cast a prop's shadow
_FIRST_CELLS = 128  # along the model, of the grid to which a finer one is simplified


class FittedPose(NamedTuple):
    matrix: Floats  # from the file's coordinates
    frame: int  # in which it stands
    points: Floats  # (vertex, xyz): in that frame, and in place


@lru_cache(maxsize=64)
def fitted_pose(ref: ModelRef) -> FittedPose:
    data = load_imported(ref.file)
    frame, points = _standing_pose(ref, data)
    matrix = affine.turn(_facing(ref, points), ref.pitch, ref.roll)
    turned = affine.apply(matrix, points)
    low, high = turned.min(axis=0), turned.max(axis=0)
    scale = _scale(ref, high - low)
    if ref.as_modelled:
        scale = min(scale, _FARTHEST / np.abs(turned).max())
        matrix = affine.compose(affine.move(scale=scale), matrix)
    else:
        anchor = (low + high) / 2
        if ref.stands:
            anchor[2] = low[2]
        elif ref.role == "held":
            anchor[1:] = low[1], high[2]
        matrix = affine.compose(affine.move(-anchor * scale, scale), matrix)
        if ref.role == "held":
            in_hand = affine.compose(affine.move(_HELD_AT), affine.turn(_HELD_TURN))
            matrix = affine.compose(in_hand, matrix)
    matrix = affine.compose(affine.move(ref.offset), matrix)
    return FittedPose(matrix, frame, np.rint(affine.apply(matrix, points) / GRID) * GRID + 0.0)


def marker_position(ref: ModelRef, name: str) -> Vector | None:
    """Return where the node of this name is, if the model has one."""
    data, pose = load_imported(ref.file), fitted_pose(ref)
    if (bone := data.marker(name)) is None:
        return None
    point = affine.apply(pose.matrix, data.bone_positions[pose.frame, bone])
    x, y, z = np.clip(point, -_FARTHEST, _FARTHEST).tolist()
    return x, y, z


def fitted_triangles(ref: ModelRef) -> Floats:
    """Return (triangle, corner, xyz). A fine mesh is simplified, as a level may have many of it."""
    points, data = fitted_pose(ref).points, load_imported(ref.file)
    faces = data.indices.reshape(-1, 3)
    cell = max(float(np.ptp(points, axis=0).max()), GRID) / _FIRST_CELLS
    triangles: Floats = points[faces]
    while len(triangles) > _MAX_TRIANGLES:
        cells = np.rint((points - points.min(axis=0)) / cell).astype(np.int64)
        keys = (cells[:, 0] << 20) + (cells[:, 1] << 10) + cells[:, 2]
        _, firsts, cluster_of = np.unique(keys, return_index=True, return_inverse=True)
        corners = firsts[cluster_of][faces]
        a, b, c = np.sort(corners).T
        kept = np.unique((a << 40) + (b << 20) + c, return_index=True)[1]
        kept = kept[((a != b) & (b != c))[kept]]
        triangles = points[corners[kept]] if len(kept) else triangles[:_MAX_TRIANGLES]
        cell *= 1.25
    return triangles


def _standing_pose(ref: ModelRef, data: ImportedData) -> tuple[int, Floats]:
    """A creature often rests with its arms out, so the start of its loop is the better guide."""
    clips, at_rest = match_clips(ref), data.posed(0)
    if clip := clips.get("walk") or clips.get("idle"):
        points = data.posed(frame := data.first_frame(clip))
        if np.ptp(points, axis=0).max() > _SHRUNKEN * np.ptp(at_rest, axis=0).max():
            return frame, points
    return 0, at_rest


def _facing(ref: ModelRef, points: Floats) -> float:
    """The game's own models face away from glTF's front. A gun's thinner end is its muzzle."""
    if original_of(ref.file):
        return 180 + (ref.facing or 0)
    if ref.facing is not None or ref.role not in ("held", "loose") or ref.as_modelled:
        return ref.facing or 0.0
    x, y, z = points.T
    if np.ptp(x) <= _SIDEWAYS * np.ptp(y):
        return 0.0
    reach = _END_SHARE * np.ptp(x)
    left, right = (np.ptp(z[end]) for end in (x <= x.min() + reach, x >= x.max() - reach))
    return 90.0 if right <= left else -90.0


def _scale(ref: ModelRef, extent: Floats) -> float:
    extent = np.maximum(extent, extent.max() * GRID)
    if ref.size is not None:
        scale = ref.size / (extent[2] if ref.stands else extent.max())
    else:
        scale = 1.0 if ref.as_modelled else (np.maximum(ref.room, GRID) / extent).min()
    return float(min(scale, _FARTHEST / extent.max()))
