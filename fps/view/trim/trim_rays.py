"""Finds where a shot crossed the trim, which stops nothing, so that its mark is not hidden."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fps.core.geometry import EPSILON, QUAD_TRIANGLES, Floats, Vector, along, direction_to
from fps.view.render import gpu

_REACH = 2.0  # metres before a shot's end, which is more than the depth of a stair's treads


class TrimQuads(NamedTuple):
    """Some quads, and the boxes round them, indexed (low or high, axis, quad)."""

    quads: gpu.Array
    boxes: gpu.Array
    extent: gpu.Array  # the box round them all


def trim_quads(quads: Floats) -> TrimQuads:
    corners = np.ascontiguousarray(quads.transpose(1, 2, 0), np.float32)
    low, high = corners.min(axis=0), corners.max(axis=0)
    extent = np.array([low.min(axis=1), high.max(axis=1)])
    return TrimQuads(corners.transpose(2, 0, 1), np.array([low, high]), extent)


class TrimRays:
    def __init__(self) -> None:
        self.set_quads([])

    def set_quads(self, groups: Sequence[TrimQuads]) -> None:
        extents = np.reshape([group.extent for group in groups], (-1, 2, 3))
        self._groups, self._boxes = groups, extents.transpose(1, 2, 0)

    def visible_hit(self, eye: Vector, pos: Vector, normal: Vector) -> tuple[Vector, Vector]:
        """Return the point and the normal of the trim just in front of a hit, or else its own."""
        start = along(pos, direction_to(pos, eye), min(_REACH, math.dist(eye, pos)))
        ends = np.sort([start, pos], axis=0)[..., None]
        groups = (self._groups[index] for index in _overlapping(self._boxes, ends))
        near = [group.quads[_overlapping(group.boxes, ends)] for group in groups]
        if not any(map(len, near)):
            return pos, normal
        triangles = np.concatenate(near)[:, QUAD_TRIANGLES].reshape(-1, 3, 3) - np.array(start)
        step, normals = np.subtract(pos, start), gpu.face_normals(triangles)
        approach = normals @ step
        fraction = (triangles[:, 0] * normals).sum(axis=1) / np.minimum(approach, -EPSILON)
        is_inside = (np.cross(triangles, np.roll(triangles, -1, axis=1)) @ step <= 0).all(axis=1)
        hits = np.flatnonzero(is_inside & (approach < 0) & (fraction >= 0) & (fraction <= 1))
        if not len(hits):
            return pos, normal
        first = hits[fraction[hits].argmin()]
        return tuple((start + step * fraction[first]).tolist()), tuple(normals[first].tolist())


def _overlapping(boxes: gpu.Array, ends: gpu.Array) -> gpu.Array:
    return np.flatnonzero(((boxes[0] <= ends[1]) & (boxes[1] >= ends[0])).all(axis=0))
