"""Draws a level in chunks, which are skipped while hidden and rebuilt only when they change."""

import numpy as np

from fps.content.schema.acts import Act
from fps.content.schema.quality import Quality
from fps.core.geometry import Floats
from fps.sim.space.terrain import Fixture, Terrain, fixture_triangles
from fps.view.materials.surfaces import Surfaces
from fps.view.render import gpu
from fps.view.render.culling.occlusion import OcclusionCuller
from fps.view.render.lod import are_draws_dear
from fps.view.terrain.chunk_parts import ChunkPart, blocks_round, join_parts
from fps.view.terrain.draw_list import DrawList
from fps.view.terrain.ground_chunks import GroundChunks
from fps.view.terrain.ground_cover import GroundCover
from fps.view.terrain.lightmap import LightMap
from fps.view.terrain.masonry_chunks import MasonryChunks
from fps.view.terrain.rock_chunks import RockChunks
from fps.view.terrain.trim_chunks import TrimChunks
from fps.view.trim.trim_rays import TrimRays


class TerrainRenderer:
    def __init__(
        self, parent: gpu.Node, surfaces: Surfaces, quality: Quality, trim_rays: TrimRays
    ) -> None:
        self._root = parent.attach_new_node("terrain")
        self._ground = GroundChunks(surfaces, quality)
        self._rock, self._masonry = RockChunks(surfaces, quality), MasonryChunks(surfaces, quality)
        self._trim, self._cover = TrimChunks(surfaces, quality, trim_rays), GroundCover(quality)
        self._joins_flat_parts = are_draws_dear(quality.fine_range)
        self.parts: list[ChunkPart] = []
        self._fixtures: dict[Fixture, ChunkPart] = {}

    def set_level(self, terrain: Terrain, light_map: LightMap, act: Act) -> None:
        """Call `Surfaces.set_level` first."""
        self._fixtures = {
            fixture: self._fixtures.get(fixture) or _fixture_caster(fixture)
            for fixture in terrain.fixtures
        }
        flat = [*self._ground.parts(terrain.rock, light_map), *self._masonry.parts(terrain)]
        detailed = [
            *self._rock.parts(terrain.rock),
            *self._trim.parts(terrain),
            *self._cover.parts(terrain, light_map, act),
        ]
        self.parts = flat + detailed
        if self._joins_flat_parts:  # they have few triangles
            flat = join_parts(flat)
        self._root.node().remove_all_children()
        self._draw_list = DrawList(self._root, flat + detailed)

    def shadow_casters(self) -> tuple[list[gpu.Geom], Floats]:
        """Return all that casts the sun's shadow, and some points that enclose the level."""
        parts = [*self.parts, *self._fixtures.values()]
        meshes = [mesh for part in parts for mesh in part.casters]
        blocks = [part.blocks for part in parts]
        x, y, radius, bottom, top = np.concatenate(blocks).T
        rim = [(x + radius, y), (x - radius, y), (x, y + radius), (x, y - radius)]
        return meshes, np.concatenate(
            [np.column_stack([*at, z]) for at in rim for z in (bottom, top)]
        )

    def cull(self, culler: OcclusionCuller) -> None:
        """Choose the meshes that may be visible, each at the detail for its range."""
        self._draw_list.cull(culler)


def _fixture_caster(fixture: Fixture) -> ChunkPart:
    triangles = fixture_triangles(fixture)
    mesh = gpu.make_geom({"vertex": triangles.reshape(-1, 3)})
    return ChunkPart(blocks_round(triangles), casters=[mesh])
