"""Draws the flat floors of natural ground, which are squares of one cell."""

import math
from itertools import starmap

import numpy as np

from fps.content.levels.materials import BASALT
from fps.content.schema.quality import Quality
from fps.core.geometry import UP, Floats
from fps.sim.space.meshes.chunks import ChunkCache
from fps.sim.space.meshes.masonry import UPWARD, BoxFaces, quad_triangles
from fps.sim.space.meshes.rock_mesh import Rock
from fps.view.materials.surfaces import Surfaces
from fps.view.render import gpu
from fps.view.render.lod import are_draws_dear, cluster_points
from fps.view.terrain.chunk_parts import (
    ChunkMesh,
    ChunkPart,
    MeshStyle,
    blocks_round,
    chunk_size,
    chunk_sphere,
)
from fps.view.terrain.lightmap import LightMap
from fps.view.terrain.masonry_chunks import merge_faces
from fps.view.terrain.rock_chunks import basalt_style

# Fog is computed at the vertices, so squares are merged only where it is nearly even.
_MERGED_RANGE = 1.7  # in multiples of `fine_range`
_OVERLAP = np.array([0.01, 0.01, 0.0])  # metres, so that no pixel shows between two merged squares


class GroundChunks:
    def __init__(self, surfaces: Surfaces, quality: Quality) -> None:
        self._surfaces, self._quality = surfaces, quality
        self._size = chunk_size(quality)
        self._chunks: ChunkCache[ChunkPart] = ChunkCache(self._size)

    def parts(self, rock: Rock, light_map: LightMap) -> list[ChunkPart]:
        corners, materials = rock.ground.reshape(-1, 6, 3), rock.ground_materials[::2]
        points = corners[..., 0] + 1j * corners[..., 1]
        is_molten = np.asarray(light_map.is_molten(points.ravel()).reshape(-1, 6).any(axis=1))
        facing = np.full(len(corners), UPWARD)
        squares = BoxFaces(corners.min(axis=1), corners.max(axis=1), facing, materials, is_molten)
        chunks = self._chunks.update(
            squares.centres,
            [corners, is_molten, self._surfaces.looks(materials)],
            lambda key, at: self._build(key, squares.take(at)),
        )
        return list(chunks.values())

    def _build(self, key: int, squares: BoxFaces) -> ChunkPart:
        quads = squares.quads
        part = ChunkPart(blocks_round(quads))
        if are_draws_dear(self._quality.fine_range):
            part.meshes += starmap(ChunkMesh, self._meshes(squares, quads))
            return part
        near, far = (
            chunk_sphere(key, self._size, radius, float(quads[..., 2].mean()))
            for radius in (_MERGED_RANGE * self._quality.fine_range, math.inf)
        )
        part.meshes += [ChunkMesh(*mesh, near) for mesh in self._meshes(squares, quads)]
        merged = merge_faces(squares)
        quads = merged.quads
        quads += np.sign(quads - quads.mean(axis=1, keepdims=True)) * _OVERLAP
        part.meshes += [ChunkMesh(*mesh, far, near) for mesh in self._meshes(merged, quads)]
        return part

    def _meshes(self, faces: BoxFaces, quads: Floats) -> list[tuple[gpu.Geom, MeshStyle]]:
        meshes, is_basalt = [], faces.material == BASALT
        for variant, chosen in (("GROUND", ~faces.is_lava), ("GROUND MOLTEN", faces.is_lava)):
            if (chosen & is_basalt).any():
                corners = quad_triangles(quads[chosen & is_basalt]).reshape(-1, 3)
                indices, shared = cluster_points(corners, cell=0.01)
                normals, params = np.broadcast_to(UP, shared.shape), np.zeros((len(shared), 4))
                columns = {"vertex": shared, "normal": normals, "params": params}
                meshes.append(
                    (gpu.make_geom(columns, indices), basalt_style(variant, self._quality))
                )
        if not is_basalt.all():
            geom = self._surfaces.geom(quads[~is_basalt], faces.material[~is_basalt])
            meshes.append((geom, MeshStyle(self._surfaces.shader, "PLAIN", "ground")))
        return meshes
