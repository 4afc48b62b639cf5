"""Meshes for what covers the ground and blocks nothing: grass, flowers, ferns and stones."""

import numpy as np

from fps.content.levels.materials import BASALT
from fps.content.schema.acts import Act
from fps.content.schema.quality import Quality
from fps.core.geometry import UP, Bools, Floats, Ints, Points
from fps.sim.space.meshes.chunks import ChunkCache
from fps.sim.space.terrain import Terrain
from fps.view.render import gpu
from fps.view.terrain.chunk_parts import (
    CHUNK_SIZE,
    ChunkMesh,
    ChunkPart,
    blocks_round,
    chunk_sphere,
)
from fps.view.terrain.lightmap import COVER, FIRE, OPEN_SKY, LightMap
from fps.view.terrain.rock_chunks import Vertices, basalt_style

_SAMPLE_DENSITY = 5.0  # points tried for each square metre, at full detail
_MAX_SAMPLES = 60_000
_BLADES, _FRONDS, _SIDES = 5, 7, 5  # of a tuft, a fern and a stone
_RANGE = 17.0  # metres
_OCCLUSION_STEPS = 16  # so coarse that a change to the light far away rebuilds no stones


class GroundCover:
    def __init__(self, quality: Quality) -> None:
        self._quality = quality
        self._plants: ChunkCache[ChunkPart] = ChunkCache(CHUNK_SIZE)
        self._stones: ChunkCache[ChunkPart] = ChunkCache(CHUNK_SIZE)

    def parts(self, terrain: Terrain, light_map: LightMap, act: Act) -> list[ChunkPart]:
        """The same points are always tried, so that an edit moves nothing in other chunks."""
        rng, size = np.random.default_rng(3), terrain.space.size
        count = int(
            min(size.real * size.imag * _SAMPLE_DENSITY, _MAX_SAMPLES) * self._quality.detail
        )
        east, north = (rng.uniform(0.4, side - 0.4, count) for side in (size.real, size.imag))
        xy, (roll, stone_roll) = east + 1j * north, rng.random((2, count))
        floors, baked = terrain.space.ground_heights(xy), light_map.sample(xy)
        is_basalt, is_turf, is_roofed = _read_floor(terrain, light_map, xy)

        grows = (baked[:, COVER] > rng.uniform(0.45, 0.6, count)) & (baked[:, FIRE] < 0.1)
        grows &= roll < (1.0 if act.is_mossy else 0.07 * (1 - act.stars))
        rooted = is_basalt & grows & ~is_roofed | is_turf
        ferns = (baked[:, OPEN_SKY] < 0.8) & (roll < 0.1)
        flowers = ((baked[:, COVER] > 0.6) | is_turf) & (roll > 0.9)
        plants: list[gpu.Array] = [
            values[rooted] for values in (xy, floors, ferns, flowers, is_turf | act.is_mossy)
        ]

        occlusion = np.round((1 - baked[:, OPEN_SKY]) * _OCCLUSION_STEPS) / _OCCLUSION_STEPS
        is_stone = is_basalt & (stone_roll < 0.07 + 0.7 * occlusion)
        stones = [values[is_stone] for values in (xy + 0.1j, floors, occlusion)]

        def build_plants(key: int, items: Ints) -> ChunkPart:
            chosen = (values[items] for values in plants)
            return self._part(key, "GRASS", _plant_vertices(np.random.default_rng(key), *chosen))

        def build_stones(key: int, items: Ints) -> ChunkPart:
            chosen = (values[items] for values in stones)
            return self._part(key, "ROCK", _stone_vertices(np.random.default_rng(key), *chosen))

        return [
            *self._plants.update(plants[0], plants, build_plants).values(),
            *self._stones.update(stones[0], stones, build_stones).values(),
        ]

    def _part(self, key: int, variant: str, vertices: Vertices) -> ChunkPart:
        part = ChunkPart(blocks_round(vertices["vertex"].reshape(-1, 3, 3)))
        z = float(vertices["vertex"][:, 2].mean())
        reach = chunk_sphere(key, CHUNK_SIZE, _RANGE * (0.8 + 1.6 * self._quality.detail), z)
        style = basalt_style(variant, self._quality)
        part.meshes.append(ChunkMesh(gpu.make_geom(vertices), style, inside=reach))
        return part


