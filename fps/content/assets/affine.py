"""Affine transforms as (..., 3, 4) arrays, which give the same bits on every machine.

numpy's matrix product and sums choose their order by processor, so each sum is written out here.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fps.core import exact

_Array = NDArray[Any]
IDENTITY = np.eye(4)[:3]
_FLATTEST = 1e-12  # the least volume of a regular transform, as a share of its longest side cubed


def row_sums(values: _Array) -> _Array:
    """Add up the last axis, in order."""
    total: _Array = values[..., 0].astype(np.float64)
    for index in range(1, values.shape[-1]):
        total = total + values[..., index]
    return total


def apply(matrix: _Array, points: _Array) -> _Array:
    moved: _Array = row_sums(matrix[..., :3] * points[..., None, :].astype(np.float64))
    return moved + matrix[..., 3]


def compose(outer: _Array, inner: _Array) -> _Array:
    """Return the transform that does `inner` first."""
    outer = outer.astype(np.float64)
    result: _Array = outer[..., :1] * inner[..., None, 0, :]
    for axis in (1, 2):
        result += outer[..., axis, None] * inner[..., None, axis, :]
    result[..., 3] += outer[..., 3]
    return result


def determinant(matrix: _Array) -> float:
    return float(row_sums(matrix[0, :3] * _cofactors(matrix)[0]))


def is_regular(matrix: _Array) -> bool:
    side = float(np.abs(matrix[:, :3]).max())
    return side > _FLATTEST and abs(determinant(matrix)) > _FLATTEST * side * side * side


def invert(matrix: _Array) -> _Array:
    linear = _cofactors(matrix).T / determinant(matrix)
    return np.column_stack([linear, -row_sums(linear * matrix[:, 3])])


def turn_normals(matrix: _Array, normals: _Array) -> _Array:
    """Return unit normals, which point up where there were none. Only the view needs them."""
    turned = normals @ _cofactors(matrix).T * (-1 if determinant(matrix) < 0 else 1)
    lengths = np.linalg.norm(turned, axis=-1, keepdims=True)
    return np.where(lengths > 0, turned / np.maximum(lengths, 1e-300), (0, 0, 1))


def from_parts(translations: _Array, rotations: _Array, scales: _Array) -> _Array:
    """The rotations are quaternions (x, y, z, w) of any length. Each array has 1 row or n."""
    x, y, z, w = rotations.T
    twice = 2 / np.maximum(row_sums(rotations * rotations), 1e-30)
    turn = twice * np.array(
        [
            [-y * y - z * z, x * y - z * w, x * z + y * w],
            [x * y + z * w, -x * x - z * z, y * z - x * w],
            [x * z - y * w, y * z + x * w, -x * x - y * y],
        ]
    )
    result = np.empty((max(map(len, (translations, rotations, scales))), 3, 4))
    result[..., :3] = (turn.transpose(2, 0, 1) + np.eye(3)) * scales[:, None]
    result[..., 3] = translations
    return result


def move(offset: ArrayLike = (0, 0, 0), scale: ArrayLike = 1.0) -> _Array:
    """Scale about the origin, and then shift."""
    return np.column_stack([np.eye(3) * np.asarray(scale), np.asarray(offset)])


def turn(yaw: float = 0.0, pitch: float = 0.0, roll: float = 0.0) -> _Array:
    """Degrees. A yaw turns the front left, a pitch raises it, and a roll lowers the right."""
    result = IDENTITY
    for degrees, (a, b) in ((roll, (2, 0)), (pitch, (1, 2)), (yaw, (0, 1))):
        step, (cosine, sine) = IDENTITY.copy(), exact.cos_sin(degrees)
        step[a, a], step[a, b], step[b, a], step[b, b] = cosine, -sine, sine, cosine
        result = compose(step, result)
    return result


def cross(a: _Array, b: _Array) -> _Array:
    after, before = [1, 2, 0], [2, 0, 1]
    product: _Array = a[..., after] * b[..., before] - a[..., before] * b[..., after]
    return product


def _cofactors(matrix: _Array) -> _Array:
    rows = matrix[:, :3].astype(np.float64)
    return cross(rows[[1, 2, 0]], rows[[2, 0, 1]])
