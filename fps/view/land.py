"""Draws a level's rock as the simulation built it, and adds grass, which stops nothing."""

import numpy as np
from panda3d.core import LODNode, Point3

from fps.core.geometry import UP, Floats, Ints
from fps.sim.level.rock import column_mesh, scatter
from fps.sim.physics.terrain import ColumnMesh, Columns, Terrain
from fps.view import gpu
from fps.view.lightmap import MOSS, LightMap

Vertices = dict[str, gpu.Array]
_CHUNK = 14.0  # metres
_BEVEL_RANGE, _GRASS_RANGE, _ANY_RANGE = 26.0, 22.0, 1e5
_TUFTS_TRIED = 5.0  # for each square metre, at full detail
_MOST_TUFTS = 60_000
_BLADES = 5


def build_land(parent: gpu.Node, terrain: Terrain, light: LightMap, detail: float) -> None:
    corners, faces = np.unique(terrain.rock.ground.reshape(-1, 3), axis=0, return_inverse=True)
    _add(parent, "GROUND", _level(corners, np.zeros((len(corners), 4))), faces.reshape(-1, 3))
    columns = terrain.rock.columns
    plain = column_mesh(columns, np.zeros_like(columns.near))
    for mesh, span in ((terrain.rock.mesh, (0, _BEVEL_RANGE)), (plain, (_BEVEL_RANGE, _ANY_RANGE))):
        _add(parent, "ROCK", _column_vertices(columns, mesh), mesh.faces, span)
    blades = _grass(terrain, light, detail)
    faces = np.arange(len(blades["vertex"])).reshape(-1, 3)
    _add(parent, "GRASS", blades, faces, (0, _GRASS_RANGE * (1 + detail)))


def _level(vertices: Floats, traits: Floats) -> Vertices:
    return {"vertex": vertices, "normal": np.broadcast_to(UP, vertices.shape), "traits": traits}


def _column_vertices(columns: Columns, mesh: ColumnMesh) -> Vertices:
    """A face takes its normal from its last vertex, so that faces can share their vertices."""
    normals = np.tile(UP, (len(mesh.vertices), 1))
    normals[mesh.faces[:, 2]] = gpu.face_normals(mesh.triangles)
    shade = np.where(columns.wall, 0.6, 0.9) + np.where(columns.wall, 0.5, 0.25) * scatter(
        columns.centres, 5
    )
    traits = np.column_stack([shade, -columns.base, columns.molten, columns.wall]).repeat(
        18, axis=0
    )
    traits[:, 1] += mesh.vertices[:, 2]
    return {"vertex": mesh.vertices, "normal": normals, "traits": traits}


def _grass(terrain: Terrain, light: LightMap, detail: float) -> Vertices:
    rng, size, routes = np.random.default_rng(3), terrain.grid.size, terrain.pursuit
    count = int(min(size.real * size.imag * _TUFTS_TRIED, _MOST_TUFTS) * detail)
    spots = rng.uniform(0.4, size.real - 0.4, count) + 1j * rng.uniform(0.4, size.imag - 0.4, count)
    floors = routes.floors[routes.cells(spots)]
    rooted = routes.open[routes.cells(spots)] & (
        light.at(spots)[:, MOSS] > rng.uniform(0.45, 0.6, count)
    )
    for side in (1, 1j, -1, -1j):  # not on a brink, where the rock may have drawn back
        rooted &= routes.floors[routes.cells(spots + 0.35 * side)] >= floors
    spots, floors = spots[rooted].repeat(_BLADES), floors[rooted].repeat(_BLADES)
    out = np.exp(2j * np.pi * rng.random(len(spots)))
    tall = rng.uniform(0.12, 0.36, len(spots))
    root = spots + out * 0.05
    corners = np.column_stack([root - out * 0.028j, root + out * 0.028j, root + out * tall * 0.55])
    tip = np.array([0.0, 0.0, 1.0])  # which corner of a blade is its tip
    blades = np.dstack([corners.real, corners.imag, floors[:, None] + tall[:, None] * tip])
    traits = np.zeros((len(blades), 3, 4))
    traits[..., 0], traits[..., 3] = rng.uniform(0.3, 1.0, (len(blades), 1)), tip
    return _level(blades.reshape(-1, 3), traits.reshape(-1, 4))


def _add(
    parent: gpu.Node,
    variant: str,
    vertices: Vertices,
    faces: Ints,
    span: tuple[float, float] = (0, _ANY_RANGE),
) -> None:
    """Cut a mesh into squares, each skipped when it is out of view or out of its range."""
    group = parent.attach_new_node(variant.lower())
    group.set_shader(gpu.shader("land", variant))
    group.set_two_sided(variant == "GRASS")
    group.set_bin("ground" if variant == "GROUND" else "solid", 0)
    # By the first of each 18 vertices, so that a column stays whole in one square.
    anchors = faces[:, 0] // 18 * 18 if variant == "ROCK" else faces[:, 0]
    squares = np.floor(vertices["vertex"][anchors, :2] / _CHUNK).astype(int)
    keys = squares @ [1, 1000]
    order = keys.argsort(kind="stable")
    for mine in np.split(order, np.flatnonzero(np.diff(keys[order])) + 1) if len(order) else []:
        used, local = np.unique(faces[mine], return_inverse=True)
        ranged = LODNode("range")
        ranged.add_switch(span[1], span[0])
        east, north = (squares[mine[0]] + 0.5) * _CHUNK
        ranged.set_center(Point3(east, north, 2))
        mesh = gpu.geom({name: values[used] for name, values in vertices.items()}, local)
        gpu.attach(group.attach_new_node(ranged), "chunk", mesh)
