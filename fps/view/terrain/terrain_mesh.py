"""Draws a level's rock as the simulation built it, in squares that are skipped while hidden."""

import math

import numpy as np
from panda3d.core import LODNode, Point3
from scipy import ndimage

from fps.content.schema.presentation import Act, Quality
from fps.core.geometry import UP, Ints, Points
from fps.core.units import CELL
from fps.sim.space.rock import column_mesh, scatter
from fps.sim.space.terrain import ColumnMesh, Columns, Terrain
from fps.view.render import gpu
from fps.view.render.lod import cluster_points, is_nondegenerate
from fps.view.render.occlusion import OcclusionCuller
from fps.view.terrain.ground_cover import Vertices, plant_vertices, stone_vertices
from fps.view.terrain.lightmap import LightMap

_BLOCK_CELLS, _CHUNK_BLOCKS = (
    2,
    3,
)  # cells along a block, which is tested alone, and blocks along a square
_CHUNK_SIZE = _BLOCK_CELLS * _CHUNK_BLOCKS * CELL
_BLOCK_RADIUS = _BLOCK_CELLS * CELL * 0.71 + 0.7  # columns jut out of it
_ROUGHNESS = 1.6  # the most that a column stands above its wall
_FARTHEST, _FARTHEST_CELL = 2.6, 1.5  # so many fine ranges off, columns merge within metres
_HIGH_WALL = 3.0  # metres
_GROUND_COVER_RANGE, _UNLIMITED_RANGE = 17.0, 1e5


