"""Draws what is built: the faces that the simulation found, merged, and their trim."""

from dataclasses import replace

import numpy as np

from fps.content.schema.presentation import Quality
from fps.sim.space.chunks import ChunkCache
from fps.sim.space.masonry import BoxFaces
from fps.sim.space.terrain import Terrain
from fps.view.materials.surfaces import Surfaces
from fps.view.render import gpu
from fps.view.terrain.chunk_parts import CHUNK_SIZE, UNLIMITED_RANGE, ChunkPart
from fps.view.trim.layout.level_trim import lay_trim
from fps.view.trim.layout.site import BuildingSite
from fps.view.trim.placements import ALONG, OUTWARD, Placements, merge_runs, trim_mesh
from fps.view.trim.runs import find_runs

_NEAR_RANGE = 8.0  # metres beyond `fine_range` within which trim has all its detail
_NUDGE = 0.1  # metres from a piece's origin into its wall's cell, whose chunk it belongs to
_OVERLAP = 0.001  # metres by which a face is grown, so that no pixel shows between two


class MasonryChunks:
    def __init__(self, surfaces: Surfaces, quality: Quality) -> None:
        self._surfaces, self._quality = surfaces, quality
        self._faces: ChunkCache[ChunkPart] = ChunkCache(CHUNK_SIZE)
        self._trim: ChunkCache[ChunkPart] = ChunkCache(CHUNK_SIZE)

    def parts(self, terrain: Terrain) -> list[ChunkPart]:
        faces = terrain.masonry_faces
        looks = self._surfaces.looks(faces.material)
        plain = self._faces.update(
            faces.centres,
            [faces.low, faces.high, faces.facing, faces.is_lava, looks],
            lambda key, at: self._build_faces(key, faces.take(at)),
        )
        return [*plain.values(), *self._trim_parts(BuildingSite(terrain))]

    def _trim_parts(self, site: BuildingSite) -> list[ChunkPart]:
        rows = lay_trim(site)
        styles, finishes = site.style[rows.material], site.finishes(rows)
        geometry = [rows.piece, rows.at, rows.z, rows.side, rows.sizes, styles]
        parts = self._trim.update(
            rows.at + (ALONG - OUTWARD)[rows.side] * _NUDGE,
            [*geometry, self._surfaces.looks(finishes[:, :-1]).astype(np.float32)],
            lambda key, at: self._build_trim(key, site, merge_runs(rows.take(at))),
        )
        return list(parts.values())

    def _build_trim(self, key: int, site: BuildingSite, rows: Placements) -> ChunkPart:
        part, switch = ChunkPart(key), _NEAR_RANGE + self._quality.fine_range
        for near, far in ((0.0, switch), (switch, UNLIMITED_RANGE)):
            trim = trim_mesh(rows, site.style[rows.material], site.finishes(rows), not near)
            if len(trim.quads):
                mesh = self._surfaces.geom(*trim)
                self._surfaces.attach(part.within(near, far, float(rows.z.mean())), mesh)
                if not near:
                    part.cast_shadow(mesh, trim.quads)
        return part

    def _build_faces(self, key: int, faces: BoxFaces) -> ChunkPart:
        part, faces = ChunkPart(key), merge_faces(faces)
        quads = faces.quads
        quads += np.sign(quads - (quads[:, :1] + quads[:, 2:3]) / 2) * _OVERLAP
        for chosen in (~faces.is_lava, faces.is_lava):
            if chosen.any():
                mesh = self._surfaces.geom(quads[chosen], faces.material[chosen])
                self._surfaces.attach(part.node, mesh, molten=chosen is faces.is_lava)
        # Tops cast too, or the sun would shine through a roof onto the joins just under it.
        if len(casters := quads[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)):
            part.cast_shadow(gpu.make_geom({"vertex": casters}), casters)
        return part


def merge_faces(faces: BoxFaces) -> BoxFaces:
    """Join faces that continue each other, along each axis in turn."""
    normal_axes = np.array([0, 1, 0, 1, 2, 2])
    for axis in range(3):
        others = [other for other in range(3) if other != axis]
        # A face is never joined with one behind it.
        depth = np.where(normal_axes[faces.facing] == axis, faces.low[:, axis], 0)
        alike = [faces.facing, faces.material, faces.is_lava, depth]
        keys = [*alike, *faces.low.T[others], *faces.high.T[others]]
        runs = find_runs(keys, faces.low[:, axis], faces.high[:, axis])
        faces = replace(faces, high=faces.high[runs.last]).take(runs.is_first)
    return faces
