"""Unpacks a document's arrays, and checks them.

panda3d-gltf reads only some layouts rightly, and checks no bounds, so it is given plain copies.
"""

from collections.abc import Collection
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fps.content.assets.importing import limits
from fps.content.assets.importing.document import GltfAccessor, entry
from fps.content.assets.importing.limits import BadModelError
from fps.content.assets.importing.source import GltfSource

Array = NDArray[Any]
_TYPES = {5120: "<i1", 5121: "<u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT2": 4, "MAT3": 9, "MAT4": 16}
_LARGEST = 1e12


class Accessors:
    def __init__(self, source: GltfSource) -> None:
        self._source, self._numbers = source, 0
        self._unpacked: dict[int, Array] = {}

    def count(self, index: int) -> int:
        return self._accessor(index).count

    def read(self, index: int, widths: Collection[int]) -> Array:
        """Return (element, component), with one of these numbers of components."""
        accessor = self._accessor(index)
        if _WIDTHS[accessor.type] not in widths or not accessor.count:
            raise BadModelError(f"it is damaged: array {index} has the wrong shape")
        if index not in self._unpacked:
            self.spend(accessor.count * _WIDTHS[accessor.type])
            self._unpacked[index] = self._unpack(accessor)
        return self._unpacked[index]

    def spend(self, numbers: int) -> None:
        """Count work against a limit, since any number of things may share the same bytes."""
        self._numbers += numbers
        limits.NUMBERS.check(self._numbers)

    def _accessor(self, index: int) -> GltfAccessor:
        return entry(self._source.document.accessors, index, "array")

    def _unpack(self, accessor: GltfAccessor) -> Array:
        kind, width = accessor.component_type, _WIDTHS[accessor.type]
        if accessor.buffer_view is None:
            values = np.zeros((accessor.count, width), _TYPES[kind])
        else:
            shape = accessor.count, width
            values = self._copy(accessor.buffer_view, accessor.byte_offset, kind, shape)
        if (sparse := accessor.sparse) and sparse.count:
            self.spend(sparse.count * width)
            at, new = sparse.indices, sparse.values
            rows = self._copy(at.buffer_view, at.byte_offset, at.component_type, (sparse.count, 1))
            changed = self._copy(new.buffer_view, new.byte_offset, kind, (sparse.count, width))
            values[as_indices(rows[:, 0], accessor.count)] = changed
        if values.dtype.kind == "f":
            check_finite(values)
        elif accessor.normalized:
            return np.maximum(values / np.iinfo(values.dtype).max, -1).astype(np.float32)
        return values

    def _copy(self, view: int, offset: int, kind: int, shape: tuple[int, int]) -> Array:
        data, dtype = self._source.view(view), np.dtype(_TYPES[kind])
        size = shape[1] * dtype.itemsize
        stride = self._source.document.buffer_views[view].byte_stride or size
        if offset + (shape[0] - 1) * stride + size > len(data):
            raise BadModelError("it is damaged: an array runs past the end of its data")
        return np.ndarray(shape, dtype, data, offset, (stride, dtype.itemsize)).copy()


def check_finite(values: Array) -> None:
    if not (np.abs(values) <= _LARGEST).all():
        cure = "Apply its transforms, delete any stray vertices, and export it again."
        raise BadModelError("it has a number that is infinite, far too large or not a number", cure)


def as_indices(values: Array, count: int) -> Array:
    """Return values that must each pick one of so many things."""
    if values.min() < 0 or values.max() >= count:
        raise BadModelError("it is damaged: an index is out of range")
    return values.astype(np.intp)
