"""Level of detail: simplifies a mesh for distances at which its small faces cover a pixel."""

from dataclasses import replace
from functools import cache, lru_cache

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components, maximum_bipartite_matching

from fps.core.geometry import Bools, Ints
from fps.view.render import gpu
from fps.view.render.models import Model

_GLOW_CELL = 0.4  # of the cell that the rest of the model is merged in
_TEXTURED_CELL = 0.35  # of the cell asked for, since a texture shows how its mesh is bent
_FEW_FACES = 1000  # an imported model with no more than these is drawn whole at any distance
_TEXTURED_KEPT = 192
_GPU_RANGE = 48.0  # metres of `fine_range`; no software renderer could keep up with more
_VERTICES_PER_DRAW = 30_000  # that are worth shading to save a draw call


def are_draws_dear(fine_range: float) -> bool:
    """A GPU that draws detail a long way off pays more for a draw call than for its triangles."""
    return fine_range > _GPU_RANGE


def fewest_simplified(model: Model, fine_range: float) -> int:
    """Return how many distant copies of a model are worth a draw call for a simpler mesh."""
    vertices = max(model.mesh.get_vertex_data().get_num_rows(), 1)
    return _VERTICES_PER_DRAW // vertices if are_draws_dear(fine_range) else 0


def draws_worth_making(full_draws: Ints, details: Ints | Bools, fewest: Ints) -> Ints:
    """Return each instance's draw id. Its model's simpler meshes follow the full one's.

    An instance keeps the full mesh if no more than its `fewest` would share the simpler one.
    """
    wanted = full_draws + details
    return np.where(np.bincount(wanted).take(wanted) > fewest, wanted, full_draws)


def simplify_model(model: Model, cell: float) -> Model:
    """Return a model with its vertices merged in cubes about `cell` metres wide."""
    return _simplify_flat(model, cell) if model.texture is None else _simplify_textured(model, cell)


@cache
def _simplify_flat(model: Model, cell: float) -> Model:
    """Return a model for the FLAT shader, with its vertices merged in cubes `cell` metres wide.

    A face takes its colour from its last vertex, and shares the other two with its neighbours.
    That leaves about one vertex for each face, instead of three.
    """
    columns, faces = gpu.unpack_geom(model.mesh)
    glows, _, joints, _ = columns["params"].T
    # A core merged with the stone round it would vanish, and it is what shows at long range.
    cells = np.where(glows, cell * _GLOW_CELL, cell)[:, None]
    cluster_of, centres = cluster_points(columns["vertex"], cells, 2 * joints + glows)
    faces = faces[is_nondegenerate(cluster_of[faces])]
    if not len(faces):
        return _simplify_flat(model, cell / 2)
    faces = _spread_last_corners(faces, cluster_of)
    corners = cluster_of[faces]
    never_last = np.setdiff1d(corners, corners[:, 2])
    old_vertex_of = np.empty(len(centres), np.intp)  # for each cluster
    old_vertex_of[cluster_of] = np.arange(len(cluster_of))
    kept_vertices = np.concatenate([faces[:, 2], old_vertex_of[never_last]])
    new_vertex_of = np.empty(len(centres), np.intp)  # for each cluster
    new_vertex_of[cluster_of[kept_vertices]] = np.arange(len(kept_vertices))
    result = {name: values[kept_vertices] for name, values in columns.items()}
    result["vertex"] = centres[cluster_of[kept_vertices]]
    result["base_colour"][: len(faces)] = columns["base_colour"][faces].mean(axis=1)
    indices = np.column_stack([new_vertex_of[corners[:, :2]], np.arange(len(faces))])
    return replace(model, mesh=gpu.make_geom(result, indices))


def _spread_last_corners(faces: gpu.Array, cluster_of: gpu.Array) -> gpu.Array:
    """Turn the faces so that as many clusters as possible are the last corner of one."""
    corners = cluster_of[faces]
    pairs = np.arange(len(faces), dtype=np.int32).repeat(3), corners.ravel().astype(np.int32)
    graph = coo_array((np.ones(faces.size), pairs)).tocsr()
    last = (corners == maximum_bipartite_matching(graph, "column")[:, None]).argmax(axis=1)
    return np.take_along_axis(faces, (last[:, None] + [1, 2, 3]) % 3, axis=1)


@lru_cache(maxsize=_TEXTURED_KEPT)
def _simplify_textured(model: Model, cell: float) -> Model:
    """Vertices that meet across a seam of the texture move together, but stay two vertices."""
    columns, faces = gpu.unpack_geom(model.mesh)
    if len(faces) <= _FEW_FACES:
        return model
    is_core = columns["params"][:, 3] == 0
    cells = np.where(is_core, cell * _GLOW_CELL, cell)[:, None] * _TEXTURED_CELL
    cluster_of, centres = cluster_points(columns["vertex"], cells, is_core)
    edges = np.ones(faces.size), (faces.ravel(), np.roll(faces, 1, axis=1).ravel())
    _, islands = connected_components(coo_array(edges, (len(is_core),) * 2), directed=False)
    faces = faces[is_nondegenerate(cluster_of[faces])]
    if not len(faces):
        return model
    keys = cluster_of[faces].ravel() * len(islands) + islands[faces].ravel()
    _, firsts, indices = np.unique(keys, return_index=True, return_inverse=True)
    kept = faces.ravel()[firsts]
    result = {name: values[kept] for name, values in columns.items()}
    result["vertex"] = centres[cluster_of[kept]]
    leaders = np.unique(cluster_of, return_index=True)[1][cluster_of[kept]]
    for name in ("bones", "weights"):
        result[name] = columns[name][leaders]
    return replace(model, mesh=gpu.make_geom(result, indices))


def cluster_points(
    points: gpu.Array, cell: gpu.Array | float, group: gpu.Array | int = 0
) -> tuple[gpu.Array, gpu.Array]:
    """Cluster points on a grid. Return each point's cluster, and each cluster's mean position.

    Points of different groups are never in one cluster.
    """
    grid_cells = np.floor(points / cell + 0.5).astype(np.int64)
    keys = grid_cells @ 2 ** (16 * np.arange(points.shape[1])) + (
        np.asarray(group, np.int64) << 16 * points.shape[1]
    )
    _, cluster_of, sizes = np.unique(keys, return_inverse=True, return_counts=True)
    return cluster_of, np.column_stack([np.bincount(cluster_of, axis) / sizes for axis in points.T])


def is_nondegenerate(faces: gpu.Array) -> gpu.Array:
    """Return which faces have three different corners."""
    a, b, c = faces.T
    distinct: gpu.Array = (a != b) & (b != c) & (c != a)
    return distinct
