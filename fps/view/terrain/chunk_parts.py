"""What each kind of terrain builds for one chunk, and keeps until that chunk changes."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from fps.content.schema.quality import Quality
from fps.core.geometry import Floats
from fps.core.units import CELL
from fps.sim.space.meshes.chunks import ORIGIN, chunk_centre, chunk_keys
from fps.view.render import gpu
from fps.view.render.lod import are_draws_dear

CHUNK_SIZE = 6 * CELL
_REGION_SIZE = 8 * CHUNK_SIZE
_USUAL_HEIGHT = 2.0  # metres, of the point of a chunk from which its range is measured


class MeshStyle(NamedTuple):
    """How a mesh is drawn. All those of one style share a node."""

    shader: str
    variant: str
    cull_bin: str
    is_two_sided: bool = False


class Sphere(NamedTuple):
    x: float
    y: float
    z: float
    radius: float


class ChunkMesh(NamedTuple):
    """A mesh, and where the eye must be for it to be drawn."""

    geom: gpu.Geom
    style: MeshStyle
    inside: Sphere = Sphere(0.0, 0.0, 0.0, math.inf)
    outside: Sphere = Sphere(0.0, 0.0, 0.0, 0.0)
    above: float = -math.inf  # a height


@dataclass(eq=False)
class ChunkPart:
    """Some meshes of a chunk, which are drawn if any of their blocks may be visible."""

    blocks: Floats  # upright cylinders that hold it: rows of x, y, radius, bottom and top
    meshes: list[ChunkMesh] = field(default_factory=list)
    casters: list[gpu.Geom] = field(default_factory=list)  # of the sun's shadow


def chunk_size(quality: Quality) -> float:
    return CHUNK_SIZE * (2 if are_draws_dear(quality.fine_range) else 1)


def large_chunk_size(quality: Quality) -> float:
    """For what is in nearly every chunk, and has little detail to drop with distance."""
    return CHUNK_SIZE * (4 if are_draws_dear(quality.fine_range) else 1)


def join_parts(parts: Sequence[ChunkPart]) -> list[ChunkPart]:
    """Return a part for each region, with one mesh for each style. No mesh may have a range."""
    regions: dict[int, list[ChunkPart]] = defaultdict(list)
    for part in parts:
        x, y = part.blocks[:, :2].mean(axis=0)
        regions[chunk_keys(np.array([complex(x, y)]), _REGION_SIZE).item()].append(part)
    return [_join(region) for region in regions.values()]


def _join(parts: Sequence[ChunkPart]) -> ChunkPart:
    geoms: dict[MeshStyle, list[gpu.Geom]] = defaultdict(list)
    for part in parts:
        for mesh in part.meshes:
            geoms[mesh.style].append(mesh.geom)
    x, y, radius, bottom, top = np.concatenate([part.blocks for part in parts]).T
    reach = (np.hypot(x - x.mean(), y - y.mean()) + radius).max()
    block = np.array([[x.mean(), y.mean(), reach, bottom.min(), top.max()]])
    return ChunkPart(block, [ChunkMesh(gpu.join_geoms(own), style) for style, own in geoms.items()])


def chunk_sphere(key: int, size: float, radius: float, z: float = _USUAL_HEIGHT) -> Sphere:
    """Return a sphere round a chunk's centre. A large chunk's is larger, to keep its detail."""
    centre, extra = chunk_centre(key, size), (size - CHUNK_SIZE) / math.sqrt(2)
    return Sphere(centre.real, centre.imag, z, radius and radius + extra)


def blocks_round(faces: Floats, size: float = 2 * CELL, overhang: float = 0.7) -> Floats:
    """Return the cylinders round the squares of a grid that hold some faces: (face, corner, xyz).

    A face may jut out of the squares that it counts as being in by `overhang` metres.
    """
    corners = np.ascontiguousarray(faces.transpose(1, 2, 0))
    low, high = corners.min(axis=0), corners.max(axis=0)
    middle, origin = (low[:2] + high[:2]) / 2, np.array([[ORIGIN.real], [ORIGIN.imag]])
    first, last = (
        ((edge - origin) // size).astype(np.int64)
        for edge in (
            np.minimum(low[:2] + overhang, middle),
            np.maximum(high[:2] - overhang, middle),
        )
    )
    start = first.min(axis=1, keepdims=True)
    shape = last.max(axis=1) - start[:, 0] + 1
    # One row for each square that each face is in.
    widths, depths = last - first + 1
    counts = widths * depths
    face = np.arange(len(counts)).repeat(counts)
    steps = np.divmod(np.arange(len(face)) - (counts.cumsum() - counts)[face], depths[face])
    squares = np.ravel_multi_index(tuple((first - start)[:, face] + steps), shape)
    bottom, top = np.full(shape.prod(), np.inf), np.full(shape.prod(), -np.inf)
    np.minimum.at(bottom, squares, low[2, face].astype(np.float64))
    np.maximum.at(top, squares, high[2, face].astype(np.float64))
    grid = np.indices(shape).reshape(2, -1) + start
    radius = np.full(len(top), (size / 2 + overhang) * 2**0.5)
    blocks = np.column_stack([*((grid + 0.5) * size + origin), radius, bottom, top])
    return np.asarray(blocks[bottom <= top])
