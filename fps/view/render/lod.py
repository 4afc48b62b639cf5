"""Level of detail: simplifies a mesh for distances at which its small faces cover a pixel."""

from dataclasses import replace
from functools import cache

import numpy as np

from fps.view.render import gpu
from fps.view.render.models import Model

_GLOW_CELL = 0.4  # of the cell that the rest of the model is merged in


@cache
def simplify_model(model: Model, cell: float) -> Model:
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
        return simplify_model(model, cell / 2)
    # Vary which corner comes last, so that most clusters are the last corner of some face.
    rotations = (np.arange(len(faces))[:, None] + np.arange(3)) % 3
    faces = np.take_along_axis(faces, rotations, axis=1)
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
