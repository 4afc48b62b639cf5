"""A table of pieces of trim and where they are."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from fps.core.geometry import Bools, Floats, Ints, Points
from fps.view.trim.pieces import arches, house_fronts, mouldings, railings, roofs, uprights
from fps.view.trim.pieces.shape import Shape
from fps.view.trim.pieces.styles import Moulding
from fps.view.trim.runs import find_runs

Piece = Callable[..., Shape]
PIECES: tuple[Piece, ...] = (
    mouldings.moulding,
    mouldings.steps,
    mouldings.beam,
    uprights.column,
    uprights.pilaster,
    uprights.corner,
    house_fronts.house_front,
    arches.frame,
    arches.arcade,
    arches.braces,
    railings.railing,
    railings.railing_end,
    railings.pedestal,
    roofs.eave,
    roofs.gable,
    roofs.slope,
    roofs.ridge,
)
OUTWARD = np.array([1, 1j, -1, -1j])  # a piece's y axis, for each side
ALONG = OUTWARD * -1j  # its x axis
_MAX_SIZES = 5
UNUSED = -1e3  # the rest of a row of sizes


@dataclass(frozen=True)
class Placements:
    piece: Ints
    at: Points  # of the piece's origin
    z: Floats
    side: Ints
    material: Ints  # of the wall, whose style and trim the piece has
    own_material: Ints
    sizes: Floats  # (placement, size)
    is_run: Bools  # it may be merged with the next

    @property
    def arrays(self) -> list[np.ndarray]:
        return list(vars(self).values())

    def take(self, chosen: Ints | Bools) -> Self:
        return type(self)(*(values[chosen] for values in self.arrays))

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*map(np.concatenate, zip(*(part.arrays for part in parts), strict=True)))


def place(
    piece: Piece,
    at: Points,
    z: ArrayLike,
    side: ArrayLike,
    material: Ints,
    sizes: Sequence[object] = (),
    own_material: Ints | None = None,
    is_run: ArrayLike = False,
) -> Placements:
    """Lay a piece at each point. Every other argument may be one value for them all."""
    table = np.full((len(at), _MAX_SIZES), UNUSED)
    for index, size in enumerate(sizes):
        table[:, index] = size
    return Placements(
        np.full(len(at), PIECES.index(piece)),
        np.asarray(at, complex),
        np.full(len(at), z, float),
        np.full(len(at), side, np.int64),
        material,
        material if own_material is None else own_material,
        table.round(3),
        np.full(len(at), is_run, np.bool_),
    )


def merge_runs(rows: Placements, groups: Ints | int = 0) -> Placements:
    """Make one piece of each run of mouldings, steps, beams or eaves that are in one group."""
    frame = rows.at * ALONG[rows.side].conjugate()
    alone = np.where(rows.is_run, -1 - groups, np.arange(len(rows.z)))
    keys = [rows.piece, rows.z, rows.side, rows.material, rows.own_material, frame.imag, alone]
    ends = frame.real + rows.sizes[:, 0]
    runs = find_runs([*keys, *rows.sizes.T[3:]], frame.real, ends)
    merged, last = rows.take(runs.is_first), runs.last[runs.is_first]
    is_run = merged.is_run
    merged.sizes[is_run, 0] = (ends[last] - frame.real[runs.is_first])[is_run].round(3)
    merged.sizes[is_run, 2] = rows.sizes[last, 2][is_run]
    return merged


def are_small(rows: Placements) -> Bools:
    """Say which pieces lie flat on a wall, and are not missed from far off."""
    is_low = np.isin(rows.sizes[:, 3], [Moulding.PLINTH, Moulding.DADO, Moulding.LIP])
    flat = map(PIECES.index, (uprights.pilaster, uprights.corner, railings.railing_end))
    is_moulding = rows.piece == PIECES.index(mouldings.moulding)
    return np.asarray(np.isin(rows.piece, list(flat)) | is_moulding & is_low)
