"""Sets the window's size and fullscreen mode on each system, and notices when it is resized."""

import sys
from collections.abc import Callable

from panda3d.core import GraphicsWindow, WindowProperties

from fps.app.display.x11 import WindowGeometry
from fps.content.schema.settings import MIN_WINDOW_SIZE

Size = tuple[int, int]
_SHARE_OF_DESKTOP = 0.88  # an oversized window shrinks to this, to leave room for frame and taskbar
# Panda3D gives these two window origins a special meaning.
_CENTRED = -2, -2
_UNMOVED = -1, -1
_SETTLE_TIME = 0.5  # seconds for which a size must last before it counts


def fit_to_desktop(size: Size, desktop: Size) -> Size:
    """Shrink a size to fit the desktop, keeping its shape. A desktop size of 0 means unknown."""
    share = min(desktop[0] / size[0], desktop[1] / size[1])
    if not 0 < share < 1:
        return size
    width, height = (round(side * share * _SHARE_OF_DESKTOP) for side in size)
    return max(width, MIN_WINDOW_SIZE[0]), max(height, MIN_WINDOW_SIZE[1])


class WindowMode:
    """Fullscreen is borderless everywhere: it never changes the screen's mode."""

    def __init__(
        self,
        window: GraphicsWindow,
        desktop: Size,
        geometry: Callable[[], WindowGeometry],
        system: str = sys.platform,
    ) -> None:
        self._window = window
        self._desktop = desktop
        self._geometry = geometry
        self._system = system
        self._fullscreen = False
        self._windowed_geometry = geometry()  # where the window was before it filled the screen
        self._size = self._settled_size = self._current_size()
        self._stable_for = 0.0  # seconds since the size changed, or a change was requested
        self._change_was_requested = True  # the game caused the current change, not the player

    def set(self, size: Size, fullscreen: bool) -> None:
        size = fit_to_desktop(size, self._desktop)
        if fullscreen == self._fullscreen and (fullscreen or size == self._current_size()):
            return
        if not self._fullscreen:
            self._windowed_geometry = self._geometry()
        request = WindowProperties()
        request.set_size(*(self._desktop if fullscreen else size))
        request.set_origin(*((0, 0) if fullscreen else self._origin_for(size)))
        if self._system in ("win32", "darwin"):  # where Panda3D's own fullscreen is exclusive
            request.set_undecorated(fullscreen)
        elif fullscreen != self._fullscreen:
            request.set_fullscreen(fullscreen)
        self._window.request_properties(request)
        self._fullscreen = fullscreen
        self._stable_for = 0.0
        self._change_was_requested = True

    def update(self, elapsed: float) -> Size | None:
        """Call each frame. Return a size that the player has dragged the window to, once."""
        properties = self._window.get_properties()
        size = self._current_size()
        if self._system == "darwin":
            self._cover_menu_bar(properties)
        self._stable_for = self._stable_for + elapsed if size == self._size else 0.0
        self._size = size
        if self._stable_for < _SETTLE_TIME or properties.get_minimized():
            return None
        dragged = size != self._settled_size and not (
            self._change_was_requested or self._fullscreen
        )
        self._settled_size = size
        self._change_was_requested = False
        allowed = size[0] >= MIN_WINDOW_SIZE[0] and size[1] >= MIN_WINDOW_SIZE[1]
        return size if dragged and allowed else None

    def _current_size(self) -> Size:
        return self._window.get_x_size(), self._window.get_y_size()

    def _origin_for(self, size: Size) -> tuple[int, int]:
        """Leave the window where it was, unless that would put part of it off the desktop."""
        old = self._windowed_geometry
        overflows = old.x + size[0] > self._desktop[0] or old.y + size[1] > self._desktop[1]
        if overflows and size != (old.width, old.height):
            return _CENTRED
        return (old.x, old.y) if self._system in ("win32", "darwin") else _UNMOVED

    def _cover_menu_bar(self, properties: WindowProperties) -> None:
        """Stay above macOS's menu bar only while in front, so as not to cover other programs."""
        on_top = self._fullscreen and properties.get_foreground()
        if on_top != (properties.get_z_order() == WindowProperties.Z_top):
            request = WindowProperties()
            request.set_z_order(WindowProperties.Z_top if on_top else WindowProperties.Z_normal)
            self._window.request_properties(request)
