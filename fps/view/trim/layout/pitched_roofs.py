"""Covers the steps of a tiled roof with slopes, and gives its edges eaves and gables."""

from typing import NamedTuple

import numpy as np

from fps.content.levels.materials import TOP
from fps.core.geometry import Bools, Floats
from fps.core.units import CELL, HEIGHT_STEP
from fps.sim.space.meshes.masonry import NORTH, STEP_EAST, STEP_NORTH, WEST
from fps.view.trim.layout.facades import Facades
from fps.view.trim.layout.site import BuildingSite, cell_centres
from fps.view.trim.pieces import roofs
from fps.view.trim.placements import Placements, place
from fps.view.trim.runs import find_regions, find_runs

_MAX_STEP = 2 * HEIGHT_STEP  # between two cells of one roof
_CORNERS = ((-1, -1), (-1, 1), (1, 1), (1, -1))  # north and east, anticlockwise from south-west
_START_CORNER = np.array([2, 3, 0, 1])  # at which a piece on each side begins


class RoofTrim(NamedTuple):
    parts: list[Placements]
    eaves: Floats  # for each facade, the height of its roof's lowest edge; NaN if it has none
    is_covered: Bools  # for each facade: it is a step under the tiles


def lay_roofs(site: BuildingSite, facades: Facades) -> RoofTrim:
    structure = site.structure
    depth, width, _ = structure.top.shape
    rows, columns = np.mgrid[:depth, :width]
    highest = rows, columns, np.isfinite(structure.top).sum(axis=2) - 1
    is_roof = site.is_roof(*highest)
    top = np.where(is_roof, structure.top[highest], np.nan)
    base = _eave_heights(top, structure.bottom[highest])
    corners, peaks = _surface(top, base)
    tiles = structure.faces[highest][..., TOP]
    at = cell_centres(rows, columns)

    is_sloped = is_roof & corners.any(axis=2)
    heights = list(corners[is_sloped].T)
    parts = [place(roofs.slope, at[is_sloped], top[is_sloped], NORTH, tiles[is_sloped], heights)]
    for side, peak in zip((NORTH, WEST), peaks, strict=True):
        has = peak > 0
        parts.append(place(roofs.ridge, at[has], top[has], side, tiles[has], [peak[has]]))

    cell = facades.row, facades.column
    is_under = facades.is_top & site.is_roof(*cell, facades.last_block)
    air = facades.air_row, facades.air_column, facades.air_block
    is_covered = is_under & site.is_roof(*air) & (facades.high - facades.floor <= _MAX_STEP)
    edges = facades.take(is_under & ~is_covered)
    edge, first = (edges.row, edges.column), _START_CORNER[edges.side]
    start, end = (top[edge] + corners[*edge, corner] for corner in (first, (first - 1) % 4))
    peak = np.where(STEP_EAST[edges.side], peaks[0][edge], peaks[1][edge])
    sizes = [CELL, *edges.joints(start, end), end - start, peak]
    is_level, walls = (start == end) & (peak == 0), (edges.side, edges.material)
    parts.append(place(roofs.eave, edges.start, start, *walls, sizes, tiles[edge], is_level))
    foot = np.maximum(base[edge] - roofs.EAVE_DEPTH, edges.low)
    heights = [start - foot, (start + end) / 2 + peak - foot, end - foot]
    gables = place(roofs.gable, edges.start, foot, *walls, heights)
    parts.append(gables.take(np.maximum(start, end) > base[edge]))
    return RoofTrim(parts, np.where(is_under, base[cell], np.nan), is_covered)


def _eave_heights(top: Floats, bottom: Floats) -> Floats:
    """Return the lowest top of each roof. A roof is the cells that join on one underside."""
    is_roof = ~np.isnan(top)
    rows, columns = is_roof.nonzero()
    eaves, under = np.full(top.shape, np.nan), bottom[is_roof]
    if len(rows):
        roof = find_regions(
            find_runs([rows, under], columns, columns + 1),
            find_runs([columns, under], rows, rows + 1),
        )
        lowest = np.full(roof.max() + 1, np.inf)
        np.minimum.at(lowest, roof, top[is_roof])
        eaves[is_roof] = lowest[roof]
    return eaves


def _surface(top: Floats, base: Floats) -> tuple[Floats, list[Floats]]:
    """Return how far the tiles are over each cell's corners, and over its middle on a ridge.

    The ridges are those that run east, and then those that run north.
    """

    def beside(values: np.ndarray, north: int, east: int) -> np.ndarray:
        return np.roll(values, (-north, -east), (0, 1))

    def rise(north: int, east: int) -> Floats:
        """NaN where the other cell is no part of this roof."""
        difference = beside(top, north, east) - top
        return np.where(np.abs(difference) <= _MAX_STEP, difference, np.nan)

    touching = [[(north, 0), (0, east), (north, east)] for north, east in _CORNERS]
    rises = np.array([[rise(*step) for step in steps] for steps in touching])
    corners = np.fmax(np.fmax.reduce(rises, axis=1), 0)
    # Where the highest steps are wider than a cell, the slope goes on up to a ridge between them.
    is_summit = ~corners.any(axis=0) & (top > base)
    for corner, steps, differences in zip(corners, touching, rises, strict=True):
        is_level = (differences == 0) & [beside(is_summit, *step) for step in steps]
        corner[is_summit & (is_level | np.isnan(differences)).all(axis=0)] = HEIGHT_STEP
    east, north, west, south = (rise(*step) for step in zip(STEP_NORTH, STEP_EAST, strict=True))
    peaks = [
        np.where(is_summit & (one < 0) & (other < 0), -np.maximum(one, other) / 2, 0)
        for one, other in ((north, south), (east, west))
    ]
    return corners.transpose(1, 2, 0), peaks
