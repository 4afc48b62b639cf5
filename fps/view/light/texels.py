"""Turns baked voxels into the texels of the two 3D textures that lighting.glsl reads.

The light texture has two texels along each side of a voxel, so each face of a wall has its own. A
texel in a solid is a darker copy of the air beside it: that shades corners, and nothing leaks.

Arrays here are indexed [channel, layer, north, east]. Each has a ring of one voxel round the part
that is wanted.
"""

from typing import Any

import numpy as np

from fps.core.geometry import Bools
from fps.core.units import CELL
from fps.view.render import gpu

TEXELS_PER_CELL = 2
BRIGHTEST = 8.0  # a texel holds the cube root of its light's share of this, as in lighting.glsl
_IN_SOLID = 0.74  # of a cube root: the shade of a texel in a solid
_IN_CORNER = 0.1  # likewise, the most that the air in a corner loses
_AT_FOOT = 0.14  # likewise, at the foot and the head of a column or a prop
_CORNER_LAYERS = 1.0, 0.62, 0.33, 0.12  # how near to a floor or a ceiling each layer counts as
_HALF_FLOW = 0.1  # the relative change in a metre at which light is half as directed as it can be
_BGRA = 2, 1, 0, 3


def light_texels(
    light: gpu.Array, is_open: Bools, holds_post: Bools, darkest: gpu.Array
) -> gpu.Array:
    """Return bytes, indexed [layer, north, east, BGRA].

    The channels of `light` are red, green and blue, and the share of the sky. `darkest` is what a
    texel far from any air gets.
    """
    scale = np.array([BRIGHTEST] * 3 + [1], np.float32)[:, None, None, None]
    texels, is_known = np.cbrt(np.minimum(light / scale, 1)), is_open
    for axis in (-1, -2):
        texels, is_known = _subdivide(texels, is_known, axis)
    texels = _fill_slabs(texels, is_known, np.cbrt(darkest[:, None, None, None] / scale))
    texels *= _shade(is_open, holds_post) * 255
    return _as_bytes(texels)


def flow_texels(
    brightness: gpu.Array, is_open: Bools, is_roofed: Bools, layer_height: float
) -> gpu.Array:
    """Return a texel for each voxel: RGB is the way to the light, and alpha says if it is roofed.

    Light comes from the side toward which it grows, so the way is the gradient of its logarithm.
    """
    level = np.log(brightness)
    flow = np.zeros((4, *level.shape), np.float32)
    for channel, metres in enumerate((CELL, CELL, layer_height)):
        values, opening, slope = (
            array.swapaxes(0, 2 - channel) for array in (level, is_open, flow[channel])
        )
        rise = (values[1:] - values[:-1]) * (opening[1:] & opening[:-1]) * (0.5 / metres)
        slope[1:] += rise
        slope[:-1] += rise
    flow *= 127 / (np.sqrt(np.square(flow).sum(axis=0)) + _HALF_FLOW)
    flow += 128
    flow[3] = is_roofed * 255
    return _as_bytes(flow[..., 1:-1, 1:-1])


def _as_bytes(channels: gpu.Array) -> gpu.Array:
    result = np.empty((*channels.shape[1:], 4), np.uint8)
    channels += 0.5
    for place, channel in enumerate(_BGRA):
        result[..., place] = channels[channel]
    return result


def _parts(axis: int) -> list[tuple[Any, ...]]:
    """Return indices for the voxels before, at and after the wanted ones, and for their halves."""
    rest = (slice(None),) * (-1 - axis)
    return [
        (..., part, *rest) for part in (np.s_[:-2], np.s_[1:-1], np.s_[2:], np.s_[::2], np.s_[1::2])
    ]


def _subdivide(values: gpu.Array, is_known: Bools, axis: int) -> tuple[gpu.Array, Bools]:
    """Split each voxel in two. A half blends toward its neighbour, or if solid, copies it."""
    before, own, after, first, second = _parts(axis)
    shape = list(values.shape)
    shape[axis] = 2 * (shape[axis] - 2)
    halves, are_known = np.empty(shape, np.float32), np.empty(shape[1:], bool)
    pull = np.where(is_known[own], np.float32(0.25), np.float32(1))
    for beside, half in ((before, first), (after, second)):
        blend = values[beside] - values[own]
        blend *= pull * is_known[beside]
        np.add(values[own], blend, out=halves[half])
        are_known[half] = is_known[own] | is_known[beside]
    return halves, are_known


def _fill_slabs(texels: gpu.Array, is_known: Bools, darkest: gpu.Array) -> gpu.Array:
    """A thin slab has one texel for both its sides, which takes the darker of them."""
    unknown = np.float32(2)  # brighter than any texel
    texels += unknown * ~is_known
    nearest = texels.copy()
    np.minimum(nearest[:, 1:], texels[:, :-1], out=nearest[:, 1:])
    np.minimum(nearest[:, :-1], texels[:, 1:], out=nearest[:, :-1])
    np.copyto(texels, nearest, where=~is_known)
    np.copyto(texels, darkest, where=texels >= unknown)
    return texels


def _shade(is_open: Bools, holds_post: Bools) -> gpu.Array:
    """Darken where two surfaces meet, and leave a flat one even."""
    is_solid = ~is_open.repeat(TEXELS_PER_CELL, 1).repeat(TEXELS_PER_CELL, 2)
    inner = np.s_[:, 2:-2, 2:-2]
    east = (is_solid[:, 2:-2, 1:-3] | is_solid[:, 2:-2, 3:-1]).astype(np.float32)
    north = (is_solid[:, 1:-3, 2:-2] | is_solid[:, 3:-1, 2:-2]).astype(np.float32)
    level = np.zeros(is_open.shape, np.float32)
    for gap, nearness in reversed([*enumerate(_CORNER_LAYERS, 1)]):
        level[gap:][~is_open[:-gap]] = level[:-gap][~is_open[gap:]] = nearness
    level, foot = (
        values.repeat(TEXELS_PER_CELL, 1).repeat(TEXELS_PER_CELL, 2)[inner]
        for values in (level, level * holds_post * _AT_FOOT)
    )
    shade = 1 - foot - _IN_CORNER * (east * north + (east + north) * level)
    return np.where(is_solid[inner], np.float32(_IN_SOLID), shade)
