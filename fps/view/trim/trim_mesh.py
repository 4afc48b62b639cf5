"""Turns placements into quads."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import numpy as np

from fps.core.geometry import Bools, Floats, Ints
from fps.view.trim.pieces.shape import ShapeArrays
from fps.view.trim.pieces.styles import STYLES
from fps.view.trim.placements import ALONG, PIECES, UNUSED, Placements

_KEPT_SHAPES = 4096


@dataclass(frozen=True)
class TrimMesh:
    corners: Floats  # as in `ShapeArrays`, but in the world
    finish: Ints
    material: Ints
    row: Ints  # of the placement that each quad is part of

    @property
    def quads(self) -> Floats:
        return self.corners[..., :3]

    @property
    def normals(self) -> Floats:
        return self.corners[..., 3:6]

    @property
    def metres(self) -> Floats:
        return self.corners[..., 6:8]

    @property
    def shade(self) -> Floats:
        return self.corners[..., 8]

    def take(self, chosen: Ints | Bools) -> Self:
        return type(self)(*(values[chosen] for values in vars(self).values()))

    def divided(self, longest: float) -> Self:
        """Cut each long quad into equal parts, across its longer pair of edges."""
        quads = self.quads
        first, second = (np.linalg.norm(quads[:, at + 1] - quads[:, at], axis=1) for at in (0, 1))
        is_triangle = (quads[:, 2] == quads[:, 3]).all(axis=1)
        counts = np.where(is_triangle, 1, np.maximum(first, second) // longest + 1).astype(np.int64)
        source = np.arange(len(counts)).repeat(counts)
        index = np.arange(len(source)) - (counts.cumsum() - counts)[source]
        parts = self.take(source)
        is_cut, is_turned = counts[source] > 1, (second > first)[source, None, None]
        corners = np.where(is_turned, np.roll(parts.corners, -1, axis=1), parts.corners)[is_cut]
        shares = (index[is_cut, None] + [0, 1, 1, 0]) / counts[source[is_cut], None]
        starts, ends = corners[:, [0, 0, 3, 3]], corners[:, [1, 1, 2, 2]]
        parts.corners[is_cut] = starts + (ends - starts) * shares[..., None]
        return parts


def trim_mesh(rows: Placements, styles: Ints, finishes: Ints, is_near: bool) -> TrimMesh:
    """For each row, `styles` has its index in `STYLES`, and `finishes` each `Finish`'s material."""
    keys = zip(rows.piece.tolist(), styles.tolist(), rows.sizes.tolist(), strict=True)
    shapes = [_shape(piece, style, is_near, *sizes) for piece, style, sizes in keys]
    corners, finish = map(np.concatenate, zip(*shapes, strict=True))
    row = np.arange(len(shapes)).repeat([len(shape.finishes) for shape in shapes])
    turn, origin = ALONG[rows.side][row, None], rows.at[row, None]
    for x, offset in ((0, origin), (3, 0)):  # the position, and then the normal
        turned = (corners[..., x] + 1j * corners[..., x + 1]) * turn + offset
        corners[..., x], corners[..., x + 1] = turned.real, turned.imag
    corners[..., 2] += rows.z[row, None]
    corners[..., 6] += np.round(origin.real + 2 * origin.imag)  # so that no two columns are alike
    return TrimMesh(corners, finish, finishes[row, finish], row)


@lru_cache(maxsize=_KEPT_SHAPES)
def _shape(piece: int, style: int, is_near: bool, *sizes: float) -> ShapeArrays:
    given = (size for size in sizes if size != UNUSED)
    return PIECES[piece](list(STYLES.values())[style], is_near, *given).arrays
