"""Occlusion culling for a level with roofs or doors, where a ray can pass under and between things.

Rays go out from the eye in every direction of the compass. Each has 64 bits, one for each band of
slopes, and a bit is set once a solid has blocked every line of sight in its band.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence

import numpy as np

from fps.core.geometry import Bools, Floats, Points, Vector, xy
from fps.core.units import CELL
from fps.sim.space.terrain import Terrain
from fps.view.render import gpu
from fps.view.render.culling.occluders import ALL_BITS, SLAB_INSET, TEXEL, Occluders, low_bits
from fps.view.render.culling.slab_planes import SlabPlanes
from fps.view.render.culling.viewpoint import STILL, VERTICAL_SLACK, Viewpoint

_RAYS = 512
# Metres that the eye may be to the side of where the rays were cast from. With half the gap between
# two rays at their ends, this must stay within the texel by which the occluders are shrunk.
_SLACK = 0.25
_REACH = 40  # metres
# Metres along a ray. A shrunk wall is still 1 m thick, so no step passes over one.
_WALL_STEPS = np.append(np.arange(0.5, 6, 0.5), np.arange(6.0, _REACH + 1))
_SLAB_STEPS = np.concatenate([np.arange(0, 4, 0.5), np.arange(4.0, 10), np.arange(10, 28, 1.5)])
_SLAB_RUN = SLAB_INSET - TEXEL  # metres before and after a step that its slab surely covers
_RANGES = np.array([*range(11), 12, 14, 17, 20, 24, 28, 33, _REACH])  # metres
_FANS = _RAYS.bit_length()  # a fan is 1, 2, 4 or more neighbouring rays
_LAST_RAY = _RAYS - 1
_RAYS_PER_RADIAN = _RAYS / math.tau
_SIDES = np.array([[-1.0], [1.0]])
_ROUND = _RAYS + 0.5  # added to a ray's number, so that to truncate it is to round it
# For a sector of 1, 2, 3 or more rays: the widest fan within it, and where the last such starts.
_FAN_FOR = np.log2(np.arange(1, _RAYS + 1)).astype(np.intp)
_SECOND_FANS = np.arange(1, _RAYS + 1) - (1 << _FAN_FOR)
# Where a sector's fan, and the range within each whole metre, start in the table of blocked bands.
_FAN_ROWS = _FAN_FOR * len(_RANGES) * _RAYS
_RANGE_ROWS = (_RANGES.searchsorted(np.arange(_REACH + 1), "right") - 1) * _RAYS
_BAND_EDGES = 0.08 * np.sinh(np.linspace(-5.0, 5.0, 63))  # slopes; closest together when level
_BAND_EDGE_LIST = _BAND_EDGES.tolist()
_UP_TO_BAND, _FROM_BAND = low_bits[1:], ~low_bits
_NEAR = 1e-6  # metres
_VERTICAL = 1e3  # a slope that only a run through the eye's own position reaches
_BEARINGS = np.exp(1j * math.tau * np.arange(_RAYS) / _RAYS)


class RoomCuller:
    """It is conservative: what it cannot prove to be hidden counts as visible."""

    def __init__(self, terrain: Terrain) -> None:
        self._occluders = Occluders(terrain, margin=math.ceil(_REACH / CELL) + 1)
        self._walls, self._slabs = _RayCaster(_WALL_STEPS, 0.0), _RayCaster(_SLAB_STEPS, _SLAB_RUN)
        self._blocked = np.zeros((_FANS, len(_RANGES), _RAYS), np.uint64)
        self._planes = SlabPlanes(terrain.structure, _SLACK)
        self.viewpoint = Viewpoint(_SLACK)
        self._mover_tops: Sequence[float] = ()

    def update(self, eye: Vector, mover_tops: Sequence[float] = (), step: Vector = STILL) -> bool:
        """Cast the rays if they are stale. Return whether what is visible may have changed."""
        is_changed = mover_tops != self._mover_tops and self._occluders.move_movers(mover_tops)
        self._mover_tops = list(mover_tops)
        if not (self.viewpoint.follow(eye, step) or is_changed):
            return False
        eye, blocked = self.viewpoint.pos, self._blocked
        self._planes.update(eye)
        if not self._occluders.is_open(eye):
            blocked[:] = 0
            return True
        occluders = self._occluders
        blocked[0] = self._walls.cast(occluders, occluders.walls, eye)
        blocked[0] |= self._slabs.cast(occluders, occluders.slabs, eye)
        for fan in range(1, _FANS):
            half, width = blocked[fan - 1], 1 << (fan - 1)
            np.bitwise_and(half[:, :-width], half[:, width:], out=blocked[fan, :, :-width])
            np.bitwise_and(half[:, -width:], half[:, :width], out=blocked[fan, :, -width:])
        return True

    def may_be_visible(
        self,
        points: Points,
        radius: Floats | float,
        top: Floats | float,
        bottom: Floats | float = -math.inf,
    ) -> Bools:
        """Return which upright cylinders may be visible."""
        x, y, z = self.viewpoint.pos
        offset, wider = points - complex(x, y), radius + _SLACK
        distance = np.abs(offset) + _NEAR
        near, far = np.maximum(distance - wider, _NEAR), distance + wider
        rise, drop = top - (z - VERTICAL_SLACK), bottom - (z + VERTICAL_SLACK)
        bands = _UP_TO_BAND.take(_BAND_EDGES.searchsorted(np.maximum(rise / near, rise / far)))
        bands &= _FROM_BAND.take(_BAND_EDGES.searchsorted(np.minimum(drop / near, drop / far)))
        half_angle = np.arcsin(np.minimum(wider / distance, 1))
        bearing = np.arctan2(offset.imag, offset.real)
        first, last = ((bearing + half_angle * _SIDES) * _RAYS_PER_RADIAN + _ROUND).astype(np.intp)
        # A sector is covered by two fans, which start at its two sides and may overlap.
        spread = last - first
        row = _FAN_ROWS.take(spread) + _RANGE_ROWS.take(near.astype(np.intp), mode="clip")
        second = first + _SECOND_FANS.take(spread)
        blocked = self._blocked.take(row + (first & _LAST_RAY))
        blocked &= self._blocked.take(row + (second & _LAST_RAY))
        is_seen: Bools = (bands & ~blocked).astype(np.bool_)
        self._planes.hide(is_seen, points, radius, top, bottom)
        return is_seen

    def may_see_beyond(
        self, steepest: float = math.inf, bearing: float = 0.0, half_angle: float = math.pi
    ) -> bool:
        """Say whether a line of sight in a sector, up to a slope, may leave the level."""
        first = round((bearing - half_angle) * _RAYS_PER_RADIAN)
        spread = min(round((bearing + half_angle) * _RAYS_PER_RADIAN) - first, _LAST_RAY)
        row = _FAN_ROWS.item(spread) + _RANGE_ROWS.item(_REACH)
        blocked = self._blocked.item(row + first % _RAYS)
        blocked &= self._blocked.item(row + (first + _SECOND_FANS.item(spread)) % _RAYS)
        return bool(_UP_TO_BAND.item(bisect_left(_BAND_EDGE_LIST, steepest)) & ~blocked)


class _RayCaster:
    """Steps along every ray. A step's solid surely covers `run` metres before and after it."""

    def __init__(self, steps: Floats, run: float) -> None:
        self._steps, self._run = steps, run
        offsets = steps[:, None] * _BEARINGS / TEXEL
        self._east, self._north = offsets.real.astype(np.float32), offsets.imag.astype(np.float32)
        self._steps_within = (steps + run).searchsorted(_RANGES, "right")
        self._blocked = np.zeros((len(steps) + 1, _RAYS), np.uint64)  # after no steps, one, ...
        self._table_key: tuple[float, int] | None = None

    def cast(self, occluders: Occluders, profiles: gpu.Array, eye: Vector) -> gpu.Array:
        """Return the bands that each ray has lost within each range, indexed [range, ray]."""
        key = eye[2], occluders.runs.shape[2]  # profiles are only ever added
        if key != self._table_key:
            self._table_key, self._table = key, self._bands_blocked_by_profiles(occluders, eye[2])
        texel, blocked = (xy(eye) - occluders.corner) / TEXEL, self._blocked
        columns = (self._east + texel.real).astype(np.int32)
        rows = (self._north + texel.imag).astype(np.int32)
        for step, met in enumerate(profiles.take(rows * profiles.shape[1] + columns)):
            np.bitwise_or(blocked[step], self._table[step].take(met), out=blocked[step + 1])
        return np.asarray(blocked[self._steps_within])

    def _bands_blocked_by_profiles(self, occluders: Occluders, z: float) -> gpu.Array:
        """Return the bands that each profile blocks at each step, indexed [step, profile].

        A line is blocked if it is above a solid's bottom at one end of the run, and below its top
        at one end.
        """
        rise = occluders.heights[:, None] - z
        near, far = np.maximum(self._steps - self._run, _NEAR), self._steps + self._run
        higher, lower = rise + VERTICAL_SLACK, rise - VERTICAL_SLACK
        over_bottom = np.minimum(higher / near, higher / far)
        under_top = np.maximum(lower / near, lower / far)
        above = ~low_bits[_BAND_EDGES.searchsorted(over_bottom) + 1]
        below = low_bits[_BAND_EDGES.searchsorted(under_top)]
        above[0] = above[over_bottom < -_VERTICAL] = below[under_top > _VERTICAL] = ALL_BITS
        bottoms, tops = occluders.runs
        return np.ascontiguousarray(np.bitwise_or.reduce(above[bottoms] & below[tops]).T)
