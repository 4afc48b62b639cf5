"""What each kind of terrain builds for one chunk, and keeps until that chunk changes."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from fps.content.schema.quality import Quality
from fps.core.geometry import Floats
from fps.core.units import CELL
from fps.sim.space.meshes.chunks import ORIGIN, chunk_centre
from fps.view.render import gpu

CHUNK_SIZE = 6 * CELL
_LARGE_CHUNK_RANGE = 4 * CHUNK_SIZE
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
    """A GPU that draws detail a long way off pays more for a draw call than for its triangles."""
    return CHUNK_SIZE * (2 if quality.fine_range > _LARGE_CHUNK_RANGE else 1)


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