def _read_floor(terrain: Terrain, light_map: LightMap, xy: Points) -> tuple[Bools, Bools, Bools]:
    """Say which points are on open basalt, which on open turf, and which under a roof."""
    space, floors, palette = terrain.space, terrain.static_space.floors, terrain.layout.palette
    heights, cells = space.ground_heights(xy), floors.cells_at(xy)
    usable = space.are_open(xy) & ~light_map.is_molten(xy)
    for side in (1, 1j, -1, -1j):  # not at a ledge, where the drawn rock may fall short
        usable &= space.ground_heights(xy + 0.35 * side) >= heights
    specs = map(palette.spec, range(len(palette.names)))
    is_turf = np.array([spec is not None and spec.pattern == "turf" for spec in specs])
    material = floors.material[cells]
    is_roofed = np.isfinite(floors.ceiling[cells])
    return usable & (material == BASALT), usable & is_turf[material], is_roofed


def _plant_vertices(
    rng: np.random.Generator, xy: Points, floors: Floats, ferns: Bools, flowers: Bools, green: Bools
) -> Vertices:
    frond_widths = np.where(green[ferns], 0.07, 0.03)
    parts = [
        _blades(rng, xy, floors, _BLADES, height=np.where(green, 0.36, 0.55), width=0.028),
        _blades(rng, xy[ferns], floors[ferns], _FRONDS, height=0.8, width=frond_widths),
        _petals(rng, xy[flowers], floors[flowers]),
    ]
    corners, params = (np.concatenate(column) for column in zip(*parts, strict=True))
    vertices = corners.reshape(-1, 3)
    normals = np.broadcast_to(UP, vertices.shape)
    return {"vertex": vertices, "normal": normals, "params": params.reshape(-1, 4)}


def _stone_vertices(
    rng: np.random.Generator, xy: Points, floors: Floats, occlusion: Floats
) -> Vertices:
    """Pebbles lie anywhere, and larger scree gathers at the foot of the rock."""
    count = len(xy)
    size = (0.06 + rng.random(count) ** 3 * (0.16 + 0.7 * occlusion))[:, None]
    angles = (np.arange(_SIDES) + rng.uniform(0, 0.6, (count, _SIDES))) / _SIDES
    ring = size * np.exp(2j * np.pi * (angles + rng.random((count, 1))))
    crest = np.minimum(size * rng.uniform(0.4, 0.9, (count, 3)), 0.16)
    corners = xy[:, None] + np.concatenate([ring, ring[:, [0, 2, 3]] * 0.62], axis=1)
    z = floors[:, None] + np.concatenate([np.zeros((count, _SIDES)), crest], axis=1)
    faces = [[0, 1, 5], [1, 6, 5], [1, 2, 6], [2, 3, 7], [2, 7, 6], [3, 4, 7], [4, 5, 7], [4, 0, 5]]
    triangles = np.dstack([corners.real, corners.imag, z])[:, [*faces, [5, 6, 7]]].reshape(-1, 3, 3)
    params = np.zeros((count, 27, 4))
    params[..., 0], params[..., 1], params[..., 3] = rng.uniform(0.5, 1.0, (count, 1)), 1.0, 1.0
    return {
        "vertex": triangles.reshape(-1, 3),
        "normal": gpu.face_normals(triangles).repeat(3, axis=0),
        "params": params.reshape(-1, 4),
    }


def _blades(
    rng: np.random.Generator,
    xy: Points,
    floors: Floats,
    per_plant: int,
    height: Floats | float,
    width: Floats | float,
) -> tuple[Floats, Floats]:
    height, width = (np.broadcast_to(size, len(xy)).repeat(per_plant) for size in (height, width))
    xy, floors = xy.repeat(per_plant), floors.repeat(per_plant)
    directions = np.exp(2j * np.pi * rng.random(len(xy)))
    heights = rng.uniform(height / 3, height, len(xy))
    root, half = xy + directions * 0.05, directions * width * 1j
    corners = np.column_stack([root - half, root + half, root + directions * heights * 0.55])
    tip = np.array([0.0, 0.0, 1.0])  # which corner of a blade is its tip
    blades = np.dstack([corners.real, corners.imag, floors[:, None] + heights[:, None] * tip])
    params = np.zeros((len(blades), 3, 4))
    params[..., 0], params[..., 3] = rng.uniform(0.3, 1.0, (len(blades), 1)), tip
    return blades, params


def _petals(rng: np.random.Generator, xy: Points, floors: Floats) -> tuple[Floats, Floats]:
    shades = rng.random(len(xy)).repeat(3)
    xy = xy.repeat(3) + rng.normal(0, 0.07, (len(shades), 2)) @ [1, 1j]
    ring = 0.04 * np.exp(2j * np.pi * (np.arange(3) / 3 + rng.random((len(xy), 1))))
    z = floors.repeat(3)[:, None] + rng.uniform(0.14, 0.26, (len(xy), 1)) + [0, 0.02, 0.045]
    corners = xy[:, None] + ring
    params = np.zeros((len(xy), 3, 4))
    params[..., 0], params[..., 2:] = shades[:, None], (1.0, 0.7)
    return np.dstack([corners.real, corners.imag, z]), params
