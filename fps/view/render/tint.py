"""Tinting: repaints a model in one colour, and keeps its light and dark faces."""

from functools import cache
from typing import Any

import numpy as np

from fps.content.assets.model_data import ModelData
from fps.view.render import gpu

Tint = tuple[float, float, float, float]  # linear albedo, and how much of the model's it replaces
NO_TINT: Tint = (0.0, 0.0, 0.0, 0.0)
_LUMA = np.array([0.2126, 0.7152, 0.0722], np.float32)
_GAMMA = 2.2
# Limits on a tint's luminance. Even white stays duller than a core, and black keeps its facets.
_DARKEST, _BRIGHTEST = 0.015, 0.28
_ALBEDO = 0.5  # of a full channel
_CONTRAST = 0.65  # an exponent; below 1, so that the darkest faces take the colour too
_SHADE_RANGE = 0.18, 1.6
_TYPICAL_PERCENTILE = 65
_HAND_BONES = ("_hand", "_fingers", "_sleeve")


@cache
def parse_tint(colour: str) -> Tint:
    """Return the TINT columns for a colour such as "#4080ff". An empty one tints nothing."""
    if not colour:
        return NO_TINT
    albedo = (np.frombuffer(bytes.fromhex(colour[1:]), np.uint8) / 255) ** _GAMMA * _ALBEDO
    albedo += max(_DARKEST - float(albedo @ _LUMA), 0)
    red, green, blue = (albedo * min(_BRIGHTEST / float(albedo @ _LUMA), 1)).tolist()
    return red, green, blue, 1.0


@cache
def glow_tint(colour: str) -> Tint:
    """Return the TINT columns that colour only what glows. The first three suit a sprite too."""
    channels = np.frombuffer(bytes.fromhex(colour[1:]), np.uint8) + 1.0
    red, green, blue = (channels / channels.max()).tolist()
    return red, green, blue, -1.0


def tint_shades(data: ModelData) -> gpu.Array:
    """Return how light each vertex is under a tint, where the model's typical face is 1.

    It is 0 for what a tint leaves alone: whatever glows, and the hands that hold a weapon.
    """
    hands = [index for index, bone in enumerate(data.bone_names) if bone.endswith(_HAND_BONES)]
    is_held = "weapon" in data.bone_names
    takes_tint = (data.materials[:, 0] == 0) & ~(np.isin(data.vertex_bones, hands) & is_held)
    if not takes_tint.any():
        return np.zeros(len(takes_tint))
    relative = _luminance(data.colours) / typical_luminance(data.colours[takes_tint])
    shades: gpu.Array = np.clip(relative**_CONTRAST, *_SHADE_RANGE) * takes_tint
    return shades


def typical_luminance(colours: gpu.Array) -> np.floating[Any]:
    typical: np.floating[Any] = np.percentile(_luminance(colours), _TYPICAL_PERCENTILE)
    return typical


def _luminance(colours: gpu.Array) -> gpu.Array:
    luminance: gpu.Array = np.maximum(colours @ _LUMA, 1e-4)
    return luminance
