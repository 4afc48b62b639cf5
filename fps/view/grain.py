"""The tiling textures of rock, lava and cloud, made from noise when the game starts."""

from functools import cache

import numpy as np
from panda3d.core import Texture
from scipy import ndimage
from scipy.spatial import cKDTree

from fps.core.geometry import Floats, Ints
from fps.view import gpu


@cache
def tiling_textures(anisotropy: int) -> dict[str, Texture]:
    """Return them by their names in the shaders, which also say what each channel holds."""
    rng = np.random.default_rng(7)
    pixels = {"slabs": _slabs(rng, 768), "grain": _grain(rng, 512), "clouds": _clouds(rng, 512)}
    textures = {name: gpu.texture(values, tiling=True) for name, values in pixels.items()}
    if anisotropy > 1:
        for texture in textures.values():
            texture.set_minfilter(Texture.FT_linear_mipmap_linear)
            texture.set_anisotropic_degree(anisotropy)
    return textures


def noise(rng: np.random.Generator, size: int, slope: float, stretch: float = 1.0) -> Floats:
    """Return tiling noise round 0.5. A steeper slope is smoother; stretch draws it out along x."""
    across, up = np.fft.rfftfreq(size) * size * stretch, np.fft.fftfreq(size)[:, None] * size
    strength = np.maximum(np.hypot(across, up), 4.0) ** -slope
    phases = np.exp(2j * np.pi * rng.random(strength.shape))
    field = np.fft.irfft2(strength * phases, (size, size))
    spread: Floats = np.clip(0.5 + (field - field.mean()) / field.std() / 6.5, 0, 1)
    return spread


def _cells(rng: np.random.Generator, size: int, across: int, warp: float) -> tuple[Floats, Ints]:
    """Return each texel's distance from the edge of its cell, in cells, and the cell's number."""
    rows, columns = np.indices((across, across)).reshape(2, -1)
    seeds = np.column_stack([rows, columns + 0.5 * (rows % 2)]) + rng.uniform(
        0, 0.8, (across**2, 2)
    )
    seeds = seeds[rng.random(len(seeds)) > 0.14] % across
    bend = np.stack([noise(rng, size, 1.9), noise(rng, size, 1.9)]) * warp
    texels = (np.indices((size, size)) * across / size + bend).reshape(2, -1).T % across
    distance, cell = cKDTree(seeds, boxsize=across).query(texels, k=2, workers=-1)
    return (distance[:, 1] - distance[:, 0]).reshape(size, size) / 2, cell[:, 0].reshape(size, size)


def _slopes(height: Floats, gain: float) -> list[Floats]:
    return [0.5 + gain * (np.roll(height, -1, axis) - np.roll(height, 1, axis)) for axis in (1, 0)]


def _slabs(rng: np.random.Generator, size: int) -> Floats:
    edge, slab = _cells(rng, size, 14, 0.3)
    fine, worn = noise(rng, size, 0.85), noise(rng, size, 1.5)
    shoulder = np.clip(edge / (0.03 + 0.09 * worn), 0, 1)
    height = shoulder * (2 - shoulder) + 1.3 * worn + 0.22 * fine
    tilt = rng.normal(0, 0.04, (2, slab.max() + 1))
    east, north = (
        slope + lean[slab] for slope, lean in zip(_slopes(height, -0.3), tilt, strict=True)
    )
    joint = np.clip((edge - 0.008) / 0.02, 0.3, 1)
    shade = (0.1 + 0.24 * rng.random(slab.max() + 1)[slab] + 0.27 * fine + 0.3 * worn) * joint
    return np.dstack([east, north, shade, edge * 3.5])


def _grain(rng: np.random.Generator, size: int) -> Floats:
    edge, _ = _cells(rng, size, 12, 0.8)
    layers = noise(rng, size, 1.7, stretch=7.0)
    cracks = np.clip(np.abs(noise(rng, size, 2.2, stretch=5.0) - 0.5) * 110, 0, 1)
    strata = layers * (0.35 + 0.65 * np.maximum(cracks, noise(rng, size, 2.4) > 0.5))
    return np.dstack([noise(rng, size, 1.15), noise(rng, size, 2.4), edge * 2.6, strata])


def _clouds(rng: np.random.Generator, size: int) -> Floats:
    thickness = noise(rng, size, 1.8)
    soft = ndimage.gaussian_filter(thickness, 1.5, mode="wrap")
    return np.dstack([thickness, *_slopes(soft, 5.0), np.ones_like(soft)])
