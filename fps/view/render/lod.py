"""Makes a mesh lighter, for a distance at which its small faces are a pixel or two across."""

from dataclasses import replace
from functools import cache

import numpy as np

from fps.view.render import gpu
from fps.view.render.models import Model


@cache
def simplify_model(model: Model, cell: float) -> Model:
    """Return a model for the FLAT shader, with its corners joined within cubes so wide.

    A face takes its colour from its last vertex and borrows the other two from its neighbours.
    That leaves about one vertex a face, where there were three.
    """
    columns, faces = gpu.unpack_geom(model.mesh)
    cube, middles = cluster_points(columns["vertex"], cell, columns["traits"][:, 2])
    faces = faces[is_nondegenerate(cube[faces])]
    if not len(faces):
        return simplify_model(model, cell / 2)
    turns = (np.arange(len(faces))[:, None] + np.arange(3)) % 3
    faces = np.take_along_axis(faces, turns, axis=1)
    corners = cube[faces]
    spare = np.setdiff1d(corners, corners[:, 2])  # corners at which no face ends
    source = np.empty(len(middles), np.intp)
    source[cube] = np.arange(len(cube))
    kept = np.concatenate([faces[:, 2], source[spare]])
    lender = np.empty(len(middles), np.intp)
    lender[cube[kept]] = np.arange(len(kept))
    result = {name: values[kept] for name, values in columns.items()}
    result["vertex"] = middles[cube[kept]]
    result["paint"][: len(faces)] = columns["paint"][faces].mean(axis=1)
    order = np.column_stack([lender[corners[:, :2]], np.arange(len(faces))])
    return replace(model, mesh=gpu.geom(result, order))


def cluster_points(
    points: gpu.Array, cell: float, group: gpu.Array | int = 0
) -> tuple[gpu.Array, gpu.Array]:
    """Return the cube of each point of a group, and the mean of the points in each cube."""
    steps = np.floor(points / cell + 0.5).astype(np.int64)
    keys = steps @ 2 ** (16 * np.arange(points.shape[1])) + (
        np.asarray(group, np.int64) << 16 * points.shape[1]
    )
    _, cube, sizes = np.unique(keys, return_inverse=True, return_counts=True)
    return cube, np.column_stack([np.bincount(cube, axis) / sizes for axis in points.T])


def is_nondegenerate(faces: gpu.Array) -> gpu.Array:
    """Say which faces still have three corners."""
    a, b, c = faces.T
    whole: gpu.Array = (a != b) & (b != c) & (c != a)
    return whole
