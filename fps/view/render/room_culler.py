"""Occlusion culling for a level with roofs or doors, where a ray can pass under and between things.

Rays go out from the eye in every direction of the compass. Each has 64 bits, one for each band of
slopes, and a bit is set once a solid has blocked every line of sight in its band.
"""

import math
from collections.abc import Sequence

import numpy as np

from fps.core.geometry import Bools, Floats, Points, Vector, xy
from fps.core.units import CELL
from fps.sim.space.terrain import Terrain
from fps.view.render import gpu
from fps.view.render.occluders import ALL_BITS, SLAB_INSET, TEXEL, Occluders, low_bits
from fps.view.render.slab_planes import SlabPlanes

_RAYS = 512
# Metres that the camera may move before the rays are cast again. With the gap between two rays at
# their ends, this must stay within the texel by which the occluders are shrunk.
_SLACK = 0.12
_REACH = 56  # metres
# Metres along a ray. A shrunk wall is still 1 m thick, so no step passes over one.
_WALL_STEPS = np.append(np.arange(0.5, 6, 0.5), np.arange(6.0, _REACH + 1))
_SLAB_STEPS = np.concatenate([np.arange(0, 4, 0.5), np.arange(4.0, 10), np.arange(10, 28, 1.5)])
_SLAB_RUN = SLAB_INSET - TEXEL  # metres before and after a step that its slab surely covers
_RANGES = np.array([*range(11), 12, 14, 17, 20, 24, 28, 33, 40, 48, _REACH])  # metres
_FANS = _RAYS.bit_length()  # a fan is 1, 2, 4 or more neighbouring rays
_FAN_FOR = np.log2(np.arange(_RAYS + 1).clip(1)).astype(np.intp)  # the widest within so many rays
_BAND_EDGES = 0.08 * np.sinh(np.linspace(-5.0, 5.0, 63))  # slopes; closest together when level
_NEAR = 1e-6  # metres
_VERTICAL = 1e3  # a slope that only a run through the eye's own position reaches
_BEARINGS = np.exp(1j * math.tau * np.arange(_RAYS) / _RAYS)


class RoomCuller:
    """It is conservative: what it cannot prove to be hidden counts as visible."""

    def __init__(self, terrain: Terrain) -> None:
        self._occluders = Occluders(terrain, margin=math.ceil(_REACH / CELL) + 1)
        self._wall_offsets, self._slab_offsets = (
            np.stack(
                [part(steps[:, None] * _BEARINGS) / TEXEL for part in (np.real, np.imag)]
            ).astype(np.float32)
            for steps in (_WALL_STEPS, _SLAB_STEPS)
        )
        self._walls_within = _WALL_STEPS.searchsorted(_RANGES, "right")
        self._slabs_within = (_SLAB_STEPS + _SLAB_RUN).searchsorted(_RANGES, "right")
        self._blocked = np.zeros((_FANS, len(_RANGES), _RAYS), np.uint64)
        self._planes = SlabPlanes(terrain.structure, _SLACK)
        self._eye: Vector = (math.inf, 0.0, 0.0)

    def update(self, eye: Vector, mover_tops: Sequence[float] = ()) -> bool:
        """Cast the rays if they are stale. Return whether what is visible may have changed."""
        if not self._occluders.move_movers(mover_tops) and math.dist(eye, self._eye) < _SLACK:
            return False
        self._eye, blocked = eye, self._blocked
        self._planes.update(eye)
        if not self._occluders.is_open(eye):
            blocked[:] = 0
            return True
        walls = self._cast(self._occluders.walls, self._wall_offsets, _WALL_STEPS, run=0.0)
        slabs = self._cast(self._occluders.slabs, self._slab_offsets, _SLAB_STEPS, _SLAB_RUN)
        np.bitwise_or(walls[self._walls_within], slabs[self._slabs_within], out=blocked[0])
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
        is_screened = self._planes.hides(points, radius, top, bottom)
        offset, radius = points - xy(self._eye), radius + _SLACK
        distance = np.maximum(np.abs(offset), _NEAR)
        near, far = np.maximum(distance - radius, _NEAR), distance + radius
        rise, drop = top - (self._eye[2] - _SLACK), bottom - (self._eye[2] + _SLACK)
        highest = _BAND_EDGES.searchsorted(np.maximum(rise / near, rise / far))
        lowest = _BAND_EDGES.searchsorted(np.minimum(drop / near, drop / far))
        bands = low_bits[highest + 1] & ~low_bits[lowest]
        half_angle = np.arcsin(np.minimum(radius / distance, 1))
        bearing = np.arctan2(offset.imag, offset.real)
        within = _RANGES.searchsorted(near, "right") - 1
        is_seen = bands & ~self._blocked_across(bearing, half_angle, within) != 0
        return np.asarray(is_seen & ~is_screened)

    def may_see_beyond(
        self, steepest: float = math.inf, bearing: float = 0.0, half_angle: float = math.pi
    ) -> bool:
        """Say whether a line of sight in a sector, up to a slope, may leave the level."""
        blocked = self._blocked_across(bearing, half_angle, len(_RANGES) - 1)
        return bool(low_bits[_BAND_EDGES.searchsorted(steepest) + 1] & ~blocked)

    def _blocked_across(
        self, bearing: Floats | float, half_angle: Floats | float, within: gpu.Array | int
    ) -> gpu.Array:
        """Return the bands that every ray of a sector has lost, as those of two fans."""
        first, last = (
            np.rint((bearing + side) * (_RAYS / math.tau)).astype(np.intp)
            for side in (-half_angle, half_angle)
        )
        fan = _FAN_FOR[np.minimum(last - first + 1, _RAYS)]
        second = last + 1 - (1 << fan)
        blocked = self._blocked
        return np.asarray(
            blocked[fan, within, first % _RAYS] & blocked[fan, within, second % _RAYS]
        )

    def _cast(
        self, profiles: gpu.Array, offsets: gpu.Array, steps: Floats, run: float
    ) -> gpu.Array:
        """Return the blocked bands of each ray after no steps, after one, and so on."""
        texel = (xy(self._eye) - self._occluders.corner) / TEXEL
        columns = (offsets[0] + texel.real).astype(np.intp)
        rows = (offsets[1] + texel.imag).astype(np.intp)
        met = profiles.take(rows * profiles.shape[1] + columns)
        table = self._bands_blocked_by_profiles(steps, run)
        blocked = np.zeros((len(steps) + 1, _RAYS), np.uint64)
        for step, profile in enumerate(met):
            np.bitwise_or(blocked[step], table[step].take(profile), out=blocked[step + 1])
        return blocked

    def _bands_blocked_by_profiles(self, steps: Floats, run: float) -> gpu.Array:
        """Return the bands that each profile blocks at each step, indexed [step, profile].

        A line is blocked if it is above a solid's bottom at one end of the run, and below its top
        at one end.
        """
        rise = self._occluders.heights[:, None] - self._eye[2]
        near, far = np.maximum(steps - run, _NEAR), steps + run
        over_bottom = np.minimum((rise + _SLACK) / near, (rise + _SLACK) / far)
        under_top = np.maximum((rise - _SLACK) / near, (rise - _SLACK) / far)
        above = ~low_bits[_BAND_EDGES.searchsorted(over_bottom) + 1]
        below = low_bits[_BAND_EDGES.searchsorted(under_top)]
        above[0] = above[over_bottom < -_VERTICAL] = below[under_top > _VERTICAL] = ALL_BITS
        bottoms, tops = self._occluders.runs
        return np.ascontiguousarray(np.bitwise_or.reduce(above[bottoms] & below[tops]).T)
