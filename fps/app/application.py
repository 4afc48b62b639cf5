"""Starts the engine: a window with OpenGL 3.2, and sound if there is a device."""

import os
import sys
import time
from functools import cache

from direct.showbase.ShowBase import ShowBase
from panda3d import core

from fps.app import icon
from fps.app.display.window_mode import WindowMode, fitted
from fps.app.display.x11 import Geometry, X11Window
from fps.app.engine_log import EngineLog
from fps.audio.device import SoundDevice
from fps.audio.hrtf import disable_hrtf_on_macos
from fps.content.errors import InputError
from fps.content.schema.settings import Settings
from fps.core.stderr import muted_stderr

# auto-flip: or each frame would be shown only when the next is begun.
# gl-max-errors: after so many, Panda3D stops drawing. Its documented -1 stops at the first.
# driver-generate-mipmaps: Mesa would compile shaders for it, which takes longer than making them.
_SETTINGS = """
window-title Ceniza
gl-version 3 2
gl-max-errors 2000000000
auto-flip true
depth-bits 0
framebuffer-depth false
textures-power-2 none
driver-generate-mipmaps false
transform-cache false
model-cache-dir
audio-library-name p3openal_audio
audio-cache-limit 256
audio-preload-threshold 12000000
print-pipe-types false
default-directnotify-level error
notify-level-device fatal
"""
_SCREENSHOT_PATIENCE = 2.0  # seconds for which a window may be waiting to be resized
_engine_log = cache(EngineLog)


class Application(ShowBase):
    """A window, or with `offscreen` a buffer that needs no display."""

    def __init__(
        self, settings: Settings, offscreen: bool = False, fit: bool = False, zoom: bool = False
    ) -> None:
        """With `fit` the window shrinks to the desktop; with `zoom` it grows on a dense screen."""
        self.log = _engine_log()
        core.load_prc_file_data("fps", f"{_SETTINGS}sync-video {int(settings.vsync)}")
        if not settings.vsync:  # GLX ignores sync-video. These are Mesa's and NVIDIA's switches.
            os.environ.setdefault("vblank_mode", "0")
            os.environ.setdefault("__GL_SYNC_TO_VBLANK", "0")
        disable_hrtf_on_macos()
        with muted_stderr():
            super().__init__(windowType="none")
            self._open_window(settings.window_size, offscreen, fit, zoom)
        self._verify_graphics()
        self.sound_device = SoundDevice(self)
        self.x11: X11Window | None = None
        self.mode: WindowMode | None = None
        if isinstance(self.win, core.GraphicsWindow):
            if sys.platform not in ("win32", "darwin"):
                self.x11 = X11Window(self.win.get_window_handle().get_int_handle())
            icon.give(self.win, self.x11)
            # ShowBase asks for the size once more, which would undo a resize made during the load.
            self.graphicsEngine.render_frame()
            self.mode = WindowMode(self.win, self.desktop, self.geometry)
            if settings.fullscreen:
                self.mode.set(settings.window_size, fullscreen=True)
        self.setup_render2d()
        self.disable_mouse()
        self.camNode.set_active(False)
        self.cam.node().get_display_region(0).set_active(False)
        self.accept("panic-deactivate-gsg", lambda driver: driver.set_active(True))
        self.follow(settings, settings)

    def follow(self, old: Settings, new: Settings) -> None:
        """Take up changed options. Panda3D sets vsync only when it opens a window."""
        clock = core.ClockObject.get_global_clock()
        clock.set_mode(clock.M_limited if new.frame_cap else clock.M_normal)
        if new.frame_cap:
            clock.set_frame_rate(new.frame_cap)
        if new.window_size != old.window_size:
            self._windowed_size = new.window_size
        if self.mode and (old.fullscreen, old.window_size) != (new.fullscreen, new.window_size):
            self.mode.set(self._windowed_size, new.fullscreen)

    def geometry(self) -> Geometry:
        if self.x11:
            return self.x11.geometry()
        assert isinstance(self.win, core.GraphicsWindow)
        properties = self.win.get_properties()
        return Geometry(properties.get_x_origin(), properties.get_y_origin(), *self.size)

    def capture(self) -> core.PNMImage:
        """Draw a frame, and read it before it is shown: after that, a driver may discard it."""
        image, deadline = core.PNMImage(), time.monotonic() + _SCREENSHOT_PATIENCE
        self.graphicsEngine.set_auto_flip(False)
        while not image.is_valid() and time.monotonic() < deadline:
            ready = self.win.get_screenshot() is not None  # or the frame would be skipped too
            self.graphicsEngine.render_frame()
            if ready:
                self.win.get_screenshot(image)
        self.graphicsEngine.set_auto_flip(True)
        self.graphicsEngine.flip_frame()
        if image.is_valid():
            image.remove_alpha()
        return image

    @property
    def size(self) -> tuple[int, int]:
        return max(self.win.get_x_size(), 1), max(self.win.get_y_size(), 1)

    @property
    def desktop(self) -> tuple[int, int]:
        return self.pipe.get_display_width(), self.pipe.get_display_height()

    @property
    def graphics(self) -> dict[str, object]:
        driver = self.win.get_gsg()
        return {
            "vendor": driver.get_driver_vendor(),
            "renderer": driver.get_driver_renderer(),
            "driver": driver.get_driver_version(),
            "window": self.size,
            "desktop": self.desktop,
        }

    def printed_on(self, place: str) -> str:
        """Return what this keyboard shows on the key at a US keyboard's place."""
        if not isinstance(self.win, core.GraphicsWindow):
            return place
        layout = self.win.get_keyboard_map()
        button = layout.get_mapped_button(place)
        label = layout.get_mapped_button_label(place) or (button.get_name() if button else place)
        return place if place.isdigit() else label  # AZERTY prints its digits above other signs

    def _open_window(self, size: tuple[int, int], offscreen: bool, fit: bool, zoom: bool) -> None:
        # With none named, Panda3D would try X display 0, whoever that belongs to.
        if offscreen or sys.platform != "linux" or os.environ.get("DISPLAY"):
            display = "p3headlessgl" if offscreen else "pandagl"
            self.pipe = core.GraphicsPipeSelection.get_global_ptr().make_module_pipe(display)
        if not (self.pipe and self.pipe.is_valid()):
            return
        if zoom:
            scale = self.pipe.get_display_zoom()
            size = round(size[0] * scale), round(size[1] * scale)
        self._windowed_size = fitted(size, self.desktop) if fit else size
        self.open_main_window(
            type="offscreen" if offscreen else "onscreen",
            size=self._windowed_size,
            requireWindow=False,
        )

    def _verify_graphics(self) -> None:
        if not self.pipe or not self.pipe.is_valid():
            cure = "Start it from a desktop with OpenGL; `fps script` and `fps bot` need none."
            raise InputError("", "there is no display to open a window on", cure)
        driver = self.win.get_gsg() if self.win else None
        if driver is None or not (
            driver.get_supports_glsl()
            and (driver.get_driver_version_major(), driver.get_driver_version_minor()) >= (3, 2)
        ):
            problem = "this computer's OpenGL is too old: Ceniza needs version 3.2 or later"
            raise InputError("", problem, "Update the graphics driver.")
