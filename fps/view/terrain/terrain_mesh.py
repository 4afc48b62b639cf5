"""Draws a level in chunks, which are skipped while hidden and rebuilt only when they change."""

import math
from collections import defaultdict

import numpy as np
from panda3d import core
from scipy import ndimage

from fps.content.schema.level import COLUMN_GLYPH, RAIL_GLYPH
from fps.content.schema.presentation import Act, Quality
from fps.core.geometry import Floats
from fps.core.units import CELL, WALL_HEIGHT
from fps.sim.space.chunks import MARGIN, ORIGIN, chunk_keys
from fps.sim.space.terrain import Terrain, fixture_triangles
from fps.view.materials.surfaces import Surfaces
from fps.view.render import gpu
from fps.view.render.occlusion import OcclusionCuller
from fps.view.terrain.chunk_parts import CHUNK_SIZE, ChunkPart
from fps.view.terrain.ground_cover import GroundCover
from fps.view.terrain.lightmap import LightMap
from fps.view.terrain.masonry_chunks import MasonryChunks
from fps.view.terrain.rock_chunks import RockChunks

_BLOCK_CELLS = 2  # along a block. A chunk is drawn if any of its blocks may be visible
_BLOCK_RADIUS = _BLOCK_CELLS * CELL * 0.71 + 0.7  # metres, with the columns and eaves that jut out
_ROUGHNESS = 1.6  # metres by which a column may stand above its wall, or tiles above their roof


class TerrainRenderer:
    def __init__(self, parent: gpu.Node, surfaces: Surfaces, quality: Quality) -> None:
        self._root = parent.attach_new_node("terrain")
        self._rock, self._masonry = RockChunks(surfaces, quality), MasonryChunks(surfaces, quality)
        self._cover = GroundCover(quality)
        self.parts: list[ChunkPart] = []

    def set_level(self, terrain: Terrain, light_map: LightMap, act: Act) -> None:
        """Call `Surfaces.set_level` first."""
        self.parts = [
            *self._rock.parts(terrain.rock, light_map),
            *self._masonry.parts(terrain),
            *self._cover.parts(terrain, light_map, act),
        ]
        self._fixtures, size = terrain.fixtures, terrain.grid.size
        self._map_corners = np.array([[x, y, 0] for x in (0, size.real) for y in (0, size.imag)])
        self._root.node().remove_all_children()
        chunks: dict[int, gpu.Node] = defaultdict(lambda: self._root.attach_new_node("chunk"))
        for part in self.parts:
            part.node.reparent_to(chunks[part.key])
        self._chunks, self._visible = dict(chunks), set(chunks)
        self._wall_tops = [wall_top for part in self.parts for wall_top in part.wall_tops]
        self._eye_level: int | None = None

        highest = ndimage.maximum_filter(_tops(terrain), _BLOCK_CELLS, origin=-1, mode="nearest")
        self._tops = highest[::_BLOCK_CELLS, ::_BLOCK_CELLS] + _ROUGHNESS
        rows, columns = np.indices(self._tops.shape)
        block_centres = (columns + 0.5 + (rows + 0.5) * 1j).ravel()
        self._blocks = ORIGIN + block_centres * _BLOCK_CELLS * CELL
        self._block_chunks = chunk_keys(self._blocks, CHUNK_SIZE)

    def shadow_casters(self) -> tuple[core.GeomNode, Floats]:
        """Return all that casts the sun's shadow, and some points that enclose it."""
        node, props = core.GeomNode("terrain"), ChunkPart(0)
        for fixture in self._fixtures:
            corners = fixture_triangles(fixture).reshape(-1, 3)
            props.cast_shadow(gpu.make_geom({"vertex": corners}), corners)
        parts = [*self.parts, props]
        for part in parts:
            for mesh in part.casters:
                node.add_geom(mesh)
        return node, np.concatenate([self._map_corners, *(part.extent for part in parts)])

    def cull(self, culler: OcclusionCuller, eye_height: float) -> None:
        """Hide the chunks behind rock, and the wall tops above the camera."""
        if self._eye_level != math.ceil(eye_height):
            self._eye_level = math.ceil(eye_height)
            for node, height in self._wall_tops:
                gpu.set_visible(node, height < self._eye_level)
        visible_blocks = culler.may_be_visible(self._blocks, _BLOCK_RADIUS, self._tops.ravel())
        visible = self._chunks.keys() & self._block_chunks[visible_blocks].tolist()
        for key in visible - self._visible:
            self._chunks[key].show()
        for key in self._visible - visible:
            self._chunks[key].hide()
        self._visible = visible


def _tops(terrain: Terrain) -> Floats:
    """Return the height of the highest thing in each of the rock's cells."""
    layout = terrain.layout
    posts = layout.has(COLUMN_GLYPH + RAIL_GLYPH) * np.isinf(layout.ceiling) * WALL_HEIGHT
    highest = np.where(layout.exists, layout.floor + posts, -math.inf).max(axis=2)
    highest[highest <= layout.grid.heights] = -math.inf  # the rock has the ground's own heights
    padded = np.pad(highest, MARGIN, constant_values=-math.inf)
    return np.asarray(np.maximum(terrain.rock.tops, padded))
