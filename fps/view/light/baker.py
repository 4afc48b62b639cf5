"""Bakes a level's light into texels, and after a change bakes only the tiles that it touches."""

from collections import defaultdict
from copy import copy
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple, Self

import numpy as np

from fps.content.schema.acts import Act
from fps.core.geometry import Bools, direction
from fps.view.light import daylight, texels
from fps.view.light.diffusion import Job
from fps.view.light.lamp_light import LampCache, Reach
from fps.view.light.sources import Lamp
from fps.view.light.texels import TEXELS_PER_CELL
from fps.view.render import gpu
from fps.view.render.sprites import Colour
from fps.view.render.voxels import VoxelGrid

_TILE = 14  # cells along a tile
_FILL = np.array([0.21, 0.245, 0.34], np.float32)  # what even a sealed room has, to fight by
_BOUNCE_GAIN = np.array([2.3, 1.8, 1.1], np.float32)
_LAVA_COLOUR = np.array([4.6, 1.15, 0.16], np.float32)
_PLAIN_LAYERS = 7  # over a tile's highest solid, by which its shade has surely ended
_Tile = tuple[int, int]  # its first row and column
_LitLamp = tuple[Colour, Reach]


@dataclass(frozen=True)
class Scenery:
    """All that the light depends on. The arrays have an entry for each voxel."""

    act: Act
    is_open: Bools
    is_over_lava: Bools
    holds_post: Bools  # a column or a prop stands in it
    lamps: list[Lamp]


class _Fields(NamedTuple):
    """Bytes for each voxel, so that a change too faint to see leaves a tile as it was."""

    sky: gpu.Array
    bounce: gpu.Array
    lava: gpu.Array
    is_open: Bools
    is_roofed: Bools
    holds_post: Bools


class LightBaker:
    """`light` and `flow` are the images of the two textures that texels.py describes."""

    def __init__(self, grid: VoxelGrid) -> None:
        self.grid = grid
        layers, rows, columns = grid.shape
        shape = layers, rows * TEXELS_PER_CELL, columns * TEXELS_PER_CELL, 4
        self.light, self.flow = np.zeros(shape, np.uint8), np.zeros((*grid.shape, 4), np.uint8)
        self._lamp_cache = LampCache(grid)
        self._baked: tuple[Scenery, _Fields] | None = None
        self._tile_lamps: dict[_Tile, list[_LitLamp]] = {}

    @property
    def sky_shares(self) -> gpu.Array:
        """Each voxel's share of the sky's light, as of the latest bake."""
        assert self._baked
        return self._baked[1].sky * np.float32(1 / 255)

    def copy(self) -> Self:
        """Return a baker with the same light, which this one's later bakes leave alone."""
        other = copy(self)
        other._lamp_cache = copy(self._lamp_cache)
        return other

    def bake(self, scenery: Scenery) -> Job[None]:
        """The images change only in the job's last step, so it can be dropped at any other."""
        fields = yield from self._bake_fields(scenery)
        reaches = yield from self._lamp_cache.reaches(scenery.lamps, scenery.is_open)
        tile_lamps = _lamps_by_tile(scenery.lamps, reaches)
        is_changed = self._changed_cells(scenery.act, fields)
        tiles = {}
        _, depth, width = self.grid.shape
        for tile in product(range(0, depth, _TILE), range(0, width, _TILE)):
            rows, columns = (self._with_ring(tile, axis) for axis in (0, 1))
            lamps = tile_lamps[tile]
            if is_changed[rows[:, None], columns].any() or not self._had_lamps(tile, lamps):
                part = _Fields(*(field.take(rows, 1).take(columns, 2) for field in fields))
                tiles[tile] = yield from self._bake_tile(scenery.act, part, lamps, tile)
        self.light, self.flow = self.light.copy(), self.flow.copy()  # a copy of this shares them
        for (row, column), (light, flow) in tiles.items():
            _paste(self.light, light, row * TEXELS_PER_CELL, column * TEXELS_PER_CELL)
            _paste(self.flow, flow, row, column)
        self._baked, self._tile_lamps = (scenery, fields), tile_lamps

    def _bake_fields(self, scenery: Scenery) -> Job[_Fields]:
        grid, is_open, act = self.grid, scenery.is_open, scenery.act
        same_solids = same_sun = same_lava = False
        if self._baked:
            old, fields = self._baked
            same_solids = np.array_equal(old.is_open, is_open)
            same_sun = (old.act.sun_yaw, old.act.sun_pitch) == (act.sun_yaw, act.sun_pitch)
            same_lava = np.array_equal(old.is_over_lava, scenery.is_over_lava)
            sky, bounce, lava = fields[:3]
        if not same_solids:
            sky = _to_bytes((yield from daylight.sky_light(grid, is_open)))
        if not (same_solids and same_sun):
            sun = direction(act.sun_yaw, act.sun_pitch)
            bounce = _to_bytes((yield from daylight.sun_bounce(grid, is_open, sun)))
        if not (same_solids and same_lava):
            lava = _to_bytes((yield from daylight.lava_glow(grid, is_open, scenery.is_over_lava)))
        return _Fields(sky, bounce, lava, is_open, daylight.under_roof(is_open), scenery.holds_post)

    def _changed_cells(self, act: Act, fields: _Fields) -> Bools:
        if self._baked is None or self._baked[0].act != act:
            return np.ones(self.grid.shape[1:], bool)
        changes = [
            (new != old).any(axis=0) for new, old in zip(fields, self._baked[1], strict=True)
        ]
        return np.asarray(np.any(changes, axis=0))

    def _had_lamps(self, tile: _Tile, lamps: list[_LitLamp]) -> bool:
        old = self._tile_lamps[tile]
        return len(old) == len(lamps) and all(
            colour == old_colour and reach is old_reach
            for (colour, reach), (old_colour, old_reach) in zip(lamps, old, strict=True)
        )

    def _with_ring(self, tile: _Tile, axis: int) -> gpu.Array:
        """Return a tile's rows or columns, and one more at each end."""
        side = self.grid.shape[axis + 1]
        return np.arange(tile[axis] - 1, min(tile[axis] + _TILE, side) + 1).clip(0, side - 1)

    def _bake_tile(
        self, act: Act, fields: _Fields, lamps: list[_LitLamp], tile: _Tile
    ) -> Job[tuple[gpu.Array, gpu.Array]]:
        layers = _varied_layers(fields, lamps)
        fields = _Fields(*(field[:layers] for field in fields))
        sky, bounce, lava = (field * np.float32(1 / 255) for field in fields[:3])
        light = np.empty((4, *sky.shape), np.float32)
        light[3] = sky
        # In the open, the shaders' ambient light already has what the ground throws back.
        light[:3] = (1 - sky) * (
            _tinted(_BOUNCE_GAIN * act.sun, bounce * np.sqrt(bounce)) + _tinted(_FILL, 1)
        )
        light[:3] += _tinted(_LAVA_COLOUR * act.heat, lava * lava)
        for colour, reach in lamps:
            _add_lamp(light[:3], colour, reach, tile)
        brightness = light[:3].mean(axis=0) + sky * float(np.mean(act.ambient)) + _FILL.min()
        flow = texels.flow_texels(
            brightness, fields.is_open, fields.is_roofed, self.grid.layer_height
        )
        yield
        darkest = np.append(_FILL, np.float32(0))
        return texels.light_texels(light, fields.is_open, fields.holds_post, darkest), flow


