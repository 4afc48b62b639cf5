"""Generates the tiling textures of rock, lava and cloud from noise when the game starts."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

import numpy as np
from panda3d.core import Texture
from scipy import ndimage

from fps.core.geometry import Ints
from fps.view.render import gpu
from fps.view.render.textures.texture_cache import cached_texture

_TILE = 16  # texels along a square tile, all of which test the same few seeds
_CANDIDATES = 8  # seeds that a tile tests
_Texels = dict[str, tuple[int, bytes]]  # each square texture's size and bytes, by its name


@cache
def tiling_textures(anisotropy: int) -> dict[str, Texture]:
    """Return the textures by their uniform names. The shaders say what each channel holds."""
    pixels = start_generating_textures().result()
    start_generating_textures.cache_clear()  # or the pixels would be held twice
    textures = {name: gpu.make_texture(values, tiling=True) for name, values in pixels.items()}
    for texture in textures.values():
        gpu.leave_to_driver(texture)
        if anisotropy > 1:
            texture.set_minfilter(Texture.FT_linear_mipmap_linear)
            texture.set_anisotropic_degree(anisotropy)
    return textures


@cache
def start_generating_textures() -> Future[dict[str, gpu.Array]]:
    """Generate the textures in a thread. numpy releases the GIL, so the start-up can go on."""
    return ThreadPoolExecutor(1, "noise").submit(_load_textures)


def _load_textures() -> dict[str, gpu.Array]:
    def paint() -> _Texels:
        textures = _generate_textures().items()
        return {name: (len(values), gpu.to_bytes(values).tobytes()) for name, values in textures}

    return {
        name: np.frombuffer(texels, np.uint8).reshape(size, size, 4)
        for name, (size, texels) in cached_texture("noise", paint, _Texels).items()
    }


def tiling_noise(
    rng: np.random.Generator, size: int, slope: float, stretch: float = 1.0
) -> gpu.Array:
    """Return noise with a mean of 0.5. A higher `slope` is smoother; `stretch` is along x."""
    frequency_x = (np.fft.rfftfreq(size) * size * stretch).astype(np.float32)
    frequency_y = (np.fft.fftfreq(size)[:, None] * size).astype(np.float32)
    amplitude = np.exp(np.log(np.maximum(frequency_x**2 + frequency_y**2, 4.0**2)) * (-slope / 2))
    phase = rng.random(amplitude.shape).astype(np.float32) * (2 * np.pi)
    spectrum = np.empty(amplitude.shape, np.complex64)
    spectrum.real, spectrum.imag = amplitude * np.cos(phase), amplitude * np.sin(phase)
    spectrum[0, 0] = 0  # the mean
    field = np.fft.irfft2(spectrum, (size, size))
    field *= 1 / (6.5 * field.std())
    field += 0.5
    return field.clip(0, 1, out=field)


def voronoi(positions: gpu.Array, seeds: gpu.Array, period: int) -> tuple[gpu.Array, Ints]:
    """Return how much nearer each texel's nearest seed is than its second, and that seed's index.

    `positions` is (2, size, size) and `seeds` is (2, seed). Both wrap round at `period`. Each tile
    of texels tests only the few seeds nearest to its centre.
    """
    size = positions.shape[1]
    tiles = size // _TILE
    grouped = positions.reshape(2, tiles, _TILE, tiles, _TILE).swapaxes(2, 3)
    grouped = grouped.reshape(2, tiles**2, -1)
    centres = grouped.mean(axis=2, keepdims=True)
    offsets = seeds[:, None].astype(np.float32) - centres
    offsets -= period * np.rint(offsets / period)
    candidates = np.argpartition((offsets**2).sum(axis=0), _CANDIDATES)[:, :_CANDIDATES]
    candidate_positions = np.take_along_axis(offsets, candidates[None], axis=2) + centres
    first, second = np.full((2, *grouped.shape[1:]), np.inf, np.float32)
    nearest_seed = np.zeros(first.shape, np.int16)
    for rank in range(_CANDIDATES):
        squares = np.square(grouped - candidate_positions[..., rank, None])
        squared = squares[0] + squares[1]
        np.copyto(nearest_seed, candidates[:, rank, None], where=squared < first)
        np.minimum(second, np.maximum(first, squared), out=second)
        np.minimum(first, squared, out=first)

    def ungrouped(values: gpu.Array) -> gpu.Array:
        return values.reshape(tiles, tiles, _TILE, -1).swapaxes(1, 2).reshape(size, size)

    return ungrouped(np.sqrt(second) - np.sqrt(first)), ungrouped(nearest_seed).astype(np.int64)


def _generate_textures() -> dict[str, gpu.Array]:
    rng = np.random.default_rng(7)
    return {
        "slabs": _slab_texture(rng, 768),
        "rock_noise": _rock_texture(rng, 512),
        "clouds": _cloud_texture(rng, 512),
    }


def warped_cells(
    rng: np.random.Generator, size: int, cells_across: int, warp: float
) -> tuple[gpu.Array, Ints]:
    """Return each texel's distance from the edge of its cell, in cells, and the cell's index."""
    rows, columns = np.indices((cells_across, cells_across)).reshape(2, -1)
    seeds = np.column_stack([rows, columns + 0.5 * (rows % 2)]) + rng.uniform(
        0, 0.8, (cells_across**2, 2)
    )
    seeds = seeds[rng.random(len(seeds)) > 0.14]
    steps = np.arange(size, dtype=np.float32) * (cells_across / size)
    positions = np.stack(
        [tiling_noise(rng, size, 1.9) * warp + line for line in (steps[:, None], steps)]
    )
    margin, cell = voronoi(positions, seeds.T, cells_across)
    return margin / 2, cell


def _slopes(height: gpu.Array, gain: float) -> list[gpu.Array]:
    """Return the gradient east and north, encoded round 0.5 as in a normal map."""
    return [0.5 + gain * (np.roll(height, -1, axis) - np.roll(height, 1, axis)) for axis in (1, 0)]


def _slab_texture(rng: np.random.Generator, size: int) -> gpu.Array:
    edge, slab = warped_cells(rng, size, 14, 0.3)
    fine, wear = tiling_noise(rng, size, 0.85), tiling_noise(rng, size, 1.5)
    shoulder = np.clip(edge / (0.03 + 0.09 * wear), 0, 1)
    height = shoulder * (2 - shoulder) + 1.3 * wear + 0.22 * fine
    tilt = rng.normal(0, 0.04, (2, slab.max() + 1)).astype(np.float32)
    east, north = (
        slope + slab_tilt[slab]
        for slope, slab_tilt in zip(_slopes(height, -0.3), tilt, strict=True)
    )
    joint = np.clip((edge - 0.008) / 0.02, 0.3, 1)
    tone = 0.1 + 0.24 * rng.random(slab.max() + 1).astype(np.float32)
    shade = (tone[slab] + 0.27 * fine + 0.3 * wear) * joint
    return np.dstack([east, north, shade, edge * 3.5])


def _rock_texture(rng: np.random.Generator, size: int) -> gpu.Array:
    edge, _ = warped_cells(rng, size, 12, 0.8)
    layers = tiling_noise(rng, size, 1.7, stretch=7.0)
    cracks = np.clip(np.abs(tiling_noise(rng, size, 2.2, stretch=5.0) - 0.5) * 110, 0, 1)
    strata = layers * (0.35 + 0.65 * np.maximum(cracks, tiling_noise(rng, size, 2.4) > 0.5))
    return np.dstack(
        [tiling_noise(rng, size, 1.15), tiling_noise(rng, size, 2.4), edge * 2.6, strata]
    )


def _cloud_texture(rng: np.random.Generator, size: int) -> gpu.Array:
    thickness = tiling_noise(rng, size, 1.8)
    soft = ndimage.gaussian_filter(thickness, 1.5, mode="wrap")
    return np.dstack([thickness, *_slopes(soft, 5.0), np.ones_like(soft)])
