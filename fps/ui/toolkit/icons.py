"""The interface's textures: the icons, which share an atlas, the strokes and a fade."""

import math
from functools import cache
from typing import Any

import numpy as np
from panda3d.core import SamplerState, Texture

from fps.ui.toolkit.icon_outlines import OUTLINES
from fps.view.render import gpu

NAMES = tuple(OUTLINES)
_SIZE, _SAMPLES = 64, 3  # texels across an icon, and samples across a texel
_MARGIN = 16  # texels round an icon, which keep its neighbours out of its mipmaps
_CELL, _COLUMNS = _SIZE + 2 * _MARGIN, math.ceil(math.sqrt(len(NAMES)))
_ATLAS_SIZE = _CELL * _COLUMNS


@cache
def atlas() -> Texture:
    """Return the icons' texture. An icon is in it once `place_icon` has been asked for it."""
    texture = Texture("icons")
    texture.setup_2d_texture(_ATLAS_SIZE, _ATLAS_SIZE, Texture.T_unsigned_byte, Texture.F_alpha)
    texture.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)
    texture.set_keep_ram_image(True)
    return texture


@cache
def place_icon(name: str) -> tuple[float, float, float]:
    """Paint an icon into the atlas, and return its left, bottom and size there, from 0 to 1."""
    bottom, left = (_CELL * index for index in divmod(NAMES.index(name), _COLUMNS))
    image: Any = atlas().modify_ram_image()
    texels = np.frombuffer(image, np.uint8).reshape(_ATLAS_SIZE, _ATLAS_SIZE)
    alpha = np.pad(coverage(name, _SIZE), _MARGIN, mode="edge")
    texels[bottom : bottom + _CELL, left : left + _CELL] = np.rint(alpha * 255)
    return (left + _MARGIN) / _ATLAS_SIZE, (bottom + _MARGIN) / _ATLAS_SIZE, _SIZE / _ATLAS_SIZE


@cache
def coverage(name: str, size: int) -> gpu.Array:
    """Fill the outlines by the even-odd rule, and average the samples to smooth the edges."""
    x = (np.arange(size * _SAMPLES) + 0.5) / (size * _SAMPLES) * 2 - 1
    y, inside = x[:, None], np.zeros((len(x), len(x)), np.bool_)
    for outline in OUTLINES[name]:
        for (x0, y0), (x1, y1) in zip(outline, [*outline[1:], outline[0]], strict=True):
            if y0 != y1:
                inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
    return np.asarray(inside.reshape(size, _SAMPLES, size, _SAMPLES).mean(axis=(1, 3)))


@cache
def make_stroke(width: int, height: int) -> Texture:
    """Return a white bar with a dark outline one unit wide, at four texels to the unit."""
    inside = np.pad(np.ones((4 * height, 4 * width)), 4)
    return gpu.make_texture(
        np.dstack([inside, inside, inside, 0.45 + 0.55 * inside]), mipmaps=False
    )


@cache
def make_fade() -> Texture:
    """Return a gradient that is solid on the left and fades out to the right."""
    across = np.clip(np.linspace(1.9, -0.05, _SIZE), 0, 1)
    alpha = np.tile(across * across * (3 - 2 * across), (4, 1))
    return gpu.make_texture(np.dstack([np.ones((*alpha.shape, 3)), alpha]))
