"""Draws a level's rock as the simulation built it, in chunks that are skipped while hidden."""

import math

import numpy as np
from panda3d.core import LODNode, Point3
from scipy import ndimage

from fps.content.schema.presentation import Act, Quality
from fps.core.geometry import UP, Ints, Points
from fps.core.units import CELL
from fps.sim.space.rock_mesh import ColumnMesh, Columns, column_mesh, hash_noise
from fps.sim.space.terrain import Terrain
from fps.view.render import gpu
from fps.view.render.lod import cluster_points, is_nondegenerate
from fps.view.render.occlusion import OcclusionCuller
from fps.view.terrain.ground_cover import Vertices, plant_vertices, stone_vertices
from fps.view.terrain.lightmap import LightMap

_BLOCK_CELLS = 2  # along a block, which is the unit of the occlusion test
_CHUNK_BLOCKS = 3  # along a chunk, which is drawn if any of its blocks may be visible
_KEY_STRIDE = 1000  # a chunk's key is its column plus this times its row
_COLUMN_VERTICES = 18
_CHUNK_SIZE = _BLOCK_CELLS * _CHUNK_BLOCKS * CELL
_BLOCK_RADIUS = _BLOCK_CELLS * CELL * 0.71 + 0.7  # metres, with the columns that jut out
_ROUGHNESS = 1.6  # metres by which a column may stand above its wall
_FARTHEST = 2.6  # where the simplest rock starts, in multiples of `fine_range`
_FARTHEST_CELL = 1.5  # metres within which its columns are merged
_HIGH_WALL = 3.0  # metres
_GROUND_COVER_RANGE, _UNLIMITED_RANGE = 17.0, 1e5


