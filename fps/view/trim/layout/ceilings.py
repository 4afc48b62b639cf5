"""Lays beams under the wide ceilings that no column carries."""

import numpy as np

from fps.content.levels.materials import UNDERSIDE
from fps.core.units import CELL
from fps.sim.space.meshes.masonry import NORTH, WEST
from fps.sim.space.meshes.posts import Posts
from fps.view.trim.layout.colonnades import beam_depth
from fps.view.trim.layout.openings import Openings
from fps.view.trim.layout.site import BuildingSite, cell_centres, find_places
from fps.view.trim.pieces import mouldings
from fps.view.trim.pieces.mouldings import Joint
from fps.view.trim.placements import ALONG, Placements, place
from fps.view.trim.runs import find_regions, find_runs

_LOWEST_ROOM = 2.9  # metres
_NARROWEST = 2  # cells


def lay_beams(site: BuildingSite, openings: Openings, columns: Posts) -> list[Placements]:
    """They cross each ceiling the short way, two cells apart, and alike from both its ends."""
    structure = site.structure
    has_ceiling = np.isfinite(site.ceilings) & (site.ceilings > structure.top) & ~openings.spans
    rows, across, blocks = has_ceiling.nonzero()
    if not len(rows):
        return []
    at, z = cell_centres(rows, across), site.ceilings[has_ceiling]
    material = structure.faces[rows, across, blocks + 1, UNDERSIDE]
    region = find_regions(
        find_runs([rows, z], across, across + 1), find_runs([across, z], rows, rows + 1)
    )

    def extreme(function: np.ufunc, values: np.ndarray) -> np.ndarray:
        """Return the least or the greatest value in each cell's region."""
        found = np.zeros(region.max() + 1, values.dtype)
        found[region] = values
        function.at(found, region, values)
        return np.asarray(found[region])

    south, west = extreme(np.minimum, rows), extreme(np.minimum, across)
    depth, width = extreme(np.maximum, rows) - south + 1, extreme(np.maximum, across) - west + 1
    runs_east = width <= depth
    index, count = np.where(runs_east, [rows - south, depth], [across - west, width])
    room = extreme(np.maximum, z - structure.top[has_ceiling])
    has_columns = extreme(np.maximum, find_places(columns.at, columns.ceiling, at, z) >= 0)
    is_laid = (index % 2 == 0) & (np.minimum(width, depth) >= _NARROWEST) & (room >= _LOWEST_ROOM)
    is_laid &= ~has_columns & structure.is_built[rows, across, blocks + 1]
    side = np.where(runs_east, NORTH, WEST)
    shift = np.where(runs_east, 1j, 1) * np.where(count % 2, 0, CELL / 2)
    start = at + shift - ALONG[side] * CELL / 2
    sizes = [CELL, Joint.FREE, Joint.FREE, beam_depth(room)]
    return [place(mouldings.beam, start, z, side, material, sizes, is_run=True).take(is_laid)]
