"""Lays columns, the arches and beams that they carry, and railings."""

import numpy as np

from fps.content.levels.grid import COLUMN_GLYPH, RAIL_GLYPH
from fps.content.levels.layout import ROUNDING
from fps.core.geometry import Bools, Floats, Ints
from fps.core.units import CELL
from fps.sim.space.meshes.masonry import NORTH, WEST
from fps.sim.space.meshes.posts import SHAFT_RADIUS, Posts, rail_arms, read_posts
from fps.sim.space.solids import RAIL_HEIGHT
from fps.view.trim.layout.openings import arch_rise
from fps.view.trim.layout.site import BuildingSite, find_places
from fps.view.trim.pieces import arches, mouldings, railings, uprights
from fps.view.trim.pieces.mouldings import Joint
from fps.view.trim.pieces.uprights import PIER_HALF
from fps.view.trim.placements import ALONG, Placements, place

_MAX_BAY = 4  # cells from a column to the next, or to a wall
_CLEARANCE = 2.2  # metres of column under an arch or a beam
_END_POST_AT = 0.88  # metres from the middle of a railing's cell
_NONE, _WALL = -1, -2  # what a column's beam ends on, if not another column


def read_columns(site: BuildingSite) -> Posts:
    return read_posts(site.terrain.layout, site.terrain.static_space.floors, COLUMN_GLYPH)


def beam_depth(room_height: Floats) -> Floats:
    return np.select([room_height < 3.25, room_height < 5.25], [0.3, 0.45], 0.7)


def lay_colonnades(site: BuildingSite, columns: Posts) -> list[Placements]:
    at, top, material = columns.at, columns.top, columns.material
    height, drop = top - columns.floor, np.zeros(len(at))
    bottoms = site.structure.bottom[site.cells(at)]
    blocks_above = (np.isfinite(bottoms) & (bottoms > top[:, None] - ROUNDING)).sum(axis=1)
    takes_arches = site.has_style(material, lambda style: style.arches == "always")
    takes_arches |= site.has_style(material, lambda s: s.arches != "never") & (blocks_above > 1)
    takes_beams = ~site.is_plain[material] & (height >= _CLEARANCE + 0.3)
    parts = []
    for side, along in enumerate(ALONG):
        other, distance = _next_support(site, columns, along)
        is_linked = (other != _NONE) & takes_beams
        is_paired = other >= 0
        partner = np.where(is_paired, other, np.arange(len(at)))
        width, room = distance - PIER_HALF * (1 + is_paired), np.minimum(height, height[partner])
        rise = arch_rise(width, room - _CLEARANCE - arches.RING_WIDTH)
        is_arch = is_paired & takes_arches & takes_arches[partner] & (rise > 0)
        depth = np.where(is_arch, rise + arches.RING_WIDTH, beam_depth(room))
        drop = np.maximum(drop, depth * is_linked)
        is_laid = is_linked & (~is_paired | (side in (NORTH, WEST)))  # a pair shares one
        start, ends = at + along * PIER_HALF, [Joint.STRAIGHT] * 2
        beams = place(mouldings.beam, start, top, side, material, [width, *ends, depth])
        braces = place(arches.braces, start, top - depth, side, material, [width])
        arcades = place(arches.arcade, start, top, side, material, [width, rise])
        parts += [rows.take(is_laid & ~is_arch) for rows in (beams, braces)]
        parts.append(arcades.take(is_laid & is_arch))
    # A fluted shaft is one stone, so it cannot be of a pattern that has joints.
    is_whole = np.array([spec is not None and spec.pattern == "veined" for spec in site.specs])
    is_coursed = site.has_style(material, lambda style: style.is_fluted) & ~is_whole[material]
    shaft = np.where(is_coursed, site.trim[material], material)
    return [*parts, place(uprights.column, at, columns.floor, 0, material, [height, drop], shaft)]


def lay_railings(site: BuildingSite, columns: Posts) -> list[Placements]:
    rails = read_posts(site.terrain.layout, site.terrain.static_space.floors, RAIL_GLYPH)
    is_corner: Bools = rails.half_x == rails.half_y
    arms = rail_arms(site.terrain.layout, rails)
    side = np.where(rails.half_x > rails.half_y, NORTH, WEST)
    ends, posts = [], []
    for direction in (-1, 1):  # a railing reaches on to a column, where no body fits
        beside = rails.at + ALONG[side] * direction * CELL
        meets_column = find_places(columns.at, columns.floor, beside, rails.floor) >= 0
        ends.append(direction * np.where(meets_column, CELL - SHAFT_RADIUS, CELL / 2))
        is_free = ~(is_corner | meets_column | site.is_solid(beside, rails.floor + RAIL_HEIGHT / 2))
        is_free &= find_places(rails.at, rails.floor, beside, rails.floor) < 0
        end = rails.at + ALONG[side] * direction * _END_POST_AT
        posts.append(
            place(railings.railing_end, end, rails.floor, side, rails.material).take(is_free)
        )
    straight = place(railings.railing, rails.at, rails.floor, side, rails.material, ends)
    corners = place(railings.pedestal, rails.at, rails.floor, side, rails.material, [rails.half_x])
    reach = np.maximum(arms.half_x, arms.half_y)
    way = np.where(arms.half_x > arms.half_y, NORTH, WEST)
    posts.append(place(railings.railing, arms.at, arms.floor, way, arms.material, [-reach, reach]))
    return [straight.take(~is_corner), corners.take(is_corner), *posts]


def _next_support(site: BuildingSite, columns: Posts, along: complex) -> tuple[Ints, Floats]:
    """Follow each column's ceiling one way. Return what is met, and how far off it is."""
    other, distance = np.full(len(columns.at), _NONE), np.zeros(len(columns.at))
    goes_on = np.isfinite(columns.ceiling)
    for cells in range(1, _MAX_BAY + 1):
        at = columns.at + along * cells * CELL
        found = find_places(columns.at, columns.top, at, columns.top)
        is_wall = goes_on & site.is_solid(at, columns.top - 0.1)
        is_column = goes_on & (found >= 0)
        other[is_wall], distance[is_wall] = _WALL, (cells - 0.5) * CELL
        other[is_column], distance[is_column] = found[is_column], cells * CELL
        goes_on &= site.has_ceiling(at, columns.top) & ~is_column
    return other, distance
