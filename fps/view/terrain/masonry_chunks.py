"""Draws what is built: the faces that the simulation found, merged."""

import numpy as np

from fps.content.schema.presentation import Quality
from fps.core.geometry import Ints
from fps.sim.space.chunks import ChunkCache
from fps.sim.space.masonry import UPWARD, BoxFaces
from fps.sim.space.terrain import Terrain
from fps.view.materials.surfaces import Surfaces
from fps.view.render import gpu
from fps.view.terrain.chunk_parts import CHUNK_SIZE, ChunkPart

_OVERLAP = 0.001  # metres by which a face is grown, so that no pixel shows between two


class MasonryChunks:
    def __init__(self, surfaces: Surfaces, quality: Quality) -> None:
        self._surfaces, self._quality = surfaces, quality
        self._faces: ChunkCache[ChunkPart] = ChunkCache(CHUNK_SIZE)

    def parts(self, terrain: Terrain) -> list[ChunkPart]:
        from fps.sim.space.masonry import box_faces
        from fps.sim.space.posts import read_posts

        faces = terrain.masonry_faces
        for glyph in "o+":
            p = read_posts(terrain.layout, terrain.static_space.floors, glyph)
            low = np.column_stack([p.at.real - p.half_x, p.at.imag - p.half_y, p.floor])
            high = np.column_stack([p.at.real + p.half_x, p.at.imag + p.half_y, p.top])
            more = box_faces(low, high, p.material[:, None].repeat(3, axis=1))
            faces = BoxFaces(*map(np.concatenate, zip(faces.arrays, more.arrays, strict=True)))
        looks = self._surfaces.looks(faces.material)
        plain = self._faces.update(
            faces.centres,
            [faces.low, faces.high, faces.facing, faces.is_lava, looks],
            lambda key, at: self._build_faces(key, faces.take(at)),
        )
        return [*plain.values()]

    def _build_faces(self, key: int, faces: BoxFaces) -> ChunkPart:
        part, faces = ChunkPart(key), merge_faces(faces)
        quads = faces.quads
        quads += np.sign(quads - (quads[:, :1] + quads[:, 2:3]) / 2) * _OVERLAP
        for chosen in (~faces.is_lava, faces.is_lava):
            if chosen.any():
                mesh = self._surfaces.geom(quads[chosen], faces.material[chosen])
                self._surfaces.attach(part.node, mesh, molten=chosen is faces.is_lava)
        # A block's sides and underside cast all of its shadow. Its top would only shade itself.
        if len(casters := quads[faces.facing != UPWARD][:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)):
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
        keys = np.vstack([*alike, faces.low.T[others], faces.high.T[others]])
        first, last = join_runs(keys, faces.low[:, axis], faces.high[:, axis])
        high, faces = faces.high[last], faces.take(first)
        faces.high[:] = high
    return faces


def join_runs(keys: gpu.Array, starts: gpu.Array, ends: gpu.Array) -> tuple[Ints, Ints]:
    """Return the first and the last item of each run of items with equal keys, laid end to end.

    `keys` is indexed (key, item).
    """
    order = np.lexsort([starts, *keys])
    keys = keys[:, order]
    goes_on = (keys[:, 1:] == keys[:, :-1]).all(axis=0) & (starts[order[1:]] == ends[order[:-1]])
    return order[np.append(True, ~goes_on)], order[np.append(~goes_on, True)]
