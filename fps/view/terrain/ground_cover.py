"""Meshes for what covers the ground and blocks nothing: grass, flowers, ferns and stones."""

import numpy as np

from fps.content.schema.presentation import Act
from fps.core.geometry import UP, Floats, Points
from fps.sim.space.terrain import Terrain
from fps.view.render import gpu
from fps.view.terrain.lightmap import COVER, FIRE, OPEN_SKY, LightMap

Vertices = dict[str, gpu.Array]  # attributes by name, with three vertices for each triangle
_SAMPLE_DENSITY = 5.0  # points tried for each square metre, at full detail
_MAX_SAMPLES = 60_000
_BLADES, _FRONDS, _SIDES = 5, 7, 5  # of a tuft, a fern and a stone


def plant_vertices(terrain: Terrain, light_map: LightMap, act: Act, detail: float) -> Vertices:
    rng = np.random.default_rng(3)
    xy, floors, baked = _sample_floor(rng, terrain, light_map, detail)
    green = act.is_mossy
    rooted = (baked[:, COVER] > rng.uniform(0.45, 0.6, len(xy))) & (baked[:, FIRE] < 0.1)
    roll = rng.random(len(xy))
    rooted &= roll < (1.0 if green else 0.07 * (1 - act.stars))
    ferns = rooted & (baked[:, OPEN_SKY] < 0.8) & (roll < 0.1)
    flowers = rooted & (baked[:, COVER] > 0.6) & (roll > 0.9)
    parts = [
        _blades(
            rng, xy[rooted], floors[rooted], _BLADES, height=0.36 if green else 0.55, width=0.028
        ),
        _blades(rng, xy[ferns], floors[ferns], _FRONDS, height=0.8, width=0.07 if green else 0.03),
        _petals(rng, xy[flowers], floors[flowers]),
    ]
    corners, params = (np.concatenate(column) for column in zip(*parts, strict=True))
    vertices = corners.reshape(-1, 3)
    normals = np.broadcast_to(UP, vertices.shape)
    return {"vertex": vertices, "normal": normals, "params": params.reshape(-1, 4)}


def stone_vertices(terrain: Terrain, light_map: LightMap, detail: float) -> Vertices:
    """Pebbles lie anywhere, and larger scree gathers at the foot of the rock."""
    rng = np.random.default_rng(4)
    xy, floors, baked = _sample_floor(rng, terrain, light_map, detail)
    occlusion = 1 - baked[:, OPEN_SKY]
    chosen = rng.random(len(xy)) < 0.07 + 0.7 * occlusion
    xy, floors, count = xy[chosen], floors[chosen, None], int(chosen.sum())
    size = (0.06 + rng.random(count) ** 3 * (0.16 + 0.7 * occlusion[chosen]))[:, None]
    angles = (np.arange(_SIDES) + rng.uniform(0, 0.6, (count, _SIDES))) / _SIDES
    ring = size * np.exp(2j * np.pi * (angles + rng.random((count, 1))))
    crest = np.minimum(size * rng.uniform(0.4, 0.9, (count, 3)), 0.16)
    corners = xy[:, None] + np.concatenate([ring, ring[:, [0, 2, 3]] * 0.62], axis=1)
    z = floors + np.concatenate([np.zeros((count, _SIDES)), crest], axis=1)
    faces = [[0, 1, 5], [1, 6, 5], [1, 2, 6], [2, 3, 7], [2, 7, 6], [3, 4, 7], [4, 5, 7], [4, 0, 5]]
    triangles = np.dstack([corners.real, corners.imag, z])[:, [*faces, [5, 6, 7]]].reshape(-1, 3, 3)
    params = np.zeros((count, 27, 4))
    params[..., 0], params[..., 1], params[..., 3] = rng.uniform(0.5, 1.0, (count, 1)), 1.0, 1.0
    return {
        "vertex": triangles.reshape(-1, 3),
        "normal": gpu.face_normals(triangles).repeat(3, axis=0),
        "params": params.reshape(-1, 4),
    }


def _sample_floor(
    rng: np.random.Generator, terrain: Terrain, light_map: LightMap, detail: float
) -> tuple[Points, Floats, Floats]:
    """Return random points on open floor with no lava, their heights, and their light."""
    space, size = terrain.space, terrain.space.size
    count = int(min(size.real * size.imag * _SAMPLE_DENSITY, _MAX_SAMPLES) * detail)
    xy = rng.uniform(0.4, size.real - 0.4, count) + 1j * rng.uniform(0.4, size.imag - 0.4, count)
    floors, baked = space.ground_heights(xy), light_map.sample(xy)
    usable = space.are_open(xy) & ~light_map.is_molten(xy)
    for side in (1, 1j, -1, -1j):  # not at a ledge, where the drawn rock may fall short
        usable &= space.ground_heights(xy + 0.35 * side) >= floors
    return xy[usable], floors[usable], baked[usable]


def _blades(
    rng: np.random.Generator,
    xy: Points,
    floors: Floats,
    per_plant: int,
    height: float,
    width: float,
) -> tuple[Floats, Floats]:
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
