"""Says what the camera may see, from its field of view and from what walls hide."""

import math
import operator
from collections.abc import Sequence

import numpy as np

from fps.core.geometry import Bools, Floats, Points, heading, wrap_angle
from fps.view.camera import PlayerCamera
from fps.view.render.culling.occlusion import OcclusionCuller

# What is culled once serves the frames after it, so the view is taken to be wider than it is.
_MARGIN = 9.0  # degrees
_MAX_TURN = 6.0  # degrees of that margin; the rest is for shake and recoil
_EYE_LEEWAY = 1.5  # metres, for the eye's moving before the next culling
_WIDENING_PER_PITCH = 1.2  # looking up or down spreads the picture's corners over more bearings


class ViewCuller:
    def __init__(self, camera: PlayerCamera) -> None:
        self._camera = camera
        self.occlusion: OcclusionCuller | None = None
        self._groups: Sequence[Floats] = ()
        self._masks: list[Bools] = []
        self._culled_view = 0.0, math.inf, 0.0  # yaw, pitch and width
        self._magnification = 1.0

    @property
    def is_outdated(self) -> bool:
        """Whether the camera has turned, widened or moved too far since the last `cull`."""
        camera, (yaw, pitch, width) = self._camera, self._culled_view
        turn = abs(wrap_angle(camera.yaw - yaw)) + _WIDENING_PER_PITCH * abs(camera.pitch - pitch)
        turn += max(camera.lens.get_hfov() - width, 0) / 2
        has_moved = self.occlusion is not None and not self.occlusion.viewpoint.holds(camera.eye)
        return turn > _MAX_TURN or has_moved

    def update_occlusion(self, mover_tops: Sequence[float]) -> OcclusionCuller | None:
        """Return the occlusion if walls may now hide other things than they did."""
        camera = self._camera
        if self.occlusion and self.occlusion.update(camera.eye, mover_tops, camera.step):
            self._groups = ()
            return self.occlusion
        return None

    def cull(self, groups: Sequence[Floats]) -> list[Bools]:
        """Return which of each group's `cylinders` may be in view.

        They are tested together, since a few cost as much as hundreds. The same masks are returned
        until a group is replaced, the occlusion changes, or this `is_outdated`. A zoom also
        gives new masks, so that levels of detail are chosen again.
        """
        camera = self._camera
        is_same = len(groups) == len(self._groups) and all(map(operator.is_, groups, self._groups))
        if is_same and camera.magnification == self._magnification and not self.is_outdated:
            return self._masks
        self._groups, self._masks, self._magnification, start = groups, [], camera.magnification, 0
        self._culled_view = camera.yaw, camera.pitch, camera.lens.get_hfov()
        x, y, radius, top, bottom = np.concatenate(groups, axis=1)
        visible = self.may_see(x + 1j * y, radius, top, bottom)
        for group in groups:
            self._masks.append(visible[start : (start := start + group.shape[1])])
        return self._masks

    def may_see(
        self,
        points: Points,
        radius: Floats | float,
        top: Floats,
        bottom: Floats | float = -math.inf,
    ) -> Bools:
        """Return which upright cylinders may be in view. A doubtful one counts as visible."""
        camera = self._camera
        half_angle = camera.lens.get_hfov() / 2 + abs(camera.pitch) * _WIDENING_PER_PITCH + _MARGIN
        offset = (points - camera.xy) * heading(camera.yaw).conjugate()
        cosine = math.cos(math.radians(min(half_angle, 180)))
        leeway = (1 + abs(cosine)) * radius + _EYE_LEEWAY
        visible: Bools = offset.real + leeway >= np.abs(offset) * cosine
        if self.occlusion:
            visible &= self.occlusion.may_be_visible(points, radius, top, bottom)
        return visible

    def may_see_beyond(self, steepest: float = math.inf) -> bool:
        """Say whether any line of sight in view, up to a slope, may leave the level."""
        if self.occlusion is None:
            return True
        # The cone round the picture's corners holds the view, however it is rolled.
        lens, node = self._camera.lens, self._camera.node
        corner = math.hypot(*(math.tan(math.radians(fov) / 2) for fov in lens.get_fov()))
        cone = math.atan(corner) + math.radians(_MARGIN)
        yaw, pitch = math.radians(node.get_h()), math.radians(node.get_p())
        if pitch + cone < math.pi / 2:
            steepest = min(steepest, math.tan(pitch + cone))
        half_angle = math.pi
        if abs(pitch) + cone < math.pi / 2:
            half_angle = math.asin(math.sin(cone) / math.cos(pitch))
        return self.occlusion.may_see_beyond(steepest, yaw + math.pi / 2, half_angle)