def _varied_layers(fields: _Fields, lamps: list[_LitLamp]) -> int:
    """Return how many layers to bake. All those above them are plain open air."""
    is_varied = (~fields.is_open | (fields.sky < 255) | (fields.lava > 0)).any(axis=(1, 2))
    highest = int(np.flatnonzero(is_varied).max(initial=0))
    return max([highest, *(reach.box[0].stop for _, reach in lamps)]) + _PLAIN_LAYERS


def _to_bytes(shares: gpu.Array) -> gpu.Array:
    return np.asarray(np.minimum(shares, 1) * 255 + 0.5, np.uint8)


def _tinted(colour: gpu.Array | Colour, shares: gpu.Array | float) -> gpu.Array:
    return np.asarray(colour, np.float32)[:, None, None, None] * shares


def _lamps_by_tile(lamps: list[Lamp], reaches: list[Reach]) -> dict[_Tile, list[_LitLamp]]:
    """A lamp belongs to each tile that it reaches, with that tile's ring."""
    by_tile = defaultdict(list)
    for lamp, reach in zip(lamps, reaches, strict=True):
        rows, columns = (
            range((cells.start - 1) // _TILE * _TILE, cells.stop + 1, _TILE)
            for cells in reach.box[1:]
        )
        for tile in product(rows, columns):
            by_tile[tile].append((lamp.colour, reach))
    return by_tile


def _add_lamp(light: gpu.Array, colour: Colour, reach: Reach, tile: _Tile) -> None:
    in_tile, in_reach = [], []
    for cells, first, side in zip(reach.box[1:], tile, light.shape[2:], strict=True):
        offset = cells.start - (first - 1)
        start, stop = max(offset, 0), min(cells.stop - (first - 1), side)
        in_tile.append(slice(start, stop))
        in_reach.append(slice(start - offset, stop - offset))
    light[:, reach.box[0], *in_tile] += _tinted(colour, reach.share[:, *in_reach])


def _paste(image: gpu.Array, tile: gpu.Array, row: int, column: int) -> None:
    """The tile's top layer fills the rest of the image's height."""
    layers, rows, columns, _ = tile.shape
    place = image[:, row : row + rows, column : column + columns]
    place[:layers], place[layers:] = tile, tile[-1]
