"""The window's size and fullscreen, on each system."""

import sys
from collections.abc import Callable

from panda3d.core import GraphicsWindow, WindowProperties

from fps.app.display.x11 import Geometry
from fps.content.schema.settings import SMALLEST_WINDOW

Size = tuple[int, int]
_SHARE_OF_DESKTOP = 0.88  # for a window that would not fit; the rest is for its frame and a panel
_CENTRED, _UNMOVED = (-2, -2), (-1, -1)  # origins that Panda3D understands
_REST_TIME = 0.5  # seconds for which a size must last before it counts


def fitted(size: Size, desktop: Size) -> Size:
    """Return a size of the same shape that fits. A desktop of no size is not known."""
    share = min(desktop[0] / size[0], desktop[1] / size[1])
    if not 0 < share < 1:
        return size
    width, height = (round(side * share * _SHARE_OF_DESKTOP) for side in size)
    return max(width, SMALLEST_WINDOW[0]), max(height, SMALLEST_WINDOW[1])


class WindowMode:
    """Fullscreen is borderless everywhere: it never changes the screen's mode."""

    def __init__(
        self,
        window: GraphicsWindow,
        desktop: Size,
        geometry: Callable[[], Geometry],
        system: str = sys.platform,
    ) -> None:
        self._window, self._desktop, self._geometry = window, desktop, geometry
        self._system = system
        self._fullscreen = False
        self._windowed = geometry()  # where the window was before it filled the screen
        self._size = self._known_size = self._present_size()
        self._rested = 0.0  # seconds since the size changed, or was asked to
        self._asked = True  # the game, and not the player, caused the change under way

    def set(self, size: Size, fullscreen: bool) -> None:
        size, wanted = fitted(size, self._desktop), WindowProperties()
        if fullscreen == self._fullscreen and (fullscreen or size == self._present_size()):
            return
        if not self._fullscreen:
            self._windowed = self._geometry()
        wanted.set_size(*(self._desktop if fullscreen else size))
        wanted.set_origin(*((0, 0) if fullscreen else self._origin_for(size)))
        if self._system in ("win32", "darwin"):  # where Panda3D's own fullscreen is exclusive
            wanted.set_undecorated(fullscreen)
        elif fullscreen != self._fullscreen:
            wanted.set_fullscreen(fullscreen)
        self._window.request_properties(wanted)
        self._fullscreen, self._rested, self._asked = fullscreen, 0.0, True

    def update(self, elapsed: float) -> Size | None:
        """Call each frame. Return a size that the player has dragged the window to, once."""
        properties, size = self._window.get_properties(), self._present_size()
        if self._system == "darwin":
            self._cover_menu_bar(properties)
        self._rested = self._rested + elapsed if size == self._size else 0.0
        self._size = size
        if self._rested < _REST_TIME or properties.get_minimized():
            return None
        dragged = size != self._known_size and not (self._asked or self._fullscreen)
        self._known_size, self._asked = size, False
        allowed = size[0] >= SMALLEST_WINDOW[0] and size[1] >= SMALLEST_WINDOW[1]
        return size if dragged and allowed else None

    def _present_size(self) -> Size:
        return self._window.get_x_size(), self._window.get_y_size()

    def _origin_for(self, size: Size) -> tuple[int, int]:
        """Leave the window where it was, unless that would put part of it off the desktop."""
        was = self._windowed
        overflows = was.x + size[0] > self._desktop[0] or was.y + size[1] > self._desktop[1]
        if overflows and size != (was.width, was.height):
            return _CENTRED
        return (was.x, was.y) if self._system in ("win32", "darwin") else _UNMOVED

    def _cover_menu_bar(self, properties: WindowProperties) -> None:
        """Only while the game is in front, or it would cover the program that is."""
        on_top = self._fullscreen and properties.get_foreground()
        if on_top != (properties.get_z_order() == WindowProperties.Z_top):
            wanted = WindowProperties()
            wanted.set_z_order(WindowProperties.Z_top if on_top else WindowProperties.Z_normal)
            self._window.request_properties(wanted)
