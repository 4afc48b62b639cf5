"""Finds doorways and windows, which are gaps under a lintel with a wall at each side."""

from typing import NamedTuple

import numpy as np

from fps.content.levels.materials import SIDES
from fps.core.geometry import Bools, Floats, Ints, Points
from fps.core.units import CELL
from fps.sim.space.meshes.rock_mesh import SEA_LEVEL
from fps.view.trim.layout.facades import Facades
from fps.view.trim.layout.site import BuildingSite, cell_centres
from fps.view.trim.pieces import arches
from fps.view.trim.pieces.styles import CORNICE_HEIGHT
from fps.view.trim.placements import ALONG, Placements, place

_MAX_WIDTH, _MIN_HEIGHT = 5 * CELL, 1.0  # metres
_MAX_RISE, _MIN_RISE = 1.5, 0.45  # metres, of an arch; rays pass through its corners
_WIDEST_CLASSICAL_ARCH = CELL, 2 * CELL  # over a door, and over a window
_DOOR_CLEARANCE, _WINDOW_CLEARANCE = 2.2, 0.5  # metres of upright side under an arch
_HIGHEST_THRESHOLD = 0.5  # metres; an opening that begins higher over the floor is a window


class Openings(NamedTuple):
    frames: Placements
    spans: Bools  # [row, column, block]: the span over that block is an opening
    is_lintel: Bools  # for each facade


def arch_rise(width: Floats, room: Floats) -> Floats:
    """Return how far an arch may rise over its width, given the room for it; 0 for no arch."""
    rise = np.minimum(np.minimum(width / 2, _MAX_RISE), room)
    return np.where(rise >= _MIN_RISE, rise, 0.0)


def find_openings(site: BuildingSite, facades: Facades) -> Openings:
    hanging = np.flatnonzero(facades.hangs)
    lintels = facades.take(hanging)
    under = lintels.row, lintels.column, lintels.first_block - 1
    sill, centres = site.structure.top[under], cell_centres(lintels.row, lintels.column)
    runs, step = lintels.runs(lintels.low, sill), ALONG[lintels.side] * CELL
    width, height = np.abs(centres[runs.last] - centres[runs.first]) + CELL, lintels.low - sill
    is_opening = (width <= _MAX_WIDTH) & (height >= _MIN_HEIGHT) & ~site.is_plain[lintels.material]
    for beside in (centres[runs.first] - step, centres[runs.last] + step):
        for share in (0.3, 0.95):
            is_opening &= site.is_solid(beside, sill + share * height)
    spans, is_lintel = np.zeros(site.ceilings.shape, np.bool_), np.zeros(len(facades.low), np.bool_)
    is_lintel[hanging] = is_opening
    spans[tuple(index[is_opening] for index in under)] = True

    is_door = sill <= lintels.floor + _HIGHEST_THRESHOLD
    rise = arch_rise(width, height - np.where(is_door, _DOOR_CLEARANCE, _WINDOW_CLEARANCE))
    is_over_sea = sill < SEA_LEVEL  # where nobody can stand, so its arch can be a half circle
    rise = np.where(is_over_sea & (height > width), width / 2, rise)
    # The frame matches the wall beside it, which may not be what its lintel is made of.
    material = _material_beside(site, centres[runs.first] - step, sill + height / 2, lintels)
    is_arched = site.has_style(material, lambda style: style.arches == "always")
    is_classical = site.has_style(material, lambda style: style.arches == "under storeys")
    rise *= is_arched | is_classical & (width <= np.where(is_door, *_WIDEST_CLASSICAL_ARCH))
    headroom = np.clip(lintels.height - CORNICE_HEIGHT, 0, CELL)
    sizes = [width, height, rise, headroom]
    frames = place(arches.frame, lintels.start, sill, lintels.side, material, sizes)
    return Openings(frames.take(is_opening & runs.is_first), spans, is_lintel)


def _material_beside(site: BuildingSite, at: Points, z: Floats, lintels: Facades) -> Ints:
    cells = site.cells(at)
    block = (site.structure.top[cells] > z[:, None]).argmax(axis=1)
    material = site.structure.faces[*cells, block, SIDES]
    return np.where(site.is_plain[material], lintels.material, material)
