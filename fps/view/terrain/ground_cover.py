"""What is strewn over the ground and stops nothing: grass, flowers, ferns and stones."""

import numpy as np

from fps.content.schema.presentation import Act
from fps.core.geometry import UP, Floats, Points
from fps.sim.space.terrain import Terrain
from fps.view.render import gpu
from fps.view.terrain.lightmap import COVER, FIRE, OPEN_SKY, LightMap

Vertices = dict[str, gpu.Array]  # three to a triangle
_SAMPLE_DENSITY, _MAX_SAMPLES = (
    5.0,
    60_000,
)  # spots for each square metre at full detail, and in all
_BLADES, _FRONDS, _SIDES = 5, 7, 5


def plant_vertices(terrain: Terrain, light: LightMap, act: Act, detail: float) -> Vertices:
    rng = np.random.default_rng(3)
    spots, floors, baked = _sample_floor(rng, terrain, light, detail)
    green = act.green
    rooted = (baked[:, COVER] > rng.uniform(0.45, 0.6, len(spots))) & (baked[:, FIRE] < 0.1)
    luck = rng.random(len(spots))
    rooted &= luck < (1.0 if green else 0.07 * (1 - act.stars))
    ferns = rooted & (baked[:, OPEN_SKY] < 0.8) & (luck < 0.1)
    flowers = rooted & (baked[:, COVER] > 0.6) & (luck > 0.9)
    parts = [
        _blades(rng, spots[rooted], floors[rooted], _BLADES, 0.36 if green else 0.55, 0.028),
        _blades(rng, spots[ferns], floors[ferns], _FRONDS, 0.8, 0.07 if green else 0.03),
        _petals(rng, spots[flowers], floors[flowers]),
    ]
    corners, traits = (np.concatenate(column) for column in zip(*parts, strict=True))
    vertices = corners.reshape(-1, 3)
    normals = np.broadcast_to(UP, vertices.shape)
    return {"vertex": vertices, "normal": normals, "traits": traits.reshape(-1, 4)}


def stone_vertices(terrain: Terrain, light: LightMap, detail: float) -> Vertices:
    """Pebbles lie anywhere, and larger scree gathers at the foot of the rock."""
    rng = np.random.default_rng(4)
    spots, floors, baked = _sample_floor(rng, terrain, light, detail)
    shelter = 1 - baked[:, OPEN_SKY]
    lying = rng.random(len(spots)) < 0.07 + 0.7 * shelter
    spots, floors, count = spots[lying], floors[lying, None], int(lying.sum())
    size = (0.06 + rng.random(count) ** 3 * (0.16 + 0.7 * shelter[lying]))[:, None]
    turn = (np.arange(_SIDES) + rng.uniform(0, 0.6, (count, _SIDES))) / _SIDES
    ring = size * np.exp(2j * np.pi * (turn + rng.random((count, 1))))
    crest = np.minimum(size * rng.uniform(0.4, 0.9, (count, 3)), 0.16)
    at = spots[:, None] + np.concatenate([ring, ring[:, [0, 2, 3]] * 0.62], axis=1)
    z = floors + np.concatenate([np.zeros((count, _SIDES)), crest], axis=1)
    faces = [[0, 1, 5], [1, 6, 5], [1, 2, 6], [2, 3, 7], [2, 7, 6], [3, 4, 7], [4, 5, 7], [4, 0, 5]]
    triangles = np.dstack([at.real, at.imag, z])[:, [*faces, [5, 6, 7]]].reshape(-1, 3, 3)
    traits = np.zeros((count, 27, 4))
    traits[..., 0], traits[..., 1], traits[..., 3] = rng.uniform(0.5, 1.0, (count, 1)), 1.0, 1.0
    return {
        "vertex": triangles.reshape(-1, 3),
        "normal": gpu.face_normals(triangles).repeat(3, axis=0),
        "traits": traits.reshape(-1, 4),
    }


def _sample_floor(
    rng: np.random.Generator, terrain: Terrain, light: LightMap, detail: float
) -> tuple[Points, Floats, Floats]:
    """Return random places on cool, open floor, with their heights and their baked light."""
    size, routes = terrain.grid.size, terrain.pursuit
    count = int(min(size.real * size.imag * _SAMPLE_DENSITY, _MAX_SAMPLES) * detail)
    spots = rng.uniform(0.4, size.real - 0.4, count) + 1j * rng.uniform(0.4, size.imag - 0.4, count)
    floors, baked = routes.floors[routes.cells(spots)], light.sample(spots)
    firm = routes.open[routes.cells(spots)] & ~light.is_molten(spots)
    for side in (1, 1j, -1, -1j):  # not on a brink, where the rock may have drawn back
        firm &= routes.floors[routes.cells(spots + 0.35 * side)] >= floors
    return spots[firm], floors[firm], baked[firm]


def _blades(
    rng: np.random.Generator, spots: Points, floors: Floats, each: int, height: float, width: float
) -> tuple[Floats, Floats]:
    spots, floors = spots.repeat(each), floors.repeat(each)
    out = np.exp(2j * np.pi * rng.random(len(spots)))
    tall = rng.uniform(height / 3, height, len(spots))
    root, half = spots + out * 0.05, out * width * 1j
    corners = np.column_stack([root - half, root + half, root + out * tall * 0.55])
    tip = np.array([0.0, 0.0, 1.0])  # which corner of a blade is its tip
    blades = np.dstack([corners.real, corners.imag, floors[:, None] + tall[:, None] * tip])
    traits = np.zeros((len(blades), 3, 4))
    traits[..., 0], traits[..., 3] = rng.uniform(0.3, 1.0, (len(blades), 1)), tip
    return blades, traits


def _petals(rng: np.random.Generator, spots: Points, floors: Floats) -> tuple[Floats, Floats]:
    shades = rng.random(len(spots)).repeat(3)
    spots = spots.repeat(3) + rng.normal(0, 0.07, (len(shades), 2)) @ [1, 1j]
    ring = 0.04 * np.exp(2j * np.pi * (np.arange(3) / 3 + rng.random((len(spots), 1))))
    z = floors.repeat(3)[:, None] + rng.uniform(0.14, 0.26, (len(spots), 1)) + [0, 0.02, 0.045]
    corners = spots[:, None] + ring
    traits = np.zeros((len(spots), 3, 4))
    traits[..., 0], traits[..., 2:] = shades[:, None], (1.0, 0.7)
    return np.dstack([corners.real, corners.imag, z]), traits
