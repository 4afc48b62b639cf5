"""Gives an imported model the clips that the game plays: its own where it has them."""

import numpy as np

from fps.content.assets import affine
from fps.content.assets.fitting.clip_names import match_clips
from fps.content.assets.fitting.placement import fitted_pose
from fps.content.assets.fitting.refs import ModelRef
from fps.content.assets.imported_models import load_imported
from fps.view.render import gpu
from fps.view.render.imported import stand_in_clips

_STAND_INS = {
    "enemy": stand_in_clips.ENEMY,
    "boss": stand_in_clips.BOSS,
    "held": stand_in_clips.WEAPON,
}
_LOOPS = "idle", "walk", "run", "heal", "heal_walk", "power", "stunned", "lit"
_WINDUP_SHARE = 0.4  # of an attack clip, which comes before its blow lands
_GRIP_SHARES = 0.5, 0.2, 0.5  # of the way across a weapon's box: the point about which it turns
_PROBES = 500  # vertices by which the whole of a moving model is judged


def build_clips(ref: ModelRef) -> dict[str, gpu.Array]:
    """Return each clip's (frame, bone, 3, 4) matrices, for the file's own vertices.

    The first clip, if there is any, is `idle`.
    """
    data, pose = load_imported(ref.file), fitted_pose(ref)
    clips = {}
    for clip, name in match_clips(ref).items() if ref.role != "item" else ():
        frames = data.skinning_matrices[data.first_frame(name) :][: data.clip_lengths[name]]
        clips[clip] = affine.compose(pose.matrix, frames)
    if "walk" in clips:
        _walk_on_the_spot(ref, clips["walk"])
    if "windup" not in clips and len(attack := clips.get("attack", ())) > 2:
        blow = round(_WINDUP_SHARE * len(attack))
        clips["windup"], clips["attack"] = clips["attack"][: blow + 1], clips["attack"][blow:]
    standing = standing_matrices(ref)
    for clip, stand_in in _STAND_INS.get(ref.role, {}).items():
        if clip not in clips:
            clips[clip] = affine.compose(_motion(ref, stand_in)[:, None], standing)
    for clip in clips.keys() & _LOOPS:  # a loop's last frame is its first again
        clips[clip] = clips[clip][: max(len(clips[clip]) - 1, 1)]
    return {"idle": standing[None]} | clips if clips else {}


def standing_matrices(ref: ModelRef) -> gpu.Array:
    pose = fitted_pose(ref)
    return affine.compose(pose.matrix, load_imported(ref.file).skinning_matrices[pose.frame])


def _motion(ref: ModelRef, stand_in: stand_in_clips.StandIn) -> gpu.Array:
    points = fitted_pose(ref).points
    low, size = points.min(axis=0), np.ptp(points, axis=0)
    if ref.role == "held":
        return stand_in_clips.motion(stand_in, low + size * _GRIP_SHARES, unit=1.0)
    centre = low + size / 2
    frames = stand_in_clips.motion(stand_in, centre, unit=size[2])
    # Its lowest point stays on the floor as it tips, but for what the keys lift it by.
    lift = affine.apply(frames, centre)[:, 2] - centre[2]
    probes = points[:: len(points) // _PROBES + 1]
    bottoms = affine.apply(frames[:, None], probes)[..., 2].min(axis=1)
    frames[:, 2, 3] += probes[:, 2].min() - bottoms + lift
    return frames


def _walk_on_the_spot(ref: ModelRef, frames: gpu.Array) -> None:
    """Take out any travel from a walk, since the game moves the enemy itself."""
    data = load_imported(ref.file)
    probes = slice(None, None, len(data.positions) // _PROBES + 1)
    start, end = affine.apply(frames[[0, -1]][:, data.vertex_bones[probes]], data.positions[probes])
    travel = np.median(end - start, axis=0)[:2]
    frames[..., :2, 3] -= np.linspace(0, 1, len(frames))[:, None, None] * travel