class TerrainRenderer:
    def __init__(
        self, parent: gpu.Node, terrain: Terrain, light: LightMap, act: Act, quality: Quality
    ) -> None:
        rock = terrain.rock
        self._root, self._origin = parent.attach_new_node("land"), rock.origin
        self._relief = " RELIEF" * quality.relief
        self._chunks: dict[int, gpu.Node] = {}
        self._wall_tops: list[tuple[gpu.Node, float]] = []
        self._eye_level = -1
        corners, faces = np.unique(rock.ground.reshape(-1, 3), axis=0, return_inverse=True)
        flat = {"normal": np.broadcast_to(UP, corners.shape), "traits": np.zeros((len(corners), 4))}
        faces = faces.reshape(-1, 3)
        hot = light.is_molten(corners[:, 0] + 1j * corners[:, 1])[faces].any(axis=1)
        self._add_mesh("GROUND", {"vertex": corners, **flat}, faces[~hot])
        self._add_mesh("GROUND MOLTEN", {"vertex": corners, **flat}, faces[hot])
        plain, fine = (
            column_mesh(rock.columns, np.zeros_like(rock.columns.near)),
            quality.fine_range,
        )
        self._add_columns("ROCK", rock.columns, rock.mesh, (0, fine))
        far, farthest = "ROCK" if quality.relief else "ROCK FAR", _FARTHEST * fine
        self._add_columns(far, rock.columns, plain, (fine, farthest))
        self._add_columns(far, rock.columns, plain, (farthest, _UNLIMITED_RANGE), _FARTHEST_CELL)
        for variant, strewn in (
            ("GRASS", plant_vertices(terrain, light, act, quality.detail)),
            ("ROCK", stone_vertices(terrain, light, quality.detail)),
        ):
            faces = np.arange(len(strewn["vertex"])).reshape(-1, 3)
            self._add_mesh(
                variant, strewn, faces, (0, _GROUND_COVER_RANGE * (0.8 + 1.6 * quality.detail))
            )

        highest = ndimage.maximum_filter(rock.tops, _BLOCK_CELLS, origin=-1, mode="nearest")
        self._tops = highest[::_BLOCK_CELLS, ::_BLOCK_CELLS] + _ROUGHNESS
        rows, columns = np.indices(self._tops.shape)
        self._blocks = (
            rock.origin + (columns + 0.5 + (rows + 0.5) * 1j).ravel() * _BLOCK_CELLS * CELL
        )
        self._block_chunks = self._chunk_keys(self._blocks)
        self._visible = set(self._chunks)

    def cull(self, horizon: OcclusionCuller, eye_height: float) -> None:
        if self._eye_level != math.ceil(eye_height):
            self._eye_level = math.ceil(eye_height)
            for node, height in self._wall_tops:
                gpu.show(node, height < self._eye_level)
        seen = horizon.may_be_visible(self._blocks, _BLOCK_RADIUS, self._tops.ravel())
        shown = self._chunks.keys() & self._block_chunks[seen].tolist()
        for key in shown - self._visible:
            self._chunks[key].show()
        for key in self._visible - shown:
            self._chunks[key].hide()
        self._visible = shown

    def _add_columns(
        self,
        variant: str,
        columns: Columns,
        mesh: ColumnMesh,
        span: tuple[float, float],
        cell: float = 0,
    ) -> None:
        """The flat tops of walls go apart, to be skipped while the eye is below them."""
        vertices = _column_vertices(columns, mesh)
        if cell:
            mesh = _merge_columns(mesh, cell)
            vertices["vertex"] = mesh.vertices
        owners = mesh.faces[:, 0] // 18
        flat = vertices["normal"][mesh.faces[:, 2], 2] > (0.99 if self._relief else 0.1)
        lofty = flat & (columns.wall & (columns.top - columns.base > _HIGH_WALL))[owners]
        hot = columns.molten[owners]
        for more, mine in (("", ~lofty & ~hot), (" MOLTEN", hot), ("", lofty)):
            anchors = columns.centres[owners[mine]]
            nodes = self._add_mesh(variant + more, vertices, mesh.faces[mine], span, anchors)
            self._wall_tops += nodes if mine is lofty else []

    def _chunk_keys(self, at: Points) -> Ints:
        place = (at - self._origin) / _CHUNK_SIZE
        return place.real.astype(np.int64) + 1000 * place.imag.astype(np.int64)

    def _add_mesh(
        self,
        variant: str,
        vertices: Vertices,
        faces: Ints,
        span: tuple[float, float] = (0, _UNLIMITED_RANGE),
        anchors: Points | None = None,
    ) -> list[tuple[gpu.Node, float]]:
        """Share a mesh out among the squares, each face by its anchor, to be drawn in a span.

        Return each piece, with the height of its lowest corner.
        """
        if anchors is None:
            anchors = vertices["vertex"][faces, :2].mean(axis=1) @ np.array([1, 1j])
        keys, nodes, kind = self._chunk_keys(anchors), [], variant.split()[0]
        order = keys.argsort(kind="stable")
        for mine in np.split(order, np.flatnonzero(np.diff(keys[order])) + 1) if len(keys) else []:
            key = int(keys[mine[0]])
            if key not in self._chunks:
                self._chunks[key] = self._root.attach_new_node("square")
            centre = self._origin + complex(key % 1000 + 0.5, key // 1000 + 0.5) * _CHUNK_SIZE
            ranged = LODNode("range")
            ranged.add_switch(span[1], span[0])
            ranged.set_center(Point3(centre.real, centre.imag, 2))
            used, local = np.unique(faces[mine], return_inverse=True)
            mesh = gpu.geom({name: values[used] for name, values in vertices.items()}, local)
            node = gpu.attach(self._chunks[key].attach_new_node(ranged), kind.lower(), mesh)
            node.set_shader(
                gpu.shader("crag" if variant == "ROCK FAR" else "land", variant + self._relief)
            )
            node.set_two_sided(kind == "GRASS")
            node.set_bin({"GROUND": "ground", "ROCK": "rock"}.get(kind, "solid"), 0)
            nodes.append((node, float(vertices["vertex"][used, 2].min())))
        return nodes


def _merge_columns(mesh: ColumnMesh, cell: float) -> ColumnMesh:
    """Join corners on the plan alone, which keeps the skyline, and drop the faces left flat."""
    square, middles = cluster_points(mesh.vertices[:, :2], cell)
    vertices = np.column_stack([middles[square], mesh.vertices[:, 2]])
    corner, _ = cluster_points(vertices[:, 2:], 0.01, square)
    upright = (square[mesh.faces] == square[mesh.faces[:, :1]]).all(axis=1)
    return ColumnMesh(vertices, mesh.faces[is_nondegenerate(corner[mesh.faces]) & ~upright])


def _column_vertices(columns: Columns, mesh: ColumnMesh) -> Vertices:
    """A face takes its normal from its last vertex, so that faces can share their vertices."""
    normals = np.tile(UP, (len(mesh.vertices), 1))
    normals[mesh.faces[:, 2]] = gpu.face_normals(mesh.triangles)
    chance = scatter(columns.centres, 5)
    shade = np.where(columns.wall, 0.6 + 0.5 * chance, 0.9 + 0.25 * chance)
    traits = np.column_stack([shade, -columns.base, columns.molten, columns.wall]).repeat(18, 0)
    traits[:, 1] += mesh.vertices[:, 2]
    return {"vertex": mesh.vertices, "normal": normals, "traits": traits}
