"""Occlusion culling: finds what rock, walls and roofs hide, so that it is not drawn."""

import math
from collections.abc import Sequence
from typing import Protocol

import numpy as np
from scipy import ndimage

from fps.core.geometry import Bools, Floats, Points, Vector, xy
from fps.core.units import CELL
from fps.sim.space.meshes.rock_mesh import Rock
from fps.sim.space.terrain import Terrain
from fps.view.render import gpu
from fps.view.render.culling.room_culler import RoomCuller
from fps.view.render.culling.viewpoint import STILL, VERTICAL_SLACK, Viewpoint

_RAYS = 256  # in a circle round the camera
_RAY_LENGTH = 72  # metres, sampled once a metre
_TEXELS_PER_CELL = 4  # of the height map
_FANS = 6  # a fan is a sector of neighbouring rays, and each is twice as wide as the last
_FAN_WIDTHS = (2.0 ** np.arange(_FANS) - 0.5) * math.tau / _RAYS  # radians to either side
# Metres that the eye may be to the side of where the rays were cast from. The erosion of the height
# map allows for the first part, and each ray's taking the lowest of its neighbours for the rest.
_ERODED_SLACK, _SIDESTEP = 0.12, 0.23
_STEPS = np.arange(1, _RAY_LENGTH + 1, dtype=np.float32)
_RAYS_ASIDE = np.arcsin(_SIDESTEP / _STEPS) * _RAYS / math.tau  # that a sidestep spans at each step
# Each pass doubles how many neighbours count: its shift, and how many steps still need it.
_SIDESTEP_PASSES = [(shift, np.count_nonzero(shift - 1 < _RAYS_ASIDE)) for shift in (1, 2, 4, 8)]
_OFFSETS = (np.exp(1j * math.tau * np.arange(_RAYS) / _RAYS)[:, None] * _STEPS).astype(np.complex64)
_EAST, _NORTH = _OFFSETS.real * (_TEXELS_PER_CELL / CELL), _OFFSETS.imag * (_TEXELS_PER_CELL / CELL)


class OcclusionCuller(Protocol):
    """It is conservative: what it cannot prove to be hidden counts as visible."""

    viewpoint: Viewpoint

    def update(self, eye: Vector, mover_tops: Sequence[float] = (), step: Vector = STILL) -> bool:
        """Look from a new position. Return whether what is visible may have changed.

        `step` is how far the eye is likely to go in the next tick.
        """

    def may_be_visible(
        self,
        points: Points,
        radius: Floats | float,
        top: Floats | float,
        bottom: Floats | float = -math.inf,
    ) -> Bools:
        """Return which upright cylinders may be visible."""

    def may_see_beyond(
        self, steepest: float = math.inf, bearing: float = 0.0, half_angle: float = math.pi
    ) -> bool:
        """Say whether a line of sight in a sector, up to a slope, may leave the level.

        The angles are in radians, and a bearing of 0 is east.
        """


def make_culler(terrain: Terrain) -> OcclusionCuller:
    has_rooms = terrain.layout.is_stacked or terrain.movers
    return RoomCuller(terrain) if has_rooms else HorizonCuller(terrain.rock)


class HorizonCuller:
    """For open ground: keeps the steepest slope of rock along each ray, up to each distance."""

    def __init__(self, rock: Rock) -> None:
        # Eroded by one texel, which is more than the drawn rock strays from its cell.
        tops = ndimage.minimum_filter(
            rock.tops.repeat(_TEXELS_PER_CELL, 0).repeat(_TEXELS_PER_CELL, 1), 3
        )
        margin = int(_RAY_LENGTH * _TEXELS_PER_CELL / CELL) + 1
        self._tops = np.pad(tops, margin, constant_values=-1e3).astype(np.float32)
        self._corner = rock.origin - margin * complex(CELL, CELL) / _TEXELS_PER_CELL
        self._bounds = rock.origin, rock.origin + complex(*rock.tops.shape[::-1]) * CELL
        self._slopes = np.empty((_FANS + 1, _RAYS, _RAY_LENGTH + 1), np.float32)
        self._slopes[:] = -np.inf  # the last fan, and the first step, hide nothing
        self.viewpoint = Viewpoint(_ERODED_SLACK + _SIDESTEP)

    def update(self, eye: Vector, mover_tops: Sequence[float] = (), step: Vector = STILL) -> bool:
        if not self.viewpoint.follow(eye, step):
            return False
        eye = self.viewpoint.pos
        low, high = self._bounds
        if not (low.real < eye[0] < high.real and low.imag < eye[1] < high.imag):
            self._slopes[:] = -np.inf
            return True
        texel = (xy(eye) - self._corner) * (_TEXELS_PER_CELL / CELL)
        rows = (_NORTH + texel.imag).astype(np.int32)
        columns = (_EAST + texel.real).astype(np.int32)
        tops = self._tops.ravel().take(rows * self._tops.shape[1] + columns)
        rise = tops - np.float32(eye[2] + VERTICAL_SLACK)
        for shift, steps in _SIDESTEP_PASSES:
            rise[:, :steps] = _lowest_neighbour(rise[:, :steps], shift)
        slopes = np.minimum(rise / (_STEPS + _SIDESTEP), rise / (_STEPS - _SIDESTEP))
        fan = np.maximum.accumulate(slopes, axis=1)
        for level in range(_FANS):  # the minimum over 2**level rays to either side
            fan = _lowest_neighbour(fan, max(2**level // 2, 1))
            self._slopes[level, :, 1:] = fan
        return True

    def may_be_visible(
        self,
        points: Points,
        radius: Floats | float,
        top: Floats | float,
        bottom: Floats | float = -math.inf,
    ) -> Bools:
        eye, radius = self.viewpoint.pos, radius + _SIDESTEP
        offset, rise = points - xy(eye), top - eye[2]
        distance = np.maximum(np.abs(offset) - radius, 0.01)
        fan = _FAN_WIDTHS.searchsorted(radius / distance)
        ray = np.rint(np.arctan2(offset.imag, offset.real) * (_RAYS / math.tau)).astype(np.intp)
        horizon_slope = self._slopes[fan, ray, np.minimum(distance, _RAY_LENGTH).astype(np.intp)]
        return np.asarray(
            rise / np.where(rise > 0, distance, distance + 2 * radius) >= horizon_slope
        )

    def may_see_beyond(
        self, steepest: float = math.inf, bearing: float = 0.0, half_angle: float = math.pi
    ) -> bool:
        return True


def _lowest_neighbour(rays: gpu.Array, shift: int) -> gpu.Array:
    """Return the least of each ray's values and those of the two that are `shift` rays from it."""
    ring = np.concatenate([rays[-shift:], rays, rays[:shift]])
    return np.asarray(np.minimum(np.minimum(ring[: -2 * shift], ring[2 * shift :]), rays))
