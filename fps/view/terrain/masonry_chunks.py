"""Draws what is built: the faces that the simulation found, merged."""

from dataclasses import replace

import numpy as np

from fps.content.schema.quality import Quality
from fps.core.geometry import QUAD_TRIANGLES
from fps.sim.space.meshes.chunks import ChunkCache, chunk_keys
from fps.sim.space.meshes.masonry import BoxFaces
from fps.sim.space.terrain import Terrain
from fps.view.materials.surfaces import Surfaces
from fps.view.render import gpu
from fps.view.terrain.chunk_parts import (
    CHUNK_SIZE,
    ChunkMesh,
    ChunkPart,
    MeshStyle,
    blocks_round,
    chunk_size,
)
from fps.view.trim.runs import find_runs

_OVERLAP = 0.001  # metres by which a face is grown, so that no pixel shows between two


class MasonryChunks:
    def __init__(self, surfaces: Surfaces, quality: Quality) -> None:
        self._surfaces = surfaces
        self._faces: ChunkCache[ChunkPart] = ChunkCache(chunk_size(quality))

    def parts(self, terrain: Terrain) -> list[ChunkPart]:
        faces = terrain.masonry_faces
        looks = self._surfaces.looks(faces.material)
        plain = self._faces.update(
            faces.centres,
            [faces.low, faces.high, faces.facing, faces.is_lava, looks],
            lambda _key, at: self._build_faces(faces.take(at)),
        )
        return list(plain.values())

    def _build_faces(self, faces: BoxFaces) -> ChunkPart:
        faces = merge_faces(faces)
        quads = faces.quads
        part = ChunkPart(blocks_round(quads))
        quads += np.sign(quads - (quads[:, :1] + quads[:, 2:3]) / 2) * _OVERLAP
        # They are drawn after the trim, which hides much of them.
        for chosen, style in (
            (~faces.is_lava, MeshStyle(self._surfaces.shader, "PLAIN", "ground")),
            (faces.is_lava, MeshStyle("masonry", "MOLTEN", "ground")),
        ):
            if chosen.any():
                mesh = self._surfaces.geom(quads[chosen], faces.material[chosen])
                part.meshes.append(ChunkMesh(mesh, style))
        # Tops cast too, or the sun would shine through a roof onto the joins just under it.
        if len(casters := quads[:, QUAD_TRIANGLES].reshape(-1, 3)):
            part.casters.append(gpu.make_geom({"vertex": casters}))
        return part


def merge_faces(faces: BoxFaces) -> BoxFaces:
    """Join faces that continue each other, along each axis in turn.

    Fog is computed at the vertices, so no face grows larger than a small chunk.
    """
    normal_axes = np.array([0, 1, 0, 1, 2, 2])
    for axis in range(3):
        others = [other for other in range(3) if other != axis]
        # A face is never joined with one behind it.
        depth = np.where(normal_axes[faces.facing] == axis, faces.low[:, axis], 0)
        alike = [faces.facing, faces.material, faces.is_lava, depth]
        alike.append(chunk_keys(faces.centres, CHUNK_SIZE))
        keys = [*alike, *faces.low.T[others], *faces.high.T[others]]
        runs = find_runs(keys, faces.low[:, axis], faces.high[:, axis])
        faces = replace(faces, high=faces.high[runs.last]).take(runs.is_first)
    return faces
