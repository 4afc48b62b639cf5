"""Lays the trim of walls and edges: mouldings, stairs, pilasters and corners."""

import numpy as np

from fps.content.levels.layout import ROUNDING
from fps.core.geometry import Bools, Floats
from fps.core.units import CELL, HEIGHT_STEP
from fps.view.trim.layout.facades import Facades
from fps.view.trim.layout.openings import Openings
from fps.view.trim.layout.site import BuildingSite, find_places
from fps.view.trim.pieces import house_fronts, mouldings, uprights
from fps.view.trim.pieces.mouldings import Joint
from fps.view.trim.pieces.roofs import EAVE_DEPTH
from fps.view.trim.pieces.styles import CORNICE_HEIGHT, STYLES, Moulding
from fps.view.trim.placements import ALONG, OUTWARD, Placements, place

# The least height of wall for each piece, in metres.
_PLINTH_FROM, _DADO_FROM, _PILASTER_FROM, _COURSE_FROM = 0.9, 1.9, 3.0, 2.0
_LOW_ROOM, _HIGH_ROOM = (
    5.25,
    9.0,
)  # metres; cornices are smaller under one and larger over the other
_FASCIA_HEIGHT = 0.5  # metres, at a scale of 1
_DOOR_BAY = 2  # cells from the start of a house's wall to its door
_FLIGHT, _SINGLE_STEP = (4, CELL / 4), (3, 0.32)  # risers to a height step, and each tread's depth
_CORNICE_DEPTHS = np.array(
    [
        -min((point.z for point in style.mouldings[Moulding.CORNICE][1:]), default=0)
        for style in STYLES.values()
    ]
)


def lay_walls(
    site: BuildingSite, facades: Facades, openings: Openings, eaves: Floats
) -> list[Placements]:
    """`eaves` is the height of the eaves of the roof on each facade, or NaN if it has none."""
    air = facades.air_row, facades.air_column, facades.air_block
    is_step = _are_steps(site, facades)
    is_wall = ~site.is_plain[facades.material] & ~openings.spans[air] & ~is_step
    is_roofed = ~np.isnan(eaves)
    top = np.where(is_roofed, eaves - EAVE_DEPTH, facades.high)
    height, stands = top - facades.low, is_wall & facades.is_on_floor & ~site.is_roof(*air)

    head = facades.row, facades.column, facades.last_block
    room = np.where(facades.is_top, top, facades.ceiling) - facades.floor
    scale = np.select([room < _LOW_ROOM, room < _HIGH_ROOM], [2 / 3, 1], 4 / 3)
    scale = np.where(height < scale * CORNICE_HEIGHT, 0.5 * (1 + (height >= 1)), scale)
    is_sill = facades.is_top & openings.spans[head]
    is_floor_edge = facades.is_top & ~is_roofed & ~site.structure.is_wall[head]
    is_crowned = facades.is_top | (facades.high > facades.ceiling - ROUNDING)
    is_slab_edge = is_floor_edge & facades.hangs & ~is_sill
    has_cornice = is_wall & is_crowned & (height >= 0.5) & (room > _COURSE_FROM)
    has_cornice &= ~is_floor_edge | is_slab_edge & (height >= CORNICE_HEIGHT)
    has_cornice &= ~openings.is_lintel | (height >= CORNICE_HEIGHT)
    has_fascia = is_wall & is_slab_edge & ~has_cornice
    has_lip = is_wall & facades.is_top & ~(has_cornice | has_fascia | is_roofed) & (height > 0.25)
    has_plinth, has_dado = stands & (height >= _PLINTH_FROM), stands & (height >= _DADO_FROM)
    is_carried = is_wall & ~facades.is_on_floor & ~openings.is_lintel & (height >= _COURSE_FROM)

    def lay(kind: Moulding, chosen: Bools, z: Floats, size: Floats | float = 1.0) -> Placements:
        some, sizes = facades.take(chosen), np.broadcast_to(size, len(z))[chosen]
        kinds = site.style[some.material] * 64 + np.rint(sizes * 12).astype(np.int64)
        table = [CELL, *some.joints(z[chosen], z[chosen], kinds), kind, sizes]
        start, material = some.start, some.material
        return place(mouldings.moulding, start, z[chosen], some.side, material, table, is_run=True)

    under_cornice = top - has_cornice * scale * _CORNICE_DEPTHS[site.style[facades.material]]
    is_tall = is_wall & ~facades.hangs & (height >= _PILASTER_FROM) & ~is_sill
    return [
        lay(Moulding.PLINTH, has_plinth & ~has_dado, facades.low),
        lay(Moulding.DADO, has_dado, facades.low),
        lay(Moulding.CORNICE, has_cornice, top, scale),
        lay(Moulding.FASCIA, has_fascia, top, height / _FASCIA_HEIGHT),
        lay(Moulding.LIP, has_lip, top),
        lay(Moulding.COURSE, is_carried, facades.low),
        lay(Moulding.COURSE, is_wall & ~np.isnan(facades.course), facades.course),
        _lay_steps(site, facades.take(is_step)),
        *_lay_uprights(site, facades.take(is_tall), (under_cornice - 0.2 * has_lip)[is_tall]),
    ]