class TerrainRenderer:
    def __init__(
        self, parent: gpu.Node, terrain: Terrain, light_map: LightMap, act: Act, quality: Quality
    ) -> None:
        rock = terrain.rock
        self._root, self._origin = parent.attach_new_node("terrain"), rock.origin
        self._relief = " RELIEF" * quality.relief
        self._chunks: dict[int, gpu.Node] = {}
        self._wall_tops: list[tuple[gpu.Node, float]] = []
        self._eye_level = -1
        corners, faces = np.unique(rock.ground.reshape(-1, 3), axis=0, return_inverse=True)
        ground_attributes = {
            "normal": np.broadcast_to(UP, corners.shape),
            "params": np.zeros((len(corners), 4)),
        }
        faces = faces.reshape(-1, 3)
        molten = light_map.is_molten(corners[:, 0] + 1j * corners[:, 1])[faces].any(axis=1)
        self._add_mesh("GROUND", {"vertex": corners, **ground_attributes}, faces[~molten])
        self._add_mesh("GROUND MOLTEN", {"vertex": corners, **ground_attributes}, faces[molten])
        plain_mesh = column_mesh(rock.columns, np.zeros_like(rock.columns.near))
        fine_range = quality.fine_range
        self._add_columns("ROCK", rock.columns, rock.mesh, (0, fine_range))
        far_variant = "ROCK" if quality.relief else "ROCK FAR"
        farthest = _FARTHEST * fine_range
        self._add_columns(far_variant, rock.columns, plain_mesh, (fine_range, farthest))
        self._add_columns(
            far_variant, rock.columns, plain_mesh, (farthest, _UNLIMITED_RANGE), _FARTHEST_CELL
        )
        cover_range = _GROUND_COVER_RANGE * (0.8 + 1.6 * quality.detail)
        for variant, cover in (
            ("GRASS", plant_vertices(terrain, light_map, act, quality.detail)),
            ("ROCK", stone_vertices(terrain, light_map, quality.detail)),
        ):
            faces = np.arange(len(cover["vertex"])).reshape(-1, 3)
            self._add_mesh(variant, cover, faces, (0, cover_range))

        highest = ndimage.maximum_filter(rock.tops, _BLOCK_CELLS, origin=-1, mode="nearest")
        self._tops = highest[::_BLOCK_CELLS, ::_BLOCK_CELLS] + _ROUGHNESS
        rows, columns = np.indices(self._tops.shape)
        block_centres = (columns + 0.5 + (rows + 0.5) * 1j).ravel()
        self._blocks = rock.origin + block_centres * _BLOCK_CELLS * CELL
        self._block_chunks = self._chunk_keys(self._blocks)
        self._visible = set(self._chunks)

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

    def _add_columns(
        self,
        variant: str,
        columns: Columns,
        mesh: ColumnMesh,
        lod_range: tuple[float, float],
        cell: float = 0,
    ) -> None:
        """The tops of high walls get their own nodes, to be hidden while the camera is lower."""
        vertices = _column_vertices(columns, mesh)
        if cell:
            mesh = _merge_columns(mesh, cell)
            vertices["vertex"] = mesh.vertices
        column_of = mesh.faces[:, 0] // _COLUMN_VERTICES
        faces_up = vertices["normal"][mesh.faces[:, 2], 2] > (0.99 if self._relief else 0.1)
        high_top = faces_up & (columns.wall & (columns.top - columns.base > _HIGH_WALL))[column_of]
        molten = columns.molten[column_of]
        for suffix, selected in (("", ~high_top & ~molten), (" MOLTEN", molten), ("", high_top)):
            anchors = columns.centres[column_of[selected]]
            nodes = self._add_mesh(
                variant + suffix, vertices, mesh.faces[selected], lod_range, anchors
            )
            if selected is high_top:
                self._wall_tops += nodes

    def _chunk_keys(self, xy: Points) -> Ints:
        in_chunks = (xy - self._origin) / _CHUNK_SIZE
        return in_chunks.real.astype(np.int64) + _KEY_STRIDE * in_chunks.imag.astype(np.int64)

    def _add_mesh(
        self,
        variant: str,
        vertices: Vertices,
        faces: Ints,
        lod_range: tuple[float, float] = (0, _UNLIMITED_RANGE),
        anchors: Points | None = None,
    ) -> list[tuple[gpu.Node, float]]:
        """Split a mesh among the chunks, by each face's anchor point.

        It is drawn while its chunk is within `lod_range` metres. Return each piece's node and the
        height of its lowest vertex.
        """
        if anchors is None:
            anchors = vertices["vertex"][faces, :2].mean(axis=1) @ np.array([1, 1j])
        keys, nodes, kind = self._chunk_keys(anchors), [], variant.split()[0]
        order = keys.argsort(kind="stable")
        groups = np.split(order, np.flatnonzero(np.diff(keys[order])) + 1) if len(keys) else []
        shader_name = "far_rock" if variant == "ROCK FAR" else "terrain"
        for face_indices in groups:
            key = int(keys[face_indices[0]])
            if key not in self._chunks:
                self._chunks[key] = self._root.attach_new_node("chunk")
            row, column = divmod(key, _KEY_STRIDE)
            centre = self._origin + complex(column + 0.5, row + 0.5) * _CHUNK_SIZE
            lod = LODNode("range")
            lod.add_switch(lod_range[1], lod_range[0])
            lod.set_center(Point3(centre.real, centre.imag, 2))
            used, local = np.unique(faces[face_indices], return_inverse=True)
            mesh = gpu.make_geom({name: values[used] for name, values in vertices.items()}, local)
            node = gpu.attach_mesh(self._chunks[key].attach_new_node(lod), kind.lower(), mesh)
            node.set_shader(gpu.load_shader(shader_name, variant + self._relief))
            node.set_two_sided(kind == "GRASS")
            node.set_bin({"GROUND": "ground", "ROCK": "rock"}.get(kind, "solid"), 0)
            nodes.append((node, float(vertices["vertex"][used, 2].min())))
        return nodes


def _merge_columns(mesh: ColumnMesh, cell: float) -> ColumnMesh:
    """Merge vertices horizontally only, which keeps the skyline, and drop the collapsed faces."""
    cluster, centres = cluster_points(mesh.vertices[:, :2], cell)
    vertices = np.column_stack([centres[cluster], mesh.vertices[:, 2]])
    corner, _ = cluster_points(vertices[:, 2:], 0.01, cluster)
    collapsed = (cluster[mesh.faces] == cluster[mesh.faces[:, :1]]).all(axis=1)
    return ColumnMesh(vertices, mesh.faces[is_nondegenerate(corner[mesh.faces]) & ~collapsed])


def _column_vertices(columns: Columns, mesh: ColumnMesh) -> Vertices:
    """A face takes its normal from its last vertex, so that faces can share their vertices."""
    normals = np.tile(UP, (len(mesh.vertices), 1))
    normals[mesh.faces[:, 2]] = gpu.face_normals(mesh.triangles)
    random_value = hash_noise(columns.centres, 5)
    shade = np.where(columns.wall, 0.6 + 0.5 * random_value, 0.9 + 0.25 * random_value)
    params = np.column_stack([shade, -columns.base, columns.molten, columns.wall])
    params = params.repeat(_COLUMN_VERTICES, axis=0)
    params[:, 1] += mesh.vertices[:, 2]
    return {"vertex": mesh.vertices, "normal": normals, "params": params}
