"""Where the player's map looks, and how closely. Keys ease it along; a drag moves it at once."""

from fps.core.geometry import Points, clamp
from fps.core.units import CELL
from fps.ui.toolkit.rect import Rect
from fps.view.camera import ease_toward

# Zooms are in pixels to a metre.
_MAX_ZOOM, _ZOOM_STEP = 40.0, 1.35
_FIRST_ZOOMS = 6.0, 16.0  # it opens on all that has been seen, if that fits between these
_BORDER = 4 * CELL  # metres left clear round what has been seen
_EASE_RATE = 16


class MapCamera:
    def __init__(self, seen: Points, player: complex, window: Rect) -> None:
        x, y = [*seen.real.tolist(), player.real], [*seen.imag.tolist(), player.imag]
        self._low, self._high = complex(min(x), min(y)), complex(max(x), max(y))
        size = self._high - self._low + complex(_BORDER, _BORDER)
        fit = min(window.width / size.real, window.height / size.imag)
        self._min_zoom = min(fit, _FIRST_ZOOMS[0]) / _ZOOM_STEP
        self.zoom = self._wanted_zoom = clamp(fit, *_FIRST_ZOOMS)
        # It is as near to the player as it can be without showing more than it must of nothing.
        middle, spare = (self._low + self._high) / 2, size - complex(*window[2:]) / self.zoom
        slack_x, slack_y = max(spare.real / 2, 0), max(spare.imag / 2, 0)
        offset = player - middle
        self.centre = self._wanted_centre = middle + complex(
            clamp(offset.real, -slack_x, slack_x), clamp(offset.imag, -slack_y, slack_y)
        )

    def go_to(self, point: complex) -> None:
        """The middle of the window never leaves the bounds of what has been seen."""
        self._wanted_centre = complex(
            clamp(point.real, self._low.real, self._high.real),
            clamp(point.imag, self._low.imag, self._high.imag),
        )

    def pan(self, pixels: complex) -> None:
        self.go_to(self._wanted_centre + pixels / self.zoom)

    def drag(self, pixels: complex) -> None:
        self.pan(-pixels)
        self.centre = self._wanted_centre

    def zoom_by(self, steps: int, anchor: complex = 0j) -> None:
        """What is at `anchor`, in pixels from the middle, stays there."""
        old = self._wanted_zoom
        self._wanted_zoom = clamp(old * _ZOOM_STEP**steps, self._min_zoom, _MAX_ZOOM)
        self.go_to(self._wanted_centre + anchor / old - anchor / self._wanted_zoom)

    def advance(self, elapsed: float) -> None:
        """Easing the size of a pixel, and not the zoom, keeps the anchor of a zoom still."""
        share = ease_toward(0, 1, _EASE_RATE, elapsed)
        self.centre += (self._wanted_centre - self.centre) * share
        self.zoom = 1 / (1 / self.zoom + (1 / self._wanted_zoom - 1 / self.zoom) * share)