def _are_steps(site: BuildingSite, facades: Facades) -> Bools:
    """A step is one rise of the height map between two floors, with no door or lift at its foot."""
    has_mover = np.zeros(site.ceilings.shape[:2], np.bool_)
    for mover in site.terrain.movers:
        has_mover[mover.spans[0] + 1, mover.spans[1] + 1] |= mover.kind in ("door", "lift")
    head = facades.row, facades.column, facades.last_block
    air = facades.air_row, facades.air_column, facades.air_block
    is_one_rise = np.abs(facades.height - HEIGHT_STEP) < ROUNDING
    are_floors = ~(site.is_roofing[facades.top_material] | site.structure.is_wall[head])
    are_floors &= ~(site.is_roof(*air) | site.structure.is_wall[air] | site.structure.is_lava[air])
    is_step = is_one_rise & facades.is_on_floor & facades.is_top & are_floors
    return np.asarray(is_step & ~has_mover[air[:2]] & ~site.is_plain[facades.material])


def _lay_steps(site: BuildingSite, risers: Facades) -> Placements:
    """In a flight, the treads are spread evenly over each cell. A step by itself is shorter."""
    middle = risers.start + ALONG[risers.side] * CELL / 2
    outward = OUTWARD[risers.side] * CELL
    below = find_places(middle, risers.low, middle + outward, risers.low - HEIGHT_STEP)
    above = find_places(middle, risers.low, middle - outward, risers.high)
    is_flight = (below >= 0) | (above >= 0)
    count, going = np.where(is_flight[:, None], _FLIGHT, _SINGLE_STEP).T
    sizes = [CELL, *risers.joints(risers.low, risers.low, is_flight.astype(np.int64)), count, going]
    is_paved = ~site.is_plain[risers.top_material]
    treads = np.where(is_paved, risers.top_material, site.trim[risers.material])
    start, low = risers.start, risers.low
    return place(mouldings.steps, start, low, risers.side, risers.material, sizes, treads, True)


def _lay_uprights(site: BuildingSite, walls: Facades, top: Floats) -> list[Placements]:
    """Pilasters or windows are two cells apart, and placed alike from both ends of their wall."""
    start, along, height = walls.start, ALONG[walls.side], top - walls.low
    runs = walls.runs(walls.low, top)
    index = np.rint(np.abs(start - start[runs.first]) / CELL).astype(np.int64)
    count = index[runs.last] + 1
    at = start + along * CELL * np.where(count % 2, 0.5, 1)
    pilasters = place(uprights.pilaster, at, walls.low, walls.side, walls.material, [height])
    before, after = walls.joints(walls.low, walls.low)
    # A single cell gets one only as a pier in a longer wall.
    is_stub = (count == 1) & ((before != Joint.FREE) | (after != Joint.FREE))
    end = start + along * CELL
    corners = place(uprights.corner, end, walls.low, walls.side, walls.material, [height])
    is_bay = (index % 2 == 0) & ~is_stub
    has_windows = site.has_style(walls.material, lambda style: style.windows != "none")
    is_over_roof = site.is_roof(walls.air_row, walls.air_column, walls.air_block)
    has_door = (index == _DOOR_BAY) & ~is_over_roof & (walls.low >= 0)
    sizes = [height, has_door]
    fronts = place(house_fronts.house_front, at, walls.low, walls.side, walls.material, sizes)
    return [
        pilasters.take(is_bay),
        fronts.take(is_bay & has_windows),
        corners.take(after == Joint.OUTSIDE),
    ]
