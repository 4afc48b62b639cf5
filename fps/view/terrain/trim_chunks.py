"""Draws the trim, in detail only near the camera, and a storey at a time."""

import math
from typing import NamedTuple

import numpy as np

from fps.content.schema.quality import Quality
from fps.core.geometry import Ints, Points
from fps.core.units import CELL, WALL_HEIGHT
from fps.sim.space.meshes.chunks import ChunkCache, chunk_centre, chunk_keys
from fps.sim.space.terrain import Terrain
from fps.view.materials.surfaces import Surfaces
from fps.view.terrain.chunk_parts import (
    CHUNK_SIZE,
    ChunkMesh,
    ChunkPart,
    MeshStyle,
    Sphere,
    blocks_round,
    chunk_sphere,
    large_chunk_size,
)
from fps.view.trim.layout.level_trim import lay_trim
from fps.view.trim.layout.site import BuildingSite
from fps.view.trim.pieces.shape import Finish
from fps.view.trim.placements import ALONG, OUTWARD, Placements, are_small, merge_runs
from fps.view.trim.trim_mesh import TrimMesh, trim_mesh
from fps.view.trim.trim_rays import TrimQuads, TrimRays, trim_quads

_QUARTER_SIZE = CHUNK_SIZE / 2  # near the camera, each quarter of a chunk has its own detail
_QUARTERED_RANGE = 2 * CHUNK_SIZE  # with a longer `fine_range`, quarters would save too little
_QUARTER_OFFSET = _QUARTER_SIZE * 0.71  # metres from a chunk's centre to a quarter's
_LONGEST_EDGE = (
    4.1  # metres, of near trim that is lit at its vertices; far trim may have twice that
)
_OVERHANG = 0.1  # metres. Trim is culled by the open cells that it stands in, which walls hide
_FARTHEST = 2.6  # where small pieces are dropped, in multiples of `fine_range`
_NUDGE = 0.1  # metres from a piece's origin to the point that decides its chunk and its storey


class _Storey(NamedTuple):
    """The trim of one storey of a chunk."""

    part: ChunkPart
    quads: TrimQuads


class TrimChunks:
    def __init__(self, surfaces: Surfaces, quality: Quality, rays: TrimRays) -> None:
        self._surfaces, self._near_range = surfaces, quality.fine_range
        self._is_lit_by_pixel = quality.relief
        self._rays, self._size = rays, large_chunk_size(quality)
        self._chunks: ChunkCache[list[_Storey]] = ChunkCache(self._size)

    def parts(self, terrain: Terrain) -> list[ChunkPart]:
        site = BuildingSite(terrain)
        rows = lay_trim(site)
        looks = self._surfaces.looks(site.finishes(rows)).astype(np.float32)
        chunks = self._chunks.update(
            _anchors(rows),
            [rows.piece, rows.at, rows.z, rows.side, rows.sizes, site.style[rows.material], looks],
            lambda key, items: self._build(key, site, rows.take(items)),
        )
        storeys = [storey for chunk in chunks.values() for storey in chunk]
        self._rays.set_quads([storey.quads for storey in storeys])
        return [storey.part for storey in storeys]

    def _build(self, key: int, site: BuildingSite, rows: Placements) -> list[_Storey]:
        rows = merge_runs(
            rows, chunk_keys(_anchors(rows), CHUNK_SIZE)
        )  # short, as fog is by vertex
        near, far = (self._mesh(site, rows, is_near) for is_near in (True, False))
        if not len(near.row):
            return []
        count = len(rows.z)
        quads = np.bincount(near.row, minlength=count).clip(min=1)
        x, y, z = (np.bincount(near.row, axis, count) / quads for axis in near.quads.mean(1).T)
        # A large chunk is for a GPU, which would rather draw all the storeys at once.
        storeys = _storeys(site, x + 1j * y, z) * (self._size == CHUNK_SIZE)
        quarters = chunk_keys(x + 1j * y, _QUARTER_SIZE)
        is_large, parts = ~are_small(rows), []
        switch = self._near_range + _QUARTER_OFFSET
        farthest = max(self._near_range * _FARTHEST, switch)
        for storey in np.unique(storeys[near.row]):
            is_here = storeys == storey
            here = near.take(is_here[near.row])
            part = ChunkPart(blocks_round(here.quads, CELL, _OVERHANG))
            height = float(z[is_here].mean())
            close, middle, distant = (
                chunk_sphere(key, self._size, radius, height)
                for radius in (switch, farthest, math.inf)
            )
            self._add(part, far.take(is_here[far.row]), middle, close)
            self._add(part, far.take((is_here & is_large)[far.row]), distant, middle)
            if self._near_range > _QUARTERED_RANGE:
                self._add(part, here, close)
            else:
                for quarter in np.unique(quarters[here.row]).tolist():
                    at, is_in = (
                        chunk_centre(quarter, _QUARTER_SIZE),
                        is_here & (quarters == quarter),
                    )
                    detailed = Sphere(at.real, at.imag, height, self._near_range)
                    self._add(part, near.take(is_in[near.row]), detailed)
                    self._add(part, far.take(is_in[far.row]), close, detailed)
            parts.append(_Storey(part, trim_quads(here.quads)))
        return parts

    def _mesh(self, site: BuildingSite, rows: Placements, is_near: bool) -> TrimMesh:
        mesh = trim_mesh(rows, site.style[rows.material], site.finishes(rows), is_near)
        if self._is_lit_by_pixel:
            return mesh
        # A painted shadow would not match the wall behind it, which is still lit by pixel.
        return mesh.take(mesh.finish != Finish.SHADOW).divided(_LONGEST_EDGE * (2 - is_near))

    def _add(
        self, part: ChunkPart, trim: TrimMesh, inside: Sphere, outside: Sphere | None = None
    ) -> None:
        """A mesh with no `outside` is the nearest, and casts the shadow."""
        if not len(trim.quads):
            return
        geom = self._surfaces.geom(trim.quads, trim.material, trim.shade, trim.normals, trim.metres)
        shader = "masonry" if self._is_lit_by_pixel else "plain_trim"
        cull_bin = "ground" if outside else "rock"  # far trim is often behind a near wall
        mesh = ChunkMesh(geom, MeshStyle(shader, "PLAIN", cull_bin), inside)
        part.meshes.append(mesh._replace(outside=outside) if outside else mesh)
        if not outside:
            part.casters.append(geom)


def _anchors(rows: Placements) -> Points:
    return np.asarray(rows.at + (ALONG - OUTWARD)[rows.side] * _NUDGE)


def _storeys(site: BuildingSite, at: Points, z: np.ndarray) -> Ints:
    """Number each point by about how high its floor is, and by whether it is under a roof."""
    cells = site.cells(at)
    ceilings = site.ceilings[cells]
    block = (ceilings > z[:, None]).argmax(axis=1)
    is_roofed = np.isfinite(site.ceilings[*cells, block])
    level = np.maximum(site.structure.top[*cells, block], 0) // WALL_HEIGHT
    return np.asarray(is_roofed * (level + 1), np.int64)
