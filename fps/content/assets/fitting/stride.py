"""Estimates from an imported enemy's walk clip how far one cycle should take it."""

import numpy as np

from fps.content.assets import affine
from fps.content.assets.fitting.clip_names import match_clips
from fps.content.assets.fitting.placement import fitted_pose
from fps.content.assets.fitting.refs import ModelRef
from fps.content.assets.imported_models import load_imported

_FOOT_SHARE = 0.08  # of its height: whatever is lower than this is a foot
_PROBES = 200  # vertices of the feet that are followed
_STEPS = 2  # a foot is on the ground for half of a cycle, and the body moves on in the other half
_LEAST = 0.05  # metres; a walk that covers less says nothing


def suggest_stride(ref: ModelRef) -> float | None:
    """Return the metres that a walk travels or, if it is on the spot, that its feet sweep."""
    if (clip := match_clips(ref).get("walk")) is None:
        return None
    data, pose = load_imported(ref.file), fitted_pose(ref)
    heights = pose.points[:, 2]
    feet = np.flatnonzero(heights <= heights.min() + _FOOT_SHARE * np.ptp(heights))
    feet = feet[:: len(feet) // _PROBES + 1]
    frames = data.skinning_matrices[data.first_frame(clip) :][: data.clip_lengths[clip]]
    paths = affine.apply(frames[:, data.vertex_bones[feet]], data.positions[feet])
    ahead = affine.apply(pose.matrix, paths)[..., 1]  # (frame, vertex)
    travel = abs(float(np.median(ahead[-1] - ahead[0])))
    sweep = float(np.median(np.ptp(ahead, axis=0)))
    stride = travel if travel > sweep / _STEPS else _STEPS * sweep
    return stride if stride >= _LEAST else None
