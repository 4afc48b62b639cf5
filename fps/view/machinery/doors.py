"""A door of any size: framed leaves of raised panels, studded bands, and its key's emblem."""

import itertools

import numpy as np

from fps.content.levels.key_emblems import KeyEmblem
from fps.content.levels.materials import SIDES, Palette
from fps.content.levels.mover_sites import MoverSite
from fps.core.geometry import along, yaw_of
from fps.view.machinery.block_mesh import QuadList, Side, SlidingBlock
from fps.view.machinery.device import Device, Moment, mover_bounds
from fps.view.render import instancing
from fps.view.render.tint import glow_tint

# Depths are metres out of the side that shots hit, so that a mark never floats far from the door.
_CORE, _FRAME, _BAND, _STUD = -0.12, -0.04, -0.01, 0.035
_CORE_SHADE = 0.4
_LEAF_WIDTH = 3.0  # metres, about
_PANEL_WIDTH, _PANEL_HEIGHT = 1.1, 1.5  # metres, about
_STILE, _SEAM, _GROOVE = 0.16, 0.025, 0.06  # metres across
_BAND_HEIGHT, _STUD_SIZE, _STUD_SPACING = 0.24, 0.12, 0.4  # metres
_MAX_DIVISIONS = 12  # of a side, each way; past that the parts grow instead
_HANDLE_HEIGHT, _LOCK_HEIGHT = 1.25, 2.1  # metres; at eye height, a lock would fill the view
_LOCK_RADIUS, _EMBLEM_RADIUS = 0.38, 0.23  # metres
_EMBLEM_GLOW = 0.9


def door_quads(
    size: tuple[float, float, float],
    sides: tuple[Side, ...],
    faces: tuple[int, ...],
    palette: Palette,
) -> QuadList:
    (width, depth, height), quads = size, QuadList()
    is_brass = faces[SIDES] == palette.brass
    metals = (palette.iron, palette.brass) if is_brass else (palette.brass, palette.iron)
    # Against a jamb the core reaches the edge, or there would be a slit to see through.
    west, south, east, north = (
        -_CORE * any(side.outward == way for side in sides) for way in (-1, -1j, 1, 1j)
    )
    core = (west, south, -height), (width - east, depth - north, -_GROOVE)
    quads.add_box(*core, faces, _CORE_SHADE)
    quads.add_box((-_BAND, -_BAND, -_GROOVE), (width + _BAND, depth + _BAND, 0), faces)
    for side in sides:
        leaves = 1 if side.width < _LEAF_WIDTH else 2 * _count(side.width, 2 * _LEAF_WIDTH)
        for leaf, (left, right) in enumerate(
            itertools.pairwise(np.linspace(0, side.width, leaves + 1))
        ):
            _add_leaf(quads, side, (left + _SEAM, right - _SEAM), height, faces[SIDES], metals)
            handle = left + 2.2 * _STILE if leaf % 2 else right - 2.2 * _STILE
            _add_handle(quads, side, handle, min(_HANDLE_HEIGHT, height / 2) - height, metals[0])
    return quads


def _count(length: float, usual: float) -> int:
    return min(max(round(length / usual), 1), _MAX_DIVISIONS)


def _add_leaf(
    quads: QuadList,
    side: Side,
    ends: tuple[float, float],
    height: float,
    material: int,
    metals: tuple[int, int],
) -> None:
    (left, right), half = ends, min(_BAND_HEIGHT, height / 4) / 2
    stiles = [(left, -height, left + _STILE, 0), (right - _STILE, -height, right, 0)]
    quads.add_plates(side, stiles, (_CORE, _FRAME), material)
    bands = np.linspace(half - height, -half, _count(height, _PANEL_HEIGHT) + 1)
    strips = [(left, z - half, right, z + half) for z in bands]
    quads.add_plates(side, strips, (_CORE, _BAND), metals[0])
    columns = np.linspace(left + _STILE, right - _STILE, _count(right - left, _PANEL_WIDTH) + 1)
    panels = [
        (start + _GROOVE, low + half + _GROOVE, end - _GROOVE, high - half - _GROOVE)
        for start, end in itertools.pairwise(columns)
        for low, high in itertools.pairwise(bands)
    ]
    quads.add_plates(side, panels, (_CORE, _FRAME), material, bevel=0.11)
    reach = _STUD_SIZE / 2
    spots = np.linspace(left + _STILE, right - _STILE, _count(right - left, _STUD_SPACING))
    studs = [(x - reach, z - reach, x + reach, z + reach) for x in spots for z in bands]
    quads.add_plates(side, studs, (_BAND, _STUD), metals[1], bevel=0.7 * reach)


def _add_handle(quads: QuadList, side: Side, x: float, z: float, metal: int) -> None:
    """A square pull that hangs by one corner."""
    corners = np.array([(0, -1), (1, 0), (0, 1), (-1, 0)])
    outer, inner = corners * 0.2 + (x, z - 0.14), corners * 0.13 + (x, z - 0.14)
    bars = np.stack([outer, np.roll(outer, -1, 0), np.roll(inner, -1, 0), inner], axis=1)
    quads.add_reliefs(side, bars, (_FRAME, _BAND + 0.02), metal)
    boss = x - 0.08, z - 0.04, x + 0.08, z + 0.12
    quads.add_plates(side, boss, (_FRAME, _STUD), metal, bevel=0.04)


class DoorDevice(Device):
    def __init__(
        self,
        index: int,
        site: MoverSite,
        block: SlidingBlock,
        sides: tuple[Side, ...],
        emblem: KeyEmblem | None,
    ) -> None:
        super().__init__(site.entity, mover_bounds(site), index)
        self._index, self._site, self._block, self.node = index, site, block, block.node
        height = abs(site.start - site.end)
        self._lock_depth = height - min(_LOCK_HEIGHT, height / 2)  # below the door's top
        corner = (*site.spec.area[:2], 0.0)
        for side in sides if emblem else ():
            assert emblem
            pos, yaw = along(side.point(side.width / 2, 0), corner, 1), yaw_of(side.outward)
            self.add_part("door_lock", pos, yaw, _LOCK_RADIUS)
            row = self.add_part(f"emblem_{emblem.shape}", pos, yaw, _EMBLEM_RADIUS)
            self.rows[row, instancing.TINT] = glow_tint(emblem.tint)
        self.rows[:, instancing.GLOW] = _EMBLEM_GLOW
        self._scales = self.rows[:, instancing.SCALE].copy()

    def pose(self, moment: Moment) -> bool:
        top = moment.tops[self._index]
        self.rows[:, instancing.Z] = z = top - self._lock_depth
        self.rows[:, instancing.SCALE] = self._scales * (z > self._site.base)
        return False

    def slide(self, top: float) -> None:
        self._block.set_top(top)
