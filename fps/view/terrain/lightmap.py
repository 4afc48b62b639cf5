"""Bakes the top-down map that the terrain shaders read: open sky, firelight, lava and cover."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy import ndimage

from fps.content.schema.acts import Act
from fps.core.collision_layers import Layer
from fps.core.geometry import Bools, Floats, Points, xy
from fps.core.units import CELL
from fps.sim.space.terrain import Terrain
from fps.view.render import gpu

_FIXTURES = int(Layer.MONUMENT | Layer.SPAWNER | Layer.PROP)
OPEN_SKY, FIRE, LAVA, COVER = range(4)  # the channels; the cover is moss or ash
_MAX_TEXELS = 1024
_MARGIN = 3  # cells of open sea round the rock, so that the edge texels are neutral


@dataclass(frozen=True)
class LightMap:
    pixels: gpu.Array  # [north, east, channel]
    origin: complex
    size: complex

    def sample(self, points: Points) -> Floats:
        texel = (points - self.origin) * (self.pixels.shape[1] / self.size.real)
        return np.asarray(self.pixels[texel.imag.astype(int), texel.real.astype(int)])

    def is_molten(self, points: Points) -> Bools:
        return self.sample(points)[:, LAVA] > 0.01


def bake(terrain: Terrain, act: Act) -> LightMap:
    rock = terrain.rock
    cells = np.add(rock.tops.shape, 2 * _MARGIN)
    per_cell = int(np.clip(_MAX_TEXELS // cells.max(), 2, 8))
    per_metre = per_cell / CELL
    origin = rock.origin - _MARGIN * complex(CELL, CELL)

    def padded(values: np.ndarray, outside: float) -> Floats:
        return np.pad(values.astype(np.float64), _MARGIN, constant_values=outside)

    def to_texels(values: Floats) -> Floats:
        """Turn one value for each cell into one for each texel."""
        return values.repeat(per_cell, 0).repeat(per_cell, 1)

    def blur_cells(values: Floats, metres: float) -> Floats:
        """Return a blur of `to_texels(values)`, for a fraction of the work."""
        if not values.any():
            return np.zeros(cells * per_cell)
        north, east = (_cell_blur(int(side), per_cell, metres) for side in cells)
        return north @ values @ east.T

    def blur_points(points: Floats, metres: float) -> Floats:
        """Return a blur of texels of which few rows and columns are set."""
        rows, columns = (np.flatnonzero(points.any(axis=axis)) for axis in (1, 0))
        north, east = (
            _blur((np.arange(side)[:, None] == chosen).astype(float), metres * per_metre, (0,))
            for side, chosen in zip(points.shape, (rows, columns), strict=True)
        )
        return north @ points[np.ix_(rows, columns)] @ east.T

    tops, lava, sea = padded(rock.tops, rock.tops.min()), padded(rock.lava, 0), padded(rock.sea, 1)
    obstacles, flames = np.zeros((2, *cells * per_cell))
    for fixture in terrain.fixtures:
        texel = (xy(fixture.pos) - origin) * per_metre
        flames[int(texel.imag), int(texel.real)] += fixture.flame_height > 0
    floors = terrain.static_space.floors
    ground_layers = floors.layers[: len(floors.stack)].reshape(-1, floors.columns)
    for row, column in np.argwhere(ground_layers[1:-1, 1:-1] & _FIXTURES) * CELL:
        texel = (complex(column, row) + (1 + 1j) * CELL / 2 - origin) * per_metre
        obstacles[int(texel.imag), int(texel.real)] = 1
    occlusion = (
        np.clip(blur_cells(tops, 0.8) - to_texels(tops), 0, None) * 0.4
        + blur_points(obstacles, 0.8) * 2 * per_metre**2
    )
    open_sky = np.where(
        to_texels(sea) > 0, 1 - 2 * blur_cells(1 - sea, 2.0), np.clip(1 - occlusion, 0.45, 1)
    )
    fire = 0.85 * blur_cells(lava, 1.9) + blur_points(flames, 2.2) * 15 * per_metre**2
    if act.sea == "lava":
        fire += 0.75 * blur_cells(sea, 2.2)
    patches = _patches(flames.shape, per_metre) + np.minimum(occlusion, 0.3) * 0.5
    cover = (
        patches + max(act.moss, act.drifts) * 1.3 - 0.26 - 1.2 * fire - 0.6 * blur_cells(sea, 1.5)
    )
    pixels = np.stack([open_sky, fire, blur_cells(lava, 0.5), cover], axis=-1, dtype=np.float32)
    return LightMap(pixels.clip(0, 1), origin, complex(cells[1], cells[0]) * CELL)


def _blur(texels: Floats, sigma: float, axes: tuple[int, ...] = (0, 1)) -> Floats:
    return np.asarray(ndimage.gaussian_filter(texels, sigma, truncate=3, axes=axes))


@lru_cache(maxsize=16)
def _cell_blur(cells: int, per_cell: int, metres: float) -> Floats:
    """Return the matrix that spreads one axis of cells over its texels, and blurs it."""
    return _blur(np.eye(cells).repeat(per_cell, 0), metres * per_cell / CELL, (0,))


@lru_cache(maxsize=1)  # an edit leaves the map's size alone
def _patches(shape: tuple[int, ...], per_metre: float) -> Floats:
    patches = _blur(np.random.default_rng(5).normal(size=shape), 1.7 * per_metre)
    return np.asarray(patches / patches.std() * 0.15)
