"""A lift: a deck on a braced shaft, whose gears climb a toothed rail at each corner."""

import itertools

import numpy as np

from fps.content.levels.materials import Palette
from fps.content.levels.mover_sites import MoverSite
from fps.core.geometry import along, yaw_of
from fps.view.machinery.block_mesh import SILL, QuadList, Side, SlidingBlock, sides_of, size_of
from fps.view.machinery.device import Device, Moment, mover_bounds
from fps.view.render import gpu, instancing

_DECK, _RIM = 0.3, 0.14  # metres: the deck's thickness, and the width of its brass edge
_SHAFT, _BRACE = -0.16, -0.06  # metres out of the side that shots hit
_SHAFT_SHADE = 0.85
_BAY, _BAR = 2.0, 0.14  # metres: about the side of one cross of braces, and the width of a bar
_MAX_BAYS = 10  # each way
_RAIL, _RAIL_OVERRUN = 0.13, 0.75  # metres: its side, and its height over the deck's highest
_TOOTH_SPACING, _MAX_TEETH = 0.2, 80
_GEAR_RADIUS = 0.32  # metres


def lift_quads(
    size: tuple[float, float, float],
    sides: tuple[Side, ...],
    faces: tuple[int, ...],
    palette: Palette,
) -> QuadList:
    (width, depth, height), quads = size, QuadList()
    height = max(height, 2 * _DECK)
    quads.add_box((_RIM, _RIM, -_DECK), (width - _RIM, depth - _RIM, 0), faces)
    shaft = (-_SHAFT, -_SHAFT, -height), (width + _SHAFT, depth + _SHAFT, -_DECK)
    quads.add_box(*shaft, faces, _SHAFT_SHADE)
    edge = palette.iron if faces[0] == palette.brass else palette.brass
    for side in sides_of(width, depth):
        quads.add_plates(side, (_RIM, -_DECK, side.width - 0.01, 0), (-_RIM, -0.01), edge)
    for side in sides:
        columns = np.linspace(0, side.width, _bays(side.width) + 1)
        levels = np.linspace(-height, -_DECK, _bays(height) + 1)
        posts = [
            (x - _BAR / 2, -height, x + _BAR / 2, -_DECK)
            for x in columns.clip(_BAR, side.width - _BAR)
        ]
        ledges = [(_BAR, z, side.width - _BAR, z + _BAR) for z in levels[:-1]]
        quads.add_plates(side, posts + ledges, (_SHAFT, _BRACE), palette.iron)
        for (left, right), (low, high) in itertools.product(
            *map(itertools.pairwise, (columns, levels))
        ):
            _add_cross(quads, side, (left + _BAR, low, right - _BAR, high), palette)
    return quads


def _bays(length: float) -> int:
    return min(max(round(length / _BAY), 1), _MAX_BAYS)


def _add_cross(
    quads: QuadList, side: Side, bay: tuple[float, float, float, float], palette: Palette
) -> None:
    left, low, right, high = bay
    rising = [(left, low), (left + _BAR, low), (right, high), (right - _BAR, high)]
    falling = [(right - _BAR, low), (right, low), (left + _BAR, high), (left, high)]
    # In short pieces, so that one that is cut off at the floor keeps its slope.
    for outline, front in ((rising, _BRACE - 0.02), (falling, _BRACE - 0.04)):
        corners = np.array(outline)
        rungs = np.linspace(corners[:2], corners[:1:-1], 4)
        quads.add_reliefs(
            side, np.hstack([rungs[:-1], rungs[1:, ::-1]]), (_SHAFT, front), palette.iron
        )
    x, z = (left + right) / 2, (low + high) / 2
    boss = x - _BAR, z - _BAR, x + _BAR, z + _BAR
    quads.add_plates(side, boss, (_SHAFT, _BRACE + 0.03), palette.brass, bevel=0.06)


def rail_quads(site: MoverSite, palette: Palette) -> QuadList:
    """The rails stand still. Their origin is the south-west corner of the lift, at its base."""
    height, quads = max(site.start, site.end) - site.base + _RAIL_OVERRUN, QuadList()
    teeth = np.linspace(0.1, height - 0.3, min(round(height / _TOOTH_SPACING), _MAX_TEETH))
    for side in sides_of(*size_of(site)):
        quads.add_plates(side, (0, 0, _RAIL, height), (-_RAIL, -0.005), palette.iron)
        cap = -0.02, height - 0.14, _RAIL + 0.03, height + 0.04
        quads.add_plates(side, cap, (-_RAIL - 0.03, 0.02), palette.brass)
        # The rail's inner faces: the one with the teeth, and its back.
        inner = Side(side.origin - side.outward * _RAIL, side.outward * 1j, _RAIL)
        racks = [(-_RAIL + 0.02, z, -0.02, z + _TOOTH_SPACING / 2) for z in teeth]
        quads.add_plates(inner, racks, (_RAIL, _RAIL + 0.06), palette.brass)
        back = Side(side.origin + side.outward * complex(0, _RAIL), -side.outward, _RAIL)
        quads.add_plates(back, (0, 0, _RAIL, height), (_RAIL, _RAIL + 0.001), palette.iron)
    return quads


class LiftDevice(Device):
    def __init__(self, index: int, site: MoverSite, block: SlidingBlock, node: gpu.Node) -> None:
        super().__init__(site.entity, mover_bounds(site, margin=_RAIL_OVERRUN), index)
        self._index, self._site, self._block, self.node = index, site, block, node
        corner = (*site.spec.area[:2], 0.0)
        for side in sides_of(*size_of(site)):
            hub = side.point(_RAIL + _GEAR_RADIUS, _GEAR_RADIUS / 2, out=-_RAIL / 2)
            self.add_part(
                "lift_gear", along(hub, corner, 1), yaw_of(side.outward * 1j), _GEAR_RADIUS
            )
        self._gears = slice(len(self.models))
        if site.is_automatic_lift:
            self.add_part("lift_plate", site.centre(SILL))
        self._heights = self.rows[:, instancing.Z].copy()

    def pose(self, moment: Moment) -> bool:
        top = moment.tops[self._index]
        self.rows[:, instancing.Z] = top + self._heights
        self.rows[self._gears, instancing.TILT] = (top - self._site.base) / _GEAR_RADIUS
        return False

    def slide(self, top: float) -> None:
        self._block.set_top(top)
